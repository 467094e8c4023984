#pragma once

#include "settings.hpp"

#include <kata/context.hpp>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

#include <chrono>

namespace kata::display {

class Window {
public:
  /// Call `connectToDisplay` first.
  Window(const WindowSettings& settings, const Log& log);

  /// Shows the canvas, scaled and letterboxed.
  void present(sf::RenderTexture& canvas);
  /// Sleeps until the next frame is due. Vertical sync cannot do this: not every display has it.
  void pace();
  std::optional<sf::Event> poll();

private:
  using Clock = std::chrono::steady_clock;

  sf::RenderWindow window_;
  Clock::duration period_;
  Clock::time_point due_ = Clock::now();
};

} // namespace kata::display
