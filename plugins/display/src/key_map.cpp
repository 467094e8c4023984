#include "key_map.hpp"

#include <kata/controls.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <strings.h>

namespace kata::display {
namespace {

using KeyNameTable = std::map<std::string, Key>;

KeyNameTable keysByName() {
  using K = sf::Keyboard;
  KeyNameTable keys{{"Space", K::Space},
                    {"Enter", K::Enter},
                    {"Esc", K::Escape},
                    {"Tab", K::Tab},
                    {"Backspace", K::Backspace},
                    {"Up", K::Up},
                    {"Down", K::Down},
                    {"Left", K::Left},
                    {"Right", K::Right},
                    {"LeftShift", K::LShift},
                    {"RightShift", K::RShift},
                    {"LeftCtrl", K::LControl},
                    {"RightCtrl", K::RControl},
                    {"LeftAlt", K::LAlt},
                    {"RightAlt", K::RAlt},
                    {"Insert", K::Insert},
                    {"Delete", K::Delete},
                    {"Home", K::Home},
                    {"End", K::End},
                    {"PageUp", K::PageUp},
                    {"PageDown", K::PageDown},
                    {"Pause", K::Pause},
                    {"Comma", K::Comma},
                    {"Period", K::Period},
                    {"Semicolon", K::Semicolon},
                    {"Quote", K::Quote},
                    {"Slash", K::Slash},
                    {"Backslash", K::Backslash},
                    {"Backquote", K::Tilde},
                    {"Minus", K::Hyphen},
                    {"Equals", K::Equal},
                    {"LeftBracket", K::LBracket},
                    {"RightBracket", K::RBracket},
                    {"NumpadPlus", K::Add},
                    {"NumpadMinus", K::Subtract},
                    {"NumpadTimes", K::Multiply},
                    {"NumpadDivide", K::Divide}};
  for (int i = 0; i < 26; ++i)
    keys[std::string(1, static_cast<char>('A' + i))] = static_cast<Key>(K::A + i);
  for (int i = 0; i < 10; ++i) {
    keys[fmt::format("{}", i)] = static_cast<Key>(K::Num0 + i);
    keys[fmt::format("Numpad{}", i)] = static_cast<Key>(K::Numpad0 + i);
  }
  for (int i = 0; i < 12; ++i) keys[fmt::format("F{}", i + 1)] = static_cast<Key>(K::F1 + i);
  return keys;
}

const KeyNameTable::value_type* findKey(const KeyNameTable& keys, const std::string& name) {
  const auto found = std::ranges::find_if(
      keys, [&](const auto& key) { return strcasecmp(key.first.c_str(), name.c_str()) == 0; });
  return found == keys.end() ? nullptr : &*found;
}

void reportUnknownKey(const KeyNameTable& keys, const std::string& name, Node where,
                      Problems& problems) {
  std::vector<std::string> known;
  for (const auto& key : keys) known.push_back(key.first);
  for (const Node item : where.items())
    if (item.text() == name) where = item;
  problems.error(where, fmt::format("there is no key called '{}'", name), suggest(name, known));
}

/// Plugins may have actions of their own, so only a near miss of a standard one is suspect.
void warnOfSlip(const std::string& action, Node where, Problems& problems) {
  std::vector<std::string> known;
  for (const StandardAction& standard : standardActions()) known.emplace_back(standard.action);
  if (std::ranges::count(known, action) == 0 && !nearestName(action, known).empty())
    problems.warning(where, fmt::format("'{}' is not a standard action", action),
                     suggest(action, known));
}

bool isStandard(std::string_view action, std::string_view key) {
  return std::ranges::any_of(standardActions(), [&](const StandardAction& standard) {
    return standard.action == action && standard.key == key;
  });
}

} // namespace

KeyMap::KeyMap(const Bindings& bindings, Node written, Problems& problems) {
  const KeyNameTable keys = keysByName();
  for (const auto& [action, names] : bindings) {
    warnOfSlip(action, written.at(action), problems);
    for (const std::string& name : names) {
      const auto* key = findKey(keys, name);
      if (!key) {
        reportUnknownKey(keys, name, written.at(action), problems);
        continue;
      }
      actions_[key->second].insert(action);
      if (&name == &names.front() && !isStandard(action, key->first)) labels_[action] = key->first;
    }
  }
}

std::vector<Name> KeyMap::press(Key key) {
  const auto bound = actions_.find(key);
  if (bound == actions_.end() || !down_.insert(key).second) return {};
  return {bound->second.begin(), bound->second.end()};
}

std::vector<Name> KeyMap::release(Key key) {
  const std::set<Name> before = held();
  down_.erase(key);
  std::vector<Name> ended;
  std::ranges::set_difference(before, held(), std::back_inserter(ended));
  return ended;
}

std::vector<Name> KeyMap::releaseAll() {
  const std::set<Name> before = held();
  down_.clear();
  return {before.begin(), before.end()};
}

std::set<Name> KeyMap::held() const {
  std::set<Name> actions;
  for (const Key key : down_) actions.insert(actions_.at(key).begin(), actions_.at(key).end());
  return actions;
}

} // namespace kata::display
