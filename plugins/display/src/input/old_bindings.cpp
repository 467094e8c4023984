#include "input/old_bindings.hpp"

#include <algorithm>

namespace kata::display {

using Keys = KeyBindings::Keys;

void migrateKeys(KeyBindings& keys, const KeyboardLayout& layout) {
  std::map<Name, Keys> moved;
  for (const Name action : keys.actions()) {
    Keys own = keys.fixedKeys(action);
    if (own.empty()) continue;
    std::erase_if(own, isOfMouse);
    for (std::string& key : own)
      if (layout.typedAt.contains(key)) key = layout.typedAt.at(key);
    std::ranges::copy_if(keys.standardKeys(action), std::back_inserter(own), isOfMouse);
    moved[action] = own;
  }
  for (const auto& [action, own] : moved) keys.choose(action, own);
}

void migrateButtons(KeyBindings& buttons, const std::set<Name>& stored) {
  struct Moved {
    Name action;
    Keys then, now;
  };
  const std::vector<Moved> all{{"up", {"StickUp", "DpadUp"}, {"StickUp"}},
                               {"down", {"StickDown", "DpadDown"}, {"StickDown"}},
                               {"left", {"StickLeft", "DpadLeft"}, {"StickLeft"}},
                               {"right", {"StickRight", "DpadRight"}, {"StickRight"}},
                               {"dash", {"B", "RT"}, {"B", "LT"}},
                               {"attack", {"X"}, {"X", "RT"}},
                               {"heavyAttack", {"Y"}, {"Y", "RB"}},
                               {"cyclePotion", {"LB"}, {"DpadLeft"}},
                               {"usePotion", {"LT"}, {"DpadUp"}},
                               {"ability", {"RB"}, {"LB"}}};
  // One that a game's manifest sets was the same then.
  for (const auto& [action, then, now] : all)
    if (!stored.contains(action) && buttons.standardKeys(action) == now)
      buttons.choose(action, then);
}

} // namespace kata::display
