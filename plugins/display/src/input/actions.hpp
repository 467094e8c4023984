#pragma once

#include "input/bindings.hpp"
#include "input/tapping.hpp"

namespace kata::display {

/// Turns keys and buttons into actions on the bus. It knows no window. Make it in the plugin's
/// constructor.
class Actions {
public:
  Actions(Context& game, const Settings& settings);

  /// A key that is down already is ignored. A `silent` one means nothing until it is let go.
  void keyDown(const std::string& key, bool silent);
  void keyUp(const std::string& key);
  void releaseKeys();
  /// The keys that are down mean nothing until they are let go.
  void silenceKeys();
  /// `pads` are all that are plugged in. They mean nothing while the window is not `focused`.
  /// Returns whether any has been touched.
  bool readPads(const std::vector<PadState>& pads, bool focused);

  Gamepad gamepad;
  Bindings bindings;

private:
  struct Hold {
    std::vector<Name> actions; ///< as they were when it went down
    float strength = 0;
  };

  void change(InputDevice device, const Gamepad::Change& change, bool silent);
  void publishHolds();
  bool inMenu() const;

  Bus& bus_;
  std::map<std::pair<InputDevice, std::string>, Hold> down_;
  std::map<Name, float> held_;
  std::map<std::pair<InputDevice, std::string>, Tapping> tapping_;
  Ticks rest_;
  Ticks now_ = 0;
};

} // namespace kata::display
