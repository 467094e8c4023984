#pragma once

#include "desktop/keyboard.hpp"
#include "input/mouse.hpp"
#include "input/sdl_pads.hpp"

#include <kata/events/camera.hpp>

namespace kata::display {

/// Reads the window's keyboard and mouse and the gamepads, and serves <kata/events/devices.hpp>.
/// Make it in the plugin's constructor.
class Devices {
public:
  Devices(Context& game, const Settings& settings);

  void start(const Desktop& desktop);
  /// Call it for each new window. Keys that were down in the last are let go.
  void listenTo(const Window& window);
  /// Publishes all that the player has done since the last call. `hero` is as for `Aiming`.
  void poll(Window& window, std::optional<Vec2> hero);

  const AimShown& aim() const { return aiming_.shown(); }
  bool focused() const { return focused_; }
  /// Whether a pad was touched in the last `poll`. The display knows nothing of pads.
  bool padTouched() const { return padTouched_; }

private:
  void handle(const sf::Event& event, const Window& window);
  void typeKey(const sf::Event::KeyEvent& key, const Window& window);
  void type(char32_t character);
  void strike(const Keyboard::Stroke& stroke);
  void rumble(const ShakeCamera& shake);
  bool typing() const { return !bus_.all<TypingWanted>().empty(); }

  Context& game_;
  Bus& bus_;
  float fullRumble_;
  OfferedOption rumble_;
  Actions actions_;
  Aiming aiming_;
  Mouse mouse_;
  std::optional<Keyboard> keyboard_;
  std::optional<SdlPads> pads_;
  bool focused_ = true;
  bool padTouched_ = false;
  sf::Keyboard::Key repeating_ = sf::Keyboard::Unknown;
};

} // namespace kata::display
