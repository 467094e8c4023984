#include "slot_rows.hpp"

#include <fmt/core.h>

namespace kata::menus {

std::vector<SaveSlot> slotsIn(const Bus& bus) {
  const auto slots = bus.all<SaveSlot>();
  return {slots.begin(), slots.end()};
}

Row slotRow(const Bus& bus, int number, const SlotWords& words) {
  Row row{.label = words.empty, .detail = words.emptyDetail, .mark = std::to_string(number)};
  const auto* slot = bus.get<SaveSlot>(Name(row.mark));
  if (slot == nullptr || slot->status == SlotStatus::EMPTY) return row;

  row.label = slot->place.empty() ? words.unknownPlace : slot->place.str();
  if (const int seconds = slot->secondsPlayed; slot->savedAt != 0)
    row.value = fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  row.alarming = slot->status != SlotStatus::GOOD;
  switch (slot->status) {
    case SlotStatus::BACKUP: row.detail = words.backup; break;
    case SlotStatus::DAMAGED: row.detail = words.damaged; break;
    case SlotStatus::TOO_NEW: row.detail = words.tooNew; break;
    default: row.detail = slot->latest ? words.latest : words.saved;
  }
  row.aside = slot->date.str();
  return row;
}

} // namespace kata::menus
