#include "menu_stack.hpp"

#include <algorithm>

namespace kata::menus {

void Menu::step(int by) {
  const int count = static_cast<int>(entries.size());
  do selected = (selected + count + by) % count;
  while (!chosen().enabled);
}

void Menu::replaceEntries(std::vector<Entry> fresh) {
  const auto same = selected == 0 ? fresh.end() : std::ranges::find(fresh, chosen());
  selected = same == fresh.end() ? 0 : static_cast<int>(same - fresh.begin());
  entries = std::move(fresh);
  if (!chosen().enabled) step(1);
}

std::optional<Command> MenuStack::press(Name action) {
  if (empty()) return std::nullopt;
  Menu& menu = open.back();
  if (action == "up") menu.step(-1);
  if (action == "down") menu.step(1);
  if (action == "confirm") return menu.chosen().command;
  if (action == "cancel") return menu.onCancel;
  if (action == "pause" && restsOn(Page::PAUSE)) return Command::RESUME;
  return std::nullopt;
}

} // namespace kata::menus
