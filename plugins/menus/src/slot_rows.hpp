#pragma once

#include "row_list.hpp"

namespace kata::menus {

/// The retained slots, borrowed until the handler returns. None when `saves` is off.
std::vector<SaveSlot> slotsIn(const Bus& bus);

/// A save slot as a card: its place, time played and date, or what is wrong with it.
Row slotRow(const Bus& bus, int number, const SlotWords& words);

} // namespace kata::menus
