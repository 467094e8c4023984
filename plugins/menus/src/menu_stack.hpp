#pragma once

#include <kata/describe.hpp>

namespace kata::menus {

enum class Page { TITLE, PAUSE, CONTROLS, CONFIRM_QUIT, GAME_OVER, ENDING };
KATA_ENUM(Page, (TITLE, PAUSE, CONTROLS, CONFIRM_QUIT, GAME_OVER, ENDING));

/// What choosing an entry does.
enum class Command {
  NEW_GAME,
  CONTROLS,
  QUIT,
  RESUME,
  ASK_TO_LEAVE,
  STAY,
  LEAVE,
  BACK,
  TRY_AGAIN,
  RETURN_TO_TITLE
};
KATA_ENUM(Command, (NEW_GAME, CONTROLS, QUIT, RESUME, ASK_TO_LEAVE, STAY, LEAVE, BACK, TRY_AGAIN,
                    RETURN_TO_TITLE));

/// One open page. It holds its own entries, so that they can depend on the moment it opened.
struct Menu {
  Page page = Page::TITLE;
  std::vector<Command> entries;
  int selected = 0;
  std::optional<Command> onCancel;
};
KATA_STRUCT(Menu, (page, entries, selected, onCancel));

/// A page with its first entry selected.
Menu menuFor(Page page);
/// What events and settings call it.
Name nameOf(Page page);

/// The open menus. Keys go to the top one; the bottom one says what becomes of the world.
struct MenuStack {
  std::vector<Menu> open;

  bool empty() const { return open.empty(); }
  bool restsOn(Page page) const { return !empty() && open.front().page == page; }
  bool pausesWorld() const { return !empty() && !restsOn(Page::GAME_OVER); }

  /// Moves the selection, or returns what the action asks for.
  std::optional<Command> press(Name action);
};
KATA_STRUCT(MenuStack, (open));

} // namespace kata::menus
