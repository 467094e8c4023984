#include "input/key_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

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

const KeyNameTable& keyTable() {
  static const KeyNameTable table = keysByName();
  return table;
}

} // namespace

std::vector<std::string> keyNames() {
  std::vector<std::string> names;
  for (const auto& entry : keyTable()) names.push_back(entry.first);
  return names;
}

std::string nameOf(Key key) {
  for (const auto& [name, named] : keyTable())
    if (named == key) return name;
  return {};
}

Name typedNameOf(Key key) {
  using K = sf::Keyboard;
  constexpr std::array editing{K::Enter, K::Backspace, K::Delete, K::Tab, K::Up,     K::Down,
                               K::Left,  K::Right,     K::Home,   K::End, K::PageUp, K::PageDown};
  if (key == K::Escape) return "Escape";
  return isFunctionKey(key) || std::ranges::count(editing, key) > 0 ? Name(nameOf(key)) : Name();
}

} // namespace kata::display
