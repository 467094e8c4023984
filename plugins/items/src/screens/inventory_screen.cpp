#include "screens/inventory_screen.hpp"

#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr int columns = 6;
constexpr int rowsShown = 4;
constexpr int slotSize = 42;
constexpr int slotPitch = 45;
constexpr int headingHeight = 15;
constexpr int rowPitch = pageList.height / rowsShown;

Rect placeOf(int shownRow, int column) {
  return {pageList.x + column * slotPitch, pageList.y + shownRow * rowPitch + headingHeight,
          slotSize, slotSize};
}

} // namespace

InventoryScreen::InventoryScreen(PlayerItems& owner) : owner_(owner) {
  const Wording& text = owner.settings.text;
  addSection(text.potions, {Kind::POTION});
  addSection(text.arms, {Kind::GIFT, Kind::UPGRADE});
  addSection(text.treasures, {Kind::TREASURE, Kind::COIN});
  addSection(text.quest, {Kind::QUEST});
}

void InventoryScreen::addSection(std::string_view heading, std::initializer_list<Kind> kinds) {
  rows_.push_back({heading});
  for (const Item* item : owner_.satchel.carried(kinds)) {
    if (item->id == owner_.settings.currency) continue;
    if (rows_.back().items.size() == columns) rows_.emplace_back();
    rows_.back().items.push_back(item);
  }
}

Cursor InventoryScreen::opening() const {
  const Item* potion = owner_.satchel.potion();
  for (int row = 0; row < std::ssize(rows_); ++row)
    for (int column = 0; column < std::ssize(rows_[row].items); ++column)
      if (!potion || rows_[row].items[column] == potion) return {row, column};
  return {};
}

const Item* InventoryScreen::at(Cursor cursor) const {
  if (cursor.row >= std::ssize(rows_)) return nullptr;
  const auto& items = rows_[cursor.row].items;
  return cursor.column < std::ssize(items) ? items[cursor.column] : nullptr;
}

std::optional<Cursor> InventoryScreen::under(int x, int y, Cursor cursor) const {
  const int first = firstShown(cursor, static_cast<int>(rows_.size()), rowsShown);
  for (int row = first; row < first + rowsShown; ++row)
    for (int column = 0; column < std::ssize(rows_[row].items); ++column)
      if (placeOf(row - first, column).contains(x, y)) return Cursor{row, column, first};
  return std::nullopt;
}

void InventoryScreen::press(Name action, Cursor& cursor) {
  const Sounds& sounds = owner_.settings.sounds;
  if (action == "confirm") {
    const Item* item = at(cursor);
    if (!item || item->kind != Kind::POTION) return;
    owner_.satchel.choosePotion(item->id);
    return owner_.play(sounds.choose);
  }
  const int down = int{action == "down"} - int{action == "up"};
  const int right = int{action == "right"} - int{action == "left"};
  cursor.row = stepped(cursor.row, down, static_cast<int>(rows_.size()));
  cursor.top = firstShown(cursor, static_cast<int>(rows_.size()), rowsShown);
  const int inRow = static_cast<int>(rows_[cursor.row].items.size());
  cursor.column = stepped(std::clamp(cursor.column, 0, std::max(inRow - 1, 0)), right, inRow);
  owner_.play(sounds.move);
}

void InventoryScreen::draw(Sheet& sheet, Cursor cursor) const {
  const Wording& text = owner_.settings.text;
  const Entity player = owner_.senses.player();
  const auto* health = owner_.bus.get<UpdateHealth>(player);
  const auto* most = owner_.bus.get<UpdateMaxHealth>(player);
  const auto whole = [](float value) { return fmt::format("{:.0f}", std::ceil(value)); };
  const std::string state = fill(text.health, {{"health", whole(health ? health->health : 0)},
                                               {"most", whole(most ? most->maxHealth : 0)}});
  drawPage(sheet, owner_, text.inventory, state, text.inventoryHint);

  const int count = static_cast<int>(rows_.size());
  const int first = firstShown(cursor, count, rowsShown);
  for (int row = first; row < first + rowsShown; ++row) {
    const int y = pageList.y + (row - first) * rowPitch;
    sheet.text(rows_[row].heading, pageList.x + 1, y,
               {.color = row == cursor.row ? sheet.colors.accent : sheet.colors.faint,
                .width = pageList.width});
    for (int column = 0; column < columns; ++column)
      drawSlot(sheet, at({row, column}), placeOf(row - first, column),
               row == cursor.row && column == cursor.column);
  }
  drawScrollMarks(sheet, first > 0, first + rowsShown < count);
  drawParticulars(sheet, owner_, at(cursor), verdict(at(cursor)));
}

void InventoryScreen::drawSlot(Sheet& sheet, const Item* item, Rect place, bool underCursor) const {
  sheet.art(underCursor ? "slot_selected" : item ? "slot" : "slot_empty", place);
  if (!item) return;
  sheet.icon(*item, place.inset(5));
  if (item == owner_.satchel.potion()) sheet.art("chosen", {place.x + 2, place.y + 2, 11, 11});
  const int count = owner_.satchel.count(item->id);
  if (drawTiers(sheet, *item, count, place.x + 3, place.y + 3)) return;
  if (count > 1 || item->kind == Kind::POTION)
    sheet.text(std::to_string(count), place.right() - 4, place.bottom() - 17,
               {.color = sheet.colors.bright, .align = Align::RIGHT});
}

Verdict InventoryScreen::verdict(const Item* item) const {
  const Settings& settings = owner_.settings;
  if (!item) return {settings.text.emptySlot, settings.colors.faint};
  if (item->kind == Kind::GIFT) return {settings.text.giftKey, settings.colors.accent};
  if (item->kind != Kind::POTION) return {};
  return {item == owner_.satchel.potion() ? settings.text.chosen : settings.text.choose,
          settings.colors.accent};
}

} // namespace kata::items
