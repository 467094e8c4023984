#include "input/key_names.hpp"

#include <fmt/format.h>

#include <array>

namespace kata::display {
namespace {

std::vector<KeyPlace> allPlaces() {
  std::vector<KeyPlace> keys{{"Space", "SPCE"},
                             {"Enter", "RTRN"},
                             {"Enter", "KPEN"},
                             {"Esc", "ESC"},
                             {"Tab", "TAB"},
                             {"Backspace", "BKSP"},
                             {"Up", "UP"},
                             {"Down", "DOWN"},
                             {"Left", "LEFT"},
                             {"Right", "RGHT"},
                             {"LeftShift", "LFSH"},
                             {"RightShift", "RTSH"},
                             {"LeftCtrl", "LCTL"},
                             {"RightCtrl", "RCTL"},
                             {"LeftAlt", "LALT"},
                             {"RightAlt", "RALT"},
                             {"CapsLock", "CAPS"},
                             {"Insert", "INS"},
                             {"Delete", "DELE"},
                             {"Home", "HOME"},
                             {"End", "END"},
                             {"PageUp", "PGUP"},
                             {"PageDown", "PGDN"},
                             {"Pause", "PAUS"},
                             {"NumpadPlus", "KPAD"},
                             {"NumpadMinus", "KPSU"},
                             {"NumpadTimes", "KPMU"},
                             {"NumpadDivide", "KPDV"},
                             {"Comma", "AB08", ','},
                             {"Period", "AB09", '.'},
                             {"Slash", "AB10", '/'},
                             {"Semicolon", "AC10", ';'},
                             {"Quote", "AC11", '\''},
                             {"Backslash", "BKSL", '\\'},
                             {"Backquote", "TLDE", '`'},
                             {"Minus", "AE11", '-'},
                             {"Equals", "AE12", '='},
                             {"LeftBracket", "AD11", '['},
                             {"RightBracket", "AD12", ']'},
                             {"Less", "LSGT", '<'}};
  using Row = std::pair<const char*, std::string_view>;
  for (const auto& [row, printed] : std::array<Row, 4>{
           {{"AE", "1234567890"}, {"AD", "QWERTYUIOP"}, {"AC", "ASDFGHJKL"}, {"AB", "ZXCVBNM"}}})
    for (std::size_t i = 0; i < printed.size(); ++i)
      keys.push_back({std::string(1, printed[i]), fmt::format("{}{:02}", row, i + 1), printed[i]});
  for (int i = 0; i < 10; ++i) keys.push_back({fmt::format("Numpad{}", i), fmt::format("KP{}", i)});
  for (int i = 1; i <= 12; ++i) keys.push_back({fmt::format("F{}", i), fmt::format("FK{:02}", i)});
  return keys;
}

} // namespace

const std::vector<KeyPlace>& keyPlaces() {
  static const std::vector<KeyPlace> places = allPlaces();
  return places;
}

std::vector<std::string> keyNames() {
  std::vector<std::string> names{"MouseLeft",    "MouseRight", "MouseMiddle", "MouseBack",
                                 "MouseForward", "WheelUp",    "WheelDown"};
  for (const KeyPlace& key : keyPlaces())
    if (key.name != names.back()) names.push_back(key.name);
  return names;
}

} // namespace kata::display
