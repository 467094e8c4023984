#pragma once

#include "pages/look.hpp"
#include "settings.hpp"

#include <kata/events/saves.hpp>

namespace kata::menus {

inline bool taken(const SaveSlot& slot) {
  return slot.status != SlotStatus::EMPTY;
}

/// An entry for each slot, and the buttons that go with them.
std::vector<Entry> slotEntries(const Bus& bus, Command command);
/// A save slot as a card: its place, time played and date, or what is wrong with it.
Row slotRow(const Bus& bus, Name tag, const SlotWords& words);

/// Their tags, newest first.
std::vector<Name> restorePoints(const Bus& bus);
Row restorePointRow(const Bus& bus, Name tag, const SlotWords& words);

/// Of a slot that can be loaded, or of a restore point.
List<LackingPlugin> lackingIn(const Bus& bus, Name tag);
void addLacking(const Bus& bus, Name tag, const Settings& settings, Look& look);

} // namespace kata::menus
