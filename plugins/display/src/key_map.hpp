#pragma once

#include "settings.hpp"

#include <kata/problems.hpp>

#include <SFML/Window/Keyboard.hpp>

#include <set>

namespace kata::display {

using Key = sf::Keyboard::Key;

/// Which keys mean which actions, and which of them are down.
class KeyMap {
public:
  /// Reports unknown names at their place under `written`.
  KeyMap(const Bindings& bindings, Node written, Problems& problems);

  /// The key's actions; none if it was down already.
  std::vector<Name> press(Key key);
  /// The actions that no key holds any longer.
  std::vector<Name> release(Key key);
  std::vector<Name> releaseAll();

  /// The name of each action's first key, where that is not the standard one.
  const std::map<Name, std::string>& labels() const { return labels_; }

private:
  std::set<Name> held() const;

  std::map<Key, std::set<Name>> actions_;
  std::map<Name, std::string> labels_;
  std::set<Key> down_;
};

} // namespace kata::display
