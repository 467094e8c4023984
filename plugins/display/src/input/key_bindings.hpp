#pragma once

#include "settings.hpp"

#include <kata/events/devices.hpp>
#include <kata/problems.hpp>

#include <set>

namespace kata::display {

/// Which of one device's keys mean which actions. A gamepad's buttons are keys here too.
///
/// No binding can shut the player out: Esc and Start always pause, and in a menu the arrows, Enter
/// and Esc, or the d-pad, A and B, keep their usual meaning.
///
/// An action that yields, or that a plugin provides, only wishes for its keys. It gets those that
/// no other action has, or else a spare one. So a new action never changes what a key already does.
class KeyBindings {
public:
  using Keys = std::vector<std::string>;

  /// Reports unknown names at their place under `where`.
  KeyBindings(InputDevice device, const WrittenBindings& written, Node where, Problems& problems);

  /// The key's name as it is properly spelt. Empty if there is none, which is reported.
  std::string check(const std::string& name, Node where, Problems& problems) const;
  void setYielding(const std::vector<Name>& actions, Keys spares);
  /// Replaces the actions that plugins provide, each with the key that it would like, if any.
  void setProvided(std::map<Name, std::string> wishes);

  /// Sorted by name.
  std::vector<Name> actionsOf(const std::string& key, bool inMenu) const;
  /// The first is the one that prompts name.
  Keys keysOf(Name action) const;
  std::vector<Name> actions() const;
  /// False for an action that only the player's stored bindings know of.
  bool hasStandard(Name action) const { return standard_.contains(action); }

  /// Puts the key in the place of the action's first, or a mouse button in that of its first such.
  /// An action that cannot share it takes the one given up, and is returned. Nothing changes if
  /// that would give another action the key that always pauses.
  Name bind(Name action, const std::string& key);
  void reset();

  /// Gives the action these keys, as the player's choice.
  void choose(Name action, const Keys& keys);
  Keys standardKeys(Name action) const;
  /// The keys that the player has chosen for it or the game has written, and not those wished for.
  Keys fixedKeys(Name action) const;

  /// An action's keys as a preference holds them; empty if they are the standard ones.
  std::string stored(Name action) const;
  /// The reverse. If it names an unknown key, this is false and the standard ones are used.
  bool restore(Name action, std::string_view stored);

private:
  const std::string* known(std::string_view name) const;
  void note(Name action, const Keys& keys);
  void assignStandard();
  void applyChoices();
  void giveSpareIfNeeded(Keys& keys, std::set<std::string>& taken) const;

  std::string noun_;
  Keys known_;
  std::string pauseKey_;
  std::map<std::string, Name> menuKeys_;
  std::map<Name, Keys> written_;
  std::vector<Name> yielding_;
  std::map<Name, std::string> provided_;
  Keys spares_;
  std::map<Name, Keys> chosen_; ///< by the player

  // These follow from the above.
  std::vector<std::pair<Name, Keys>> wishes_; ///< in the order in which they are granted
  std::map<Name, Keys> standard_;
  std::map<Name, Keys> keys_;
};

} // namespace kata::display
