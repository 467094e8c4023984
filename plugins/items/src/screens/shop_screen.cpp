#include "screens/shop_screen.hpp"

#include "screens/hud_slots.hpp"

#include <items/events.hpp>
#include <kata/events/game.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr int mostRows = 8;
constexpr int mostTallRows = 4; // so few wares get room for their summaries
constexpr int priceWidth = 48;
constexpr int stockWidth = 28;

} // namespace

Cursor ShopScreen::opening() const {
  const Item* gift = owner_.satchel.gift();
  for (int row = 0; gift && row < std::ssize(shop_.wares); ++row)
    if (shop_.wares[row].id == gift->id) return {row};
  return {};
}

const Item* ShopScreen::at(Cursor cursor) const {
  if (cursor.row >= std::ssize(shop_.wares)) return nullptr;
  return owner_.catalogue.items.find(shop_.wares[cursor.row].id);
}

Rect ShopScreen::placeOf(int shownRow) const {
  const int pitch = pageList.height / (rows() <= mostTallRows ? std::max(rows(), 3) : mostRows);
  return {pageList.x, pageList.y + shownRow * pitch, pageList.width, pitch - 1};
}

std::optional<Cursor> ShopScreen::under(int x, int y, Cursor cursor) const {
  const int first = firstShown(cursor, rows(), mostRows);
  for (int row = first; row < std::min(first + mostRows, rows()); ++row)
    if (placeOf(row - first).contains(x, y)) return Cursor{row, 0, first};
  return std::nullopt;
}

int ShopScreen::priceAt(int row) const {
  const Ware& ware = shop_.wares[row];
  return ware.priceWith(owner_.satchel.count(ware.id));
}

int ShopScreen::shortfall(int row) const {
  return std::max(priceAt(row) - owner_.satchel.count(owner_.settings.currency), 0);
}

std::string ShopScreen::press(Name action, Cursor& cursor) {
  if (action == "confirm") return buy(cursor.row);
  if (const int down = int{action == "down"} - int{action == "up"}; down != 0) {
    cursor.row = stepped(cursor.row, down, rows());
    cursor.top = firstShown(cursor, rows(), mostRows);
    owner_.play(owner_.settings.sounds.move);
  }
  return "";
}

std::string ShopScreen::buy(int row) {
  const Settings& settings = owner_.settings;
  const Item* item = at({row});
  if (!item || giving_.objection(*item) || shortfall(row) > 0) {
    owner_.play(settings.sounds.refuse);
    return "";
  }
  const int price = priceAt(row);
  owner_.satchel.remove(settings.currency, price);
  giving_.receive(*item, 1);
  owner_.bus.publish(ItemBought{item->id, shop_.id, price});
  owner_.bus.publish(Checkpoint{});
  owner_.play(price > 0 ? settings.sounds.buy : settings.sounds.treasure);
  return fill(price > 0 ? settings.text.bought : settings.text.accepted, {{"name", item->name}});
}

void ShopScreen::draw(Sheet& sheet, Cursor cursor, std::string_view news) const {
  drawPage(sheet, owner_, shop_.title, news.empty() ? shop_.greeting : "",
           owner_.settings.text.shopHint);
  sheet.text(news, pageList.x, pageList.y - 24,
             {.color = sheet.colors.good, .width = pagePanel.width - 44});
  const int first = firstShown(cursor, rows(), mostRows);
  for (int row = first; row < std::min(first + mostRows, rows()); ++row)
    drawWare(sheet, row, placeOf(row - first), row == cursor.row);
  drawScrollMarks(sheet, first > 0, first + mostRows < rows());
  drawParticulars(sheet, owner_, at(cursor), verdict(cursor.row));
}

void ShopScreen::drawWare(Sheet& sheet, int row, Rect place, bool underCursor) const {
  const Item* item = at({row});
  if (!item) return;
  const Colors& colors = sheet.colors;
  const Wording& text = owner_.settings.text;
  const bool tall = std::ssize(shop_.wares) <= mostTallRows;
  const int side = tall ? 32 : 16;
  const int left = place.x + side + (tall ? 20 : 14);
  const int top = place.y + (tall ? place.height / 2 - 23 : (place.height - 16) / 2);
  const int right = place.right() - 8;
  sheet.art(underCursor ? "slot_selected" : "slot_empty", place);
  sheet.icon(*item,
             {(place.x + left - side) / 2 + 1, place.y + (place.height - side) / 2, side, side});
  sheet.text(item->name, left, top,
             {.color = underCursor ? colors.bright : colors.text,
              .size = TextSize::NORMAL,
              .width = right - left - priceWidth - (item->limit > 1 ? stockWidth : 0)});
  if (tall)
    sheet.text(
        item->summary, left, top + 18,
        {.color = underCursor ? colors.text : colors.faint, .width = right - left, .mostLines = 2});

  const int carried = owner_.satchel.count(item->id);
  const int stock = right - priceWidth - stockWidth;
  if (!drawTiers(sheet, *item, carried, stock, top + 5) && carried > 0 && item->limit > 1)
    sheet.text(fmt::format("×{}", carried), stock, top + 1, {colors.faint});

  Lettering mark{.color = colors.faint, .align = Align::RIGHT, .width = priceWidth};
  if (owner_.satchel.roomFor(*item) == 0) {
    mark.color = colors.good;
    sheet.text(item->kind == Kind::GIFT ? text.held : text.soldOut, right, top + 1, mark);
  } else if (priceAt(row) == 0) {
    sheet.text(text.free, right, top + 1, mark);
  } else {
    drawSum(sheet, owner_, priceAt(row), right, top + 1,
            shortfall(row) > 0 ? colors.alarm : colors.accent);
  }
}

Verdict ShopScreen::verdict(int row) const {
  const Colors& colors = owner_.settings.colors;
  const Wording& text = owner_.settings.text;
  const Item* item = at({row});
  if (!item) return {};
  if (item == owner_.satchel.gift()) return {text.giftKey, colors.accent};
  if (owner_.satchel.roomFor(*item) == 0) return {text.haveAll, colors.faint};
  if (const auto why = giving_.objection(*item)) return {*why, colors.faint};
  if (const int missing = shortfall(row); missing > 0)
    return {fill(text.tooDear, {{"count", std::to_string(missing)}}), colors.alarm};
  const int price = priceAt(row);
  return {fill(price > 0 ? text.buy : text.accept, {{"price", std::to_string(price)}}),
          colors.accent};
}

} // namespace kata::items
