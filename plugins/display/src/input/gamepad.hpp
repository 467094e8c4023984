#pragma once

#include "settings.hpp"

#include <set>

namespace kata::display {

/// Every button that can be bound. Each direction of a stick, and each trigger, is one.
std::vector<std::string> buttonNames();
/// Reports a label for a button that there is not.
void checkLabels(Node settings, Problems& problems);

/// One gamepad as it now is. Axes run from -1 to 1, with y down.
struct PadState {
  int id = 0;
  std::string family;            ///< a key of the setting `families`, or empty
  std::set<std::string> buttons; ///< those that are down, the d-pad's among them
  Vec2 stick;
  Vec2 rightStick;
  float leftTrigger = 0; ///< up to 1
  float rightTrigger = 0;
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
  /// The pad last pressed, while it is plugged in.
  std::optional<int> inUse() const { return inUse_; }
  /// The right stick beyond its dead zone, with y up. It is at most 1 long.
  Vec2 aim() const { return aim_; }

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

  GamepadSettings settings_;
  std::map<std::string, Button> buttons_;
  std::optional<int> inUse_;
  std::string family_;
  Vec2 aim_;
};

} // namespace kata::display
