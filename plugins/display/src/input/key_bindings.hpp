#pragma once

#include "settings.hpp"

#include <kata/events/devices.hpp>
#include <kata/problems.hpp>

namespace kata::display {

/// Which of one device's keys mean which actions. A gamepad's buttons are keys here too.
///
/// No binding can shut the player out: Esc and Start always pause, and in a menu the arrows, Enter
/// and Esc, or the d-pad, A and B, keep their usual meaning.
class KeyBindings {
public:
  using Keys = std::vector<std::string>;

  /// Reports unknown names at their place under `where`.
  KeyBindings(InputDevice device, const WrittenBindings& written, Node where, Problems& problems);

  /// Sorted by name.
  std::vector<Name> actionsOf(const std::string& key, bool inMenu) const;
  /// The first is the one that prompts name.
  Keys keysOf(Name action) const;
  std::vector<Name> actions() const;

  /// Puts the key in the place of the action's first. An action that cannot share it takes the one
  /// given up, and is returned. Nothing changes if that would give another action
  /// the key that always pauses.
  Name bind(Name action, const std::string& key);
  void reset() { keys_ = standard_; }

  /// An action's keys as a preference holds them; empty if they are the standard ones.
  std::string stored(Name action) const;
  /// The reverse. If it names an unknown key, this is false and the standard ones are used.
  bool restore(Name action, std::string_view stored);

private:
  const std::string* known(std::string_view name) const;
  Keys standardKeys(Name action) const;

  Keys known_;
  std::string pauseKey_;
  std::map<std::string, Name> menuKeys_;
  std::map<Name, Keys> standard_;
  std::map<Name, Keys> keys_;
};

} // namespace kata::display
