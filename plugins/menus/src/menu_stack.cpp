#include "menu_stack.hpp"

#include <algorithm>
#include <cctype>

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

void Menu::step(int by, bool round) {
  const int count = static_cast<int>(entries.size());
  for (int next = selected + by; round || (next >= 0 && next < count); next += by) {
    next = (next + count) % count;
    if (!entries[next].enabled) continue;
    selected = next;
    return;
  }
}

void Menu::replaceEntries(std::vector<Entry> fresh) {
  const auto same = selected == 0 ? fresh.end() : std::ranges::find(fresh, chosen());
  selected = same == fresh.end() ? 0 : static_cast<int>(same - fresh.begin());
  entries = std::move(fresh);
  if (!chosen().enabled) step(1);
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
