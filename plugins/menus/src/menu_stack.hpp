#pragma once

#include <kata/events/saves.hpp>

namespace kata::menus {

enum class Page {
  TITLE,
  PAUSE,
  CONTROLS,
  CONFIRM_QUIT,
  GAME_OVER,
  ENDING,
  LOAD,
  OVERWRITE,
  CONFIRM_OVERWRITE,
  ERASE,
  CONFIRM_ERASE,
  NOTICE
};
KATA_ENUM(Page, (TITLE, PAUSE, CONTROLS, CONFIRM_QUIT, GAME_OVER, ENDING, LOAD, OVERWRITE,
                 CONFIRM_OVERWRITE, ERASE, CONFIRM_ERASE, NOTICE));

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
  RETURN_TO_TITLE,
  CONTINUE,
  PICK_TO_LOAD,
  LOAD,
  ASK_TO_OVERWRITE,
  OVERWRITE,
  PICK_TO_ERASE,
  ASK_TO_ERASE,
  ERASE,
  KEEP
};
KATA_ENUM(Command, (NEW_GAME, CONTROLS, QUIT, RESUME, ASK_TO_LEAVE, STAY, LEAVE, BACK, TRY_AGAIN,
                    RETURN_TO_TITLE, CONTINUE, PICK_TO_LOAD, LOAD, ASK_TO_OVERWRITE, OVERWRITE,
                    PICK_TO_ERASE, ASK_TO_ERASE, ERASE, KEEP));

struct Entry {
  Command command = Command::BACK;
  int slot = 0;        ///< if not 0, the entry shows this save slot
  bool enabled = true; ///< else the selection passes over it

  bool operator==(const Entry&) const = default;
};
KATA_STRUCT(Entry, (command, slot, enabled));

/// One open page. At least one of its entries is enabled.
struct Menu {
  Page page = Page::TITLE;
  std::vector<Entry> entries;
  int selected = 0;
  std::optional<Command> onCancel;
  int slot = 0;     ///< the one that it asks about
  std::string text; ///< in place of the page's own

  const Entry& chosen() const { return entries[selected]; }
  /// To the next enabled entry, down for 1 and up for -1, and round at the ends.
  void step(int by);
  /// The selection stays with its entry, unless it is on the first or its entry has gone.
  void replaceEntries(std::vector<Entry> fresh);
};
KATA_STRUCT(Menu, (page, entries, selected, onCancel, slot, text));

/// A page with its first entry selected. There are no slots when `saves` is off.
Menu menuFor(Page page, List<SaveSlot> slots = {});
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
