// What each page offers.

#include "menu_stack.hpp"

#include <algorithm>

namespace kata::menus {
namespace {

using enum Command;

bool taken(const SaveSlot& slot) {
  return slot.status != SlotStatus::EMPTY;
}

std::vector<Entry> titleEntries(List<SaveSlot> slots) {
  std::vector<Entry> entries;
  if (std::ranges::any_of(slots, &SaveSlot::latest)) entries.push_back({CONTINUE});
  entries.push_back({NEW_GAME});
  if (std::ranges::any_of(slots, taken)) entries.push_back({PICK_TO_LOAD});
  entries.push_back({CONTROLS});
  entries.push_back({QUIT});
  return entries;
}

std::vector<Entry> slotEntries(List<SaveSlot> slots, Command command) {
  std::vector<Entry> entries;
  for (const SaveSlot& slot : slots)
    entries.push_back({command, slot.slot, taken(slot) || command == ASK_TO_OVERWRITE});
  if (command == LOAD && std::ranges::any_of(slots, taken)) entries.push_back({PICK_TO_ERASE});
  entries.push_back({BACK});
  return entries;
}

std::vector<Entry> entriesOf(Page page, List<SaveSlot> slots) {
  switch (page) {
    case Page::TITLE: return titleEntries(slots);
    case Page::PAUSE: return {{RESUME}, {CONTROLS}, {ASK_TO_LEAVE}};
    case Page::CONFIRM_QUIT: return {{STAY}, {LEAVE}};
    case Page::GAME_OVER: return {{TRY_AGAIN}, {LEAVE}};
    case Page::ENDING: return {{RETURN_TO_TITLE}};
    case Page::LOAD: return slotEntries(slots, LOAD);
    case Page::OVERWRITE: return slotEntries(slots, ASK_TO_OVERWRITE);
    case Page::CONFIRM_OVERWRITE: return {{KEEP}, {OVERWRITE}};
    case Page::ERASE: return slotEntries(slots, ASK_TO_ERASE);
    case Page::CONFIRM_ERASE: return {{KEEP}, {ERASE}};
    case Page::CONTROLS:
    case Page::NOTICE: break;
  }
  return {{BACK}};
}

std::optional<Command> wayBackFrom(Page page) {
  if (page == Page::TITLE || page == Page::GAME_OVER || page == Page::ENDING) return std::nullopt;
  return page == Page::PAUSE ? RESUME : BACK;
}

} // namespace

Menu menuFor(Page page, List<SaveSlot> slots) {
  Menu menu{.page = page, .onCancel = wayBackFrom(page)};
  menu.replaceEntries(entriesOf(page, slots));
  return menu;
}

Name nameOf(Page page) {
  switch (page) {
    case Page::TITLE: return "title";
    case Page::PAUSE: return "pause";
    case Page::CONTROLS: return "controls";
    case Page::CONFIRM_QUIT: return "confirmQuit";
    case Page::GAME_OVER: return "gameOver";
    case Page::ENDING: return "ending";
    case Page::LOAD: return "load";
    case Page::OVERWRITE: return "overwrite";
    case Page::CONFIRM_OVERWRITE: return "confirmOverwrite";
    case Page::ERASE: return "erase";
    case Page::CONFIRM_ERASE: return "confirmErase";
    case Page::NOTICE: break;
  }
  return "notice";
}

} // namespace kata::menus
