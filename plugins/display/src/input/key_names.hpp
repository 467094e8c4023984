#pragma once

#include <kata/name.hpp>

#include <SFML/Window/Keyboard.hpp>

#include <vector>

namespace kata::display {

using Key = sf::Keyboard::Key;

/// Every key that can be bound.
std::vector<std::string> keyNames();
/// Empty for a key that cannot be bound.
std::string nameOf(Key key);
/// What `keyTyped` calls it; nothing for a key that makes a character, or that only modifies one.
Name typedNameOf(Key key);

inline bool isFunctionKey(Key key) {
  return key >= sf::Keyboard::F1 && key <= sf::Keyboard::F12;
}

} // namespace kata::display
