#include "pages/slot_rows.hpp"

#include <fmt/format.h>

namespace kata::menus {

namespace {

std::string timePlayed(int seconds) {
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

} // namespace

std::vector<Entry> slotEntries(const Bus& bus, Command command) {
  const auto slots = bus.all<SaveSlot>();
  std::vector<Entry> entries;
  for (const SaveSlot& slot : slots)
    entries.push_back({command, slot.tag, taken(slot) || command == Command::ASK_TO_OVERWRITE});
  if (command == Command::LOAD && !bus.all<RestorePoint>().empty())
    entries.push_back({Command::PICK_TO_RESTORE});
  if (command == Command::LOAD && std::ranges::any_of(slots, taken))
    entries.push_back({Command::PICK_TO_ERASE});
  entries.push_back({Command::BACK});
  return entries;
}

Row slotRow(const Bus& bus, Name tag, const SlotWords& words) {
  Row row{.label = words.empty, .detail = words.emptyDetail, .mark = tag.str()};
  const auto* slot = bus.get<SaveSlot>(tag);
  if (slot == nullptr || slot->status == SlotStatus::EMPTY) return row;

  row.label = slot->place.empty() ? words.unknownPlace : slot->place.str();
  if (slot->savedAt != 0) row.value = timePlayed(slot->secondsPlayed);
  row.alarming = slot->status != SlotStatus::GOOD;
  switch (slot->status) {
    case SlotStatus::BACKUP: row.detail = words.backup; break;
    case SlotStatus::DAMAGED: row.detail = words.damaged; break;
    case SlotStatus::TOO_NEW: row.detail = words.tooNew; break;
    default: row.detail = slot->latest ? words.latest : words.saved;
  }
  if (slot->status == SlotStatus::GOOD && !slot->lacks.empty()) row.detail = words.lacking;
  row.aside = slot->date.str();
  return row;
}

std::vector<Name> restorePoints(const Bus& bus) {
  std::vector<Name> tags;
  for (const RestorePoint& point : bus.all<RestorePoint>()) tags.push_back(point.tag);
  std::ranges::sort(tags, {}, [&](Name tag) { return bus.get<RestorePoint>(tag)->order; });
  return tags;
}

Row restorePointRow(const Bus& bus, Name tag, const SlotWords& words) {
  const RestorePoint& point = *bus.get<RestorePoint>(tag);
  return {.label = point.title.str(),
          .value = timePlayed(point.secondsPlayed),
          .detail = point.place.empty() ? words.unknownPlace : point.place.str(),
          .aside = point.date.str(),
          .mark = point.slot == 0 ? "·" : std::to_string(point.slot)};
}

List<LackingPlugin> lackingIn(const Bus& bus, Name tag) {
  if (const auto* point = bus.get<RestorePoint>(tag)) return point->lacks;
  const auto* slot = bus.get<SaveSlot>(tag);
  return slot && slot->status != SlotStatus::TOO_NEW ? slot->lacks : List<LackingPlugin>();
}

void addLacking(const Bus& bus, Name tag, const Settings& settings, Look& look) {
  constexpr std::size_t mostNamed = 6;
  const SlotWords& words = settings.slots;
  const List<LackingPlugin> lacking = lackingIn(bus, tag);
  std::vector<std::string> lines;
  for (const auto& [id, saved, running] : lacking)
    lines.push_back(fill(running.empty() ? words.missingPlugin : words.olderPlugin,
                         {{"plugin", id.text()}, {"saved", saved}, {"running", running}}));
  if (lines.size() > mostNamed) {
    lines.resize(mostNamed);
    lines.back() =
        fill(settings.objectives.more, {{"count", std::to_string(lacking.size() - mostNamed + 1)}});
  }
  for (Passage& passage : look.above) passage.size = TextSize::SMALL;
  look.above.insert(look.above.begin(), {joinLines(lines), settings.colors.alarm});
}

} // namespace kata::menus
