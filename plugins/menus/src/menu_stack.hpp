#pragma once

#include <kata/events/devices.hpp>
#include <kata/scroll_list.hpp>
#include <kata/time.hpp>

namespace kata::menus {

enum class Page {
  TITLE,
  PAUSE,
  CONFIRM_QUIT,
  CONFIRM_LOAD,
  GAME_OVER,
  ENDING,
  CREDITS,
  LOAD,
  RESTORE,
  OVERWRITE,
  CONFIRM_OVERWRITE,
  ERASE,
  CONFIRM_ERASE,
  NOTICE,
  SETTINGS,
  OPTIONS,
  CONTROLS,
  CAPTURE,
  CONFIRM_RESET,
  PLUGINS,
  CONFIRM_NATIVE,
  CRASH
};
KATA_ENUM(Page, (TITLE, PAUSE, CONFIRM_QUIT, CONFIRM_LOAD, GAME_OVER, ENDING, CREDITS, LOAD,
                 RESTORE, OVERWRITE, CONFIRM_OVERWRITE, ERASE, CONFIRM_ERASE, NOTICE, SETTINGS,
                 OPTIONS, CONTROLS, CAPTURE, CONFIRM_RESET, PLUGINS, CONFIRM_NATIVE, CRASH));

/// What choosing an entry does. Those from SHOW_OPTIONS on are about their entry's subject.
enum class Command {
  NEW_GAME,
  CONTINUE,
  SETTINGS,
  CONTROLS,
  PLUGINS,
  QUIT,
  RESUME,
  ASK_TO_LEAVE,
  STAY,
  LEAVE,
  BACK,
  TRY_AGAIN,
  CREDITS,
  RETURN_TO_TITLE,
  PICK_TO_LOAD,
  PICK_TO_RESTORE,
  PICK_TO_ERASE,
  LOAD_ANYWAY,
  OVERWRITE,
  ERASE,
  KEEP,
  ASK_TO_RESET,
  RESET,
  RESTART,
  OPEN_FOLDER,
  DO_WITHOUT,
  RETRY_PLUGIN,
  LEAVE_OFF,
  TRUST,
  SHOW_OPTIONS,
  LOAD,
  RESTORE,
  ASK_TO_OVERWRITE,
  ASK_TO_ERASE,
  ADJUST,
  REBIND,
  SWITCH_PLUGIN,
  ADDED
};
KATA_ENUM(Command,
          (NEW_GAME, CONTINUE, SETTINGS, CONTROLS, PLUGINS, QUIT, RESUME, ASK_TO_LEAVE, STAY, LEAVE,
           BACK, TRY_AGAIN, CREDITS, RETURN_TO_TITLE, PICK_TO_LOAD, PICK_TO_RESTORE, PICK_TO_ERASE,
           LOAD_ANYWAY, OVERWRITE, ERASE, KEEP, ASK_TO_RESET, RESET, RESTART, OPEN_FOLDER,
           DO_WITHOUT, RETRY_PLUGIN, LEAVE_OFF, TRUST, SHOW_OPTIONS, LOAD, RESTORE,
           ASK_TO_OVERWRITE, ASK_TO_ERASE, ADJUST, REBIND, SWITCH_PLUGIN, ADDED));

/// What settings and events call them: confirmQuit for CONFIRM_QUIT.
Name nameOf(Page page);
Name nameOf(Command command);

struct Entry {
  Command command = Command::BACK;
  Name subject; ///< the tag of a slot, option, action, plugin or menuEntry, or a page of options
  bool enabled = true; ///< else the selection passes over it

  bool operator==(const Entry&) const = default;
};
KATA_STRUCT(Entry, (command, subject, enabled));

/// One open page. At least one of its entries is enabled.
struct Menu {
  Page page = Page::TITLE;
  Name subject;                               ///< that of the entry that opened it
  InputDevice device = InputDevice::KEYBOARD; ///< the column of the controls page
  std::string text;                           ///< in place of the page's own
  std::vector<Entry> entries;
  ListCursor cursor;
  Ticks age = 0;
  std::optional<Entry> expected; ///< takes the selection if the selected entry goes

  const Entry& chosen() const { return entries[cursor.row]; }
  /// Returns whether the selection has moved.
  bool follow(const Gesture& gesture);
  /// The selection stays with its entry, unless it is on the first or its entry has gone.
  void replaceEntries(std::vector<Entry> fresh);
  /// What the cancel key does.
  std::optional<Command> wayBack() const;
};
KATA_STRUCT(Menu, (page, subject, device, text, entries, cursor, age, expected));

/// The open menus. Keys go to the top one; the bottom one says what becomes of the world.
struct MenuStack {
  std::vector<Menu> open;
  bool covered = false; ///< by another plugin's screen

  bool empty() const { return open.empty(); }
  Menu& top() { return open.back(); }
  const Menu& top() const { return open.back(); }
  bool shows(Page page) const { return !empty() && top().page == page; }
  bool restsOn(Page page) const { return !empty() && open.front().page == page; }
  bool pausesWorld() const { return !empty() && !restsOn(Page::GAME_OVER); }
};
KATA_STRUCT(MenuStack, (open, covered));

} // namespace kata::menus
