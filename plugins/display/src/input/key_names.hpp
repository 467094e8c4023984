#pragma once
// A key is named after what its place bears on a US keyboard, whatever the player's layout.

#include <map>
#include <string>
#include <vector>

namespace kata::display {

struct KeyPlace {
  std::string name;
  std::string code; ///< XKB's name for the place, such as AD02
  char printed = 0; ///< on a US keyboard, if it is one of those that layouts move about
};
const std::vector<KeyPlace>& keyPlaces();

/// Every key that can be bound, and the mouse's buttons and wheel.
std::vector<std::string> keyNames();
inline bool isOfMouse(std::string_view key) {
  return key.starts_with("Mouse") || key.starts_with("Wheel");
}

/// The player's layout, by the keys' names. It holds only those that layouts move about.
struct KeyboardLayout {
  std::map<std::string, std::string> labels; ///< what is printed on each
  /// Where each is on this keyboard, for names that go by what a key types, as those of 1.0 did.
  std::map<std::string, std::string> typedAt;

  bool operator==(const KeyboardLayout&) const = default;
};

} // namespace kata::display
