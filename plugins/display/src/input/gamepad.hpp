#pragma once

#include "settings.hpp"

#include <bitset>

namespace kata::display {

/// Every button that can be bound. Each direction of a stick, and each trigger, is one.
std::vector<std::string> buttonNames();
/// Reports a layout that names an unknown button.
void checkLayouts(const GamepadSettings& settings, Node where, Problems& problems);

/// One gamepad as the driver reports it. Axes run from -1 to 1, with y down.
struct PadState {
  unsigned slot = 0;
  int vendor = 0;
  std::bitset<32> buttons;
  Vec2 stick;
  Vec2 rightStick;
  Vec2 dpad;
  float leftTrigger = -1;
  float rightTrigger = -1;
};

/// Turns the state of all gamepads, which act as one, into presses of named buttons.
class Gamepad {
public:
  struct Change {
    std::string button;
    float strength = 0;   ///< 0 when it is let go
    bool pressed = false; ///< it has just gone far enough to count as a press
  };
  struct News {
    std::vector<Change> changes;
    bool unplugged = false; ///< the pad last pressed has gone
  };

  explicit Gamepad(GamepadSettings settings) : settings_(std::move(settings)) {}

  /// What has changed since the last call. `pads` are all that are plugged in.
  News read(const std::vector<PadState>& pads);
  /// What the button is called on the pad last pressed.
  std::string label(const std::string& button) const;

private:
  struct Reading {
    float strength = 0;
    bool leading = true; ///< not the lesser half of a stick's diagonal
    const PadState* pad = nullptr;
  };
  struct Button {
    float strength = 0;
    bool pressed = false;
  };
  using Readings = std::map<std::string, Reading>;

  void measure(const PadState& pad, Readings& readings) const;
  float pastDeadZone(float tilt) const;
  const PadLayout* layoutOf(int vendor) const;

  GamepadSettings settings_;
  std::map<std::string, Button> buttons_;
  std::optional<unsigned> slotInUse_;
  int vendorInUse_ = 0;
};

} // namespace kata::display
