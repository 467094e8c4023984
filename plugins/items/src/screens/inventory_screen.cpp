#include "screens/inventory_screen.hpp"

#include "screens/icons.hpp"

#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr int columns = 6;
constexpr int rowsShown = 4;
constexpr int slotHeight = 42;

} // namespace

InventoryScreen::InventoryScreen(PlayerItems& owner) : owner_(owner) {
  const Wording& text = owner.settings.text;
  addSection(text.potions, {Kind::POTION});
  if (!owner.satchel.carried({Kind::RELIC}).empty())
    addSection(fill(owner.settings.relicText.heading,
                    {{"count", std::to_string(owner.satchel.worn().size())},
                     {"limit", std::to_string(owner.settings.relicSlots)}}),
               {Kind::RELIC});
  addSection(text.arms, {Kind::GIFT, Kind::UPGRADE});
  addSection(text.treasures, {Kind::TREASURE, Kind::COIN});
  addSection(text.quest, {Kind::QUEST});
}

void InventoryScreen::addSection(const std::string& heading, std::initializer_list<Kind> kinds) {
  rows_.push_back({heading});
  for (const Item* item : owner_.satchel.carried(kinds)) {
    if (item->id == owner_.settings.currency) continue;
    if (rows_.back().items.size() == columns) rows_.emplace_back();
    rows_.back().items.push_back(item);
  }
}

ListCursor InventoryScreen::opening() const {
  const Item* potion = owner_.satchel.potion();
  for (int row = 0; row < std::ssize(rows_); ++row)
    for (int column = 0; column < std::ssize(rows_[row].items); ++column)
      if (!potion || rows_[row].items[column] == potion) return {row, column};
  return {};
}

const Item* InventoryScreen::at(ListCursor cursor) const {
  if (cursor.row >= std::ssize(rows_)) return nullptr;
  const auto& items = rows_[cursor.row].items;
  return cursor.column < std::ssize(items) ? items[cursor.column] : nullptr;
}

void InventoryScreen::follow(const Gesture& gesture, ListCursor& cursor) {
  const Sounds& sounds = owner_.settings.sounds;
  const bool moved = cursor.follow(gesture, static_cast<int>(rows_.size()));
  const int inRow = std::max(static_cast<int>(rows_[cursor.row].items.size()), 1);
  const int before = std::min(cursor.column, inRow - 1);
  const int next = before + int{gesture.action == "right"} - int{gesture.action == "left"};
  cursor.column = gesture.repeated ? std::clamp(next, 0, inRow - 1) : (next + inRow) % inRow;
  if (moved || cursor.column != before) owner_.play(sounds.move);

  const Item* item = at(cursor);
  if (gesture.action != "confirm" || !item) return;
  if (item->kind == Kind::RELIC)
    owner_.play(!inFight() && owner_.satchel.toggle(item->id) ? sounds.choose : sounds.refuse);
  if (item->kind != Kind::POTION) return;
  owner_.satchel.choosePotion(item->id);
  owner_.play(sounds.choose);
}

/// Changing relics then would refill their charges, and undo the need to choose.
bool InventoryScreen::inFight() const {
  return !owner_.bus.all<RoomHold>().empty();
}

void InventoryScreen::draw(const Page& page, ListCursor& cursor) const {
  const Wording& text = owner_.settings.text;
  const Entity player = owner_.senses.player();
  const auto* health = owner_.bus.get<UpdateHealth>(player);
  const auto* most = owner_.bus.get<UpdateMaxHealth>(player);
  const auto whole = [](float value) { return fmt::format("{:.0f}", std::ceil(value)); };
  const std::string state = fill(text.health, {{"health", whole(health ? health->health : 0)},
                                               {"most", whole(most ? most->maxHealth : 0)}});
  page.drawFrame(text.inventory, state, page.colors.faint, text.inventoryHint);
  page.drawList(static_cast<int>(rows_.size()), rowsShown, cursor,
                [&](int row, Rect place) { drawRow(page, row, place, cursor); });
  page.drawParticulars(at(cursor), verdict(at(cursor)));
}

void InventoryScreen::drawRow(const Page& page, int row, Rect place, ListCursor cursor) const {
  const Rect heading{place.x + 1, place.y, place.width, page.canvas.lineHeight(TextSize::SMALL)};
  page.canvas.writeLine({page.keys.expand(rows_[row].heading),
                         row == cursor.row ? page.colors.accent : page.colors.faint,
                         TextSize::SMALL, Align::LEFT},
                        heading, pageOrder);
  page.controls.spot(place, {}); // only what is in a slot can be pointed at
  const int pitch = place.width / columns;
  for (int column = 0; column < columns; ++column) {
    const Rect slot{place.x + column * pitch, heading.bottom() + 2, pitch - 3, slotHeight};
    const Item* item = at({row, column});
    if (item) page.controls.spot(slot, {"confirm", row, column});
    drawSlot(page, item, slot, row == cursor.row && column == cursor.column);
  }
}

void InventoryScreen::drawSlot(const Page& page, const Item* item, Rect place,
                               bool underCursor) const {
  Canvas& canvas = page.canvas;
  canvas.art(underCursor ? "slot_selected" : item ? "slot" : "slot_empty", place, pageOrder);
  if (!item) return;
  drawIcon(canvas, *item, {place.middle() - 16, place.y, 32, place.height}, pageOrder);
  if (item == owner_.satchel.potion() || owner_.satchel.wears(item->id))
    canvas.art("chosen", {place.x + 2, place.y + 2, 11, 11}, pageOrder);
  if (page.drawTiers(*item, place.x + 3, place.y + 3)) return;
  if (const int count = owner_.satchel.count(item->id); count > 1 || item->kind == Kind::POTION)
    canvas.writeLine({std::to_string(count), page.colors.bright, TextSize::SMALL, Align::RIGHT},
                     {place.x, place.bottom() - 18, place.width - 4, 16}, pageOrder);
}

Verdict InventoryScreen::relicVerdict(const Item& relic) const {
  const RelicWording& text = owner_.settings.relicText;
  const Colors& colors = owner_.settings.colors;
  if (inFight()) return {text.inFight, colors.faint};
  if (owner_.satchel.wears(relic.id)) return {text.takeOff, colors.good};
  return owner_.satchel.canWearMore() ? Verdict{text.wear, colors.accent}
                                      : Verdict{text.noPlace, colors.faint};
}

Verdict InventoryScreen::verdict(const Item* item) const {
  const Settings& settings = owner_.settings;
  if (!item) return {settings.text.emptySlot, settings.colors.faint};
  if (item->kind == Kind::GIFT) return {settings.text.giftKey, settings.colors.accent};
  if (item->kind == Kind::RELIC) return relicVerdict(*item);
  if (item->kind != Kind::POTION) return {};
  return {item == owner_.satchel.potion() ? settings.text.chosen : settings.text.choose,
          settings.colors.accent};
}

} // namespace kata::items
