#pragma once

#include "desktop/desktop.hpp"
#include "screen/pacing.hpp"
#include "settings.hpp"

#include <kata/context.hpp>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Window/Event.hpp>

#include <chrono>

namespace kata::display {

class Window {
public:
  /// It opens at the size that the player last gave it, and keeps any new one as a preference.
  Window(Context& game, const Desktop& desktop, WindowSettings settings, bool fullscreen);

  sf::WindowHandle handle() const { return window_.getSystemHandle(); }
  void setWholeScale(bool wanted);

  /// What was last asked for, even if the display could not give it.
  bool wantsFullscreen() const { return wantsFullscreen_; }
  /// Returns whether the window had to be made anew. Textures survive that.
  bool setFullscreen(bool wanted);
  /// Now and then asks whether the window still exists: some drivers draw on one that has been
  /// destroyed without a word.
  void probe();
  /// Holds off the screensaver for now.
  void keepAwake() { wakeful_ = true; }
  void showPointer(bool shown);

  /// Whether the window may have lost its picture. SFML does not say when one is uncovered, so this
  /// is also true now and then for no reason.
  bool needsPicture() const;
  /// Shows the canvas, scaled and letterboxed.
  void present(sf::RenderTexture& canvas);
  /// Sleeps until the next frame is due. A `resting` game wakes less often.
  void pace(bool resting);
  std::optional<sf::Event> poll();
  /// The pixel of the canvas that a pixel of the window shows. It may be beyond the canvas's edge.
  Vec2 toCanvas(Vec2 point) const;

private:
  using Clock = std::chrono::steady_clock;

  bool canFillScreen();
  void open(bool fullscreen);
  void keepOnScreen();
  void setIcon();
  void recallSize();
  void noteSize(sf::Vector2u size);

  Context& game_;
  const Desktop& desktop_;
  WindowSettings settings_;
  sf::RenderWindow window_;
  sf::Shader scaler_;
  bool wholeScale_ = false;
  bool wantsFullscreen_ = false;
  bool fullscreen_ = false;
  bool warnedOfModes_ = false;
  bool pointerShown_ = true;
  bool synced_ = true;
  bool presented_ = false;
  bool wakeful_ = false;
  Pacing pacing_{0, 0, false};
  Clock::time_point refreshAt_;
  Clock::time_point probeAt_;
};

} // namespace kata::display
