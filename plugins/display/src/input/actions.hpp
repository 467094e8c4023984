#pragma once

#include "input/gamepad.hpp"
#include "input/key_bindings.hpp"
#include "input/tapping.hpp"

#include <kata/provided_action.hpp>

namespace kata::display {

/// Turns keys and buttons into actions on the bus, and serves rebinding. It knows no window.
/// Make it in the plugin's constructor.
class Actions {
public:
  Actions(Context& game, const Settings& settings);

  /// Binds the actions that plugins provide, and announces all.
  void start();

  /// A key that is down already is ignored. A `silent` one means nothing until it is let go.
  void keyDown(const std::string& key, bool silent);
  void keyUp(const std::string& key);
  void releaseKeys();
  /// The keys that are down mean nothing until they are let go.
  void silenceKeys();
  /// `pads` are all that are plugged in. They mean nothing while the window is not `focused`.
  void readPads(const std::vector<PadState>& pads, bool focused);

private:
  struct Hold {
    std::vector<Name> actions; ///< as they were when it went down
    float strength = 0;
  };

  void noteProvided(Name action, Node entry);
  /// Retains `keyBinding` and `keyLabel` as they now are.
  void announce();
  void change(InputDevice device, const Gamepad::Change& change, bool silent);
  void publishHolds();
  void capture(const std::string& key);
  void restore(Name preference, Text value);
  template <class Change>
  void rebind(InputDevice device, Change change);
  bool inMenu() const;
  KeyBindings& bindingsOf(InputDevice device);

  Context& game_;
  Bus& bus_;
  KeyBindings keys_;
  KeyBindings buttons_;
  /// As the manifests were last read, which may have been for a reload that was then refused.
  std::map<Name, ProvidedAction> noted_;
  std::map<Name, std::string> labels_;
  std::set<Name> announced_;
  Gamepad gamepad_;
  InputDevice lastUsed_ = InputDevice::KEYBOARD;
  std::optional<CaptureBinding> capturing_;
  std::map<std::pair<InputDevice, std::string>, Hold> down_;
  std::map<Name, float> held_;
  std::map<std::pair<InputDevice, std::string>, Tapping> tapping_;
  Ticks rest_;
  Ticks now_ = 0;
};

} // namespace kata::display
