#pragma once

#include "input/actions.hpp"
#include "input/key_names.hpp"
#include "screen/window.hpp"

namespace kata::display {

/// Reads the window's keyboard and mouse and the gamepads, and serves <kata/events/devices.hpp>.
/// Make it in the plugin's constructor.
class Devices {
public:
  Devices(Context& game, const Settings& settings);

  void start() { actions_.start(); }
  /// Publishes all that the player has done since the last call.
  void poll(Window& window);
  /// The window has been made anew, and will not hear of keys that were down being let go.
  void windowReplaced() { actions_.releaseKeys(); }

private:
  void handle(const sf::Event& event, const Window& window);
  void press(const sf::Event::KeyEvent& key, const Window& window);
  void type(char32_t character);
  void point(const sf::Event& event, const Window& window);
  void reportMove();
  void click(Vec2 at, bool secondary);
  bool typing() const { return !bus_.all<TypingWanted>().empty(); }

  Bus& bus_;
  Actions actions_;
  bool focused_ = true;
  Key repeating_ = sf::Keyboard::Unknown;
  Vec2 pointer_{-1, -1};            ///< as last published
  std::optional<Vec2> moved_;       ///< of many moves in one frame, only the last is published
  std::array<Tapping, 2> clicking_; ///< the left button and the right
  Vec2 clickedAt_;
  Ticks rest_;
  Ticks now_ = 0;
};

} // namespace kata::display
