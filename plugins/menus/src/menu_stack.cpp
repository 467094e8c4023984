#include "menu_stack.hpp"

namespace kata::menus {

Menu menuFor(Page page) {
  using enum Command;
  switch (page) {
    case Page::TITLE: return {page, {NEW_GAME, CONTROLS, QUIT}};
    case Page::PAUSE: return {page, {RESUME, CONTROLS, ASK_TO_LEAVE}, 0, RESUME};
    case Page::CONTROLS: return {page, {BACK}, 0, BACK};
    case Page::CONFIRM_QUIT: return {page, {STAY, LEAVE}, 0, BACK};
    case Page::GAME_OVER: return {page, {TRY_AGAIN, LEAVE}};
    case Page::ENDING: break;
  }
  return {page, {RETURN_TO_TITLE}};
}

Name nameOf(Page page) {
  switch (page) {
    case Page::TITLE: return "title";
    case Page::PAUSE: return "pause";
    case Page::CONTROLS: return "controls";
    case Page::CONFIRM_QUIT: return "confirmQuit";
    case Page::GAME_OVER: return "gameOver";
    case Page::ENDING: break;
  }
  return "ending";
}

std::optional<Command> MenuStack::press(Name action) {
  if (empty()) return std::nullopt;
  Menu& menu = open.back();
  const int count = static_cast<int>(menu.entries.size());
  if (action == "up") menu.selected = (menu.selected + count - 1) % count;
  if (action == "down") menu.selected = (menu.selected + 1) % count;
  if (action == "confirm") return menu.entries[menu.selected];
  if (action == "cancel") return menu.onCancel;
  if (action == "pause" && restsOn(Page::PAUSE)) return Command::RESUME;
  return std::nullopt;
}

} // namespace kata::menus
