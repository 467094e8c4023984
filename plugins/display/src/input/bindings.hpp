#pragma once

#include "input/gamepad.hpp"
#include "input/key_bindings.hpp"
#include "input/key_names.hpp"

#include <kata/provided_action.hpp>

namespace kata::display {

/// What the player is playing with. MOUSE is the mouse and the keys together.
enum class Hands { KEYS, MOUSE, GAMEPAD };

/// The bindings of both devices as the game sees them: it announces them with their labels, serves
/// rebinding, and keeps them as preferences. Make it in the plugin's constructor.
class Bindings {
public:
  Bindings(Context& game, const Settings& settings, const Gamepad& gamepad);

  /// Binds the actions that plugins provide, and announces all.
  void start();

  const KeyBindings& of(InputDevice device) const;
  void setLayout(const KeyboardLayout& layout);
  /// Prompts name the keys or buttons of these.
  void setHands(Hands hands);
  Hands hands() const { return hands_; }

  /// Whether the next key of this device is to be bound, by `capture`.
  bool captures(InputDevice device) const { return capturing_ && capturing_->device == device; }
  void capture(const std::string& key);

private:
  void noteProvided(Name action, Node entry);
  /// Retains `keyBinding` and `keyLabel` as they now are.
  void announce();
  std::string keyLabel(const std::string& key) const;
  std::string promptFor(Name action) const;
  void restore(Name preference, Text value);
  void migrate();
  void rebind(InputDevice device, const std::function<void(KeyBindings&)>& change);
  KeyBindings& bindingsOf(InputDevice device);

  Context& game_;
  Bus& bus_;
  const Gamepad& gamepad_;
  std::map<std::string, std::string> keyLabels_;
  KeyBindings keys_;
  KeyBindings buttons_;
  KeyboardLayout layout_;
  /// As the manifests were last read, which may have been for a reload that was then refused.
  std::map<Name, ProvidedAction> noted_;
  std::map<Name, std::string> labels_;
  std::set<Name> announced_;
  Hands hands_ = Hands::KEYS;
  std::string padLabel_; // tells one maker's pad from another's
  std::optional<CaptureBinding> capturing_;
  bool current_ = false; // what is stored is known to be of today's form
};

} // namespace kata::display
