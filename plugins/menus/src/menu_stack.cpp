#include "menu_stack.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace kata::menus {
namespace {

Name camelCase(std::string_view constant) {
  std::string name;
  for (std::size_t i = 0; i < constant.size(); ++i)
    name += constant[i] == '_' ? constant[++i] : static_cast<char>(std::tolower(constant[i]));
  return name;
}

} // namespace

Name nameOf(Page page) {
  return camelCase(enumName(page));
}

Name nameOf(Command command) {
  return camelCase(enumName(command));
}

bool Menu::follow(const Gesture& gesture) {
  const InputDevice before = device;
  const bool moved = cursor.follow(
      {gesture.action, gesture.row, -1, gesture.lines, gesture.repeated},
      static_cast<int>(entries.size()), [this](int row) { return entries[row].enabled; });
  if (chosen().command != Command::REBIND) return moved;
  if (gesture.action == "left" || gesture.column == 0) device = InputDevice::KEYBOARD;
  if (gesture.action == "right" || gesture.column == 1) device = InputDevice::GAMEPAD;
  return moved || device != before;
}

void Menu::replaceEntries(std::vector<Entry> fresh) {
  auto same = cursor.row == 0 ? fresh.end() : std::ranges::find(fresh, chosen());
  if (expected && std::ranges::count(fresh, chosen()) == 0)
    same = std::ranges::find(fresh, std::exchange(expected, {}));
  cursor.row = same == fresh.end() ? 0 : static_cast<int>(same - fresh.begin());
  entries = std::move(fresh);
  if (!chosen().enabled) follow({"down"});
}

std::optional<Command> Menu::wayBack() const {
  switch (page) {
    case Page::TITLE:
    case Page::GAME_OVER:
    case Page::ENDING: return std::nullopt;
    case Page::CREDITS: return Command::RETURN_TO_TITLE;
    case Page::PAUSE: return Command::RESUME;
    default: return Command::BACK;
  }
}

} // namespace kata::menus
