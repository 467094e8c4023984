#include "screens/shop_screen.hpp"

#include "screens/icons.hpp"

#include <items/events.hpp>
#include <kata/definitions.hpp>
#include <kata/events/game.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr int mostRows = 8;
constexpr int mostTallRows = 4; // so few wares get room for their summaries
constexpr int priceWidth = 48;
constexpr int stockWidth = 28;

} // namespace

ShopScreen::ShopScreen(PlayerItems& owner, Giving& giving, const Shop& shop, List<Name> withheld)
    : owner_(owner), giving_(giving), shop_(shop) {
  std::erase_if(shop_.wares, [&](const Ware& ware) {
    const Item* item = owner.catalogue.items.find(ware.id);
    return item && item->bonus.weapon && item->bonus.maxHealth == 0 &&
           (item->kind == Kind::UPGRADE || !item->bonus.hasTraits()) &&
           !isDefined(owner.game, "weapons", item->bonus.weapon.text());
  });
  if (shop_.wares.empty()) shop_ = shop;
  std::erase_if(shop_.wares, [&](const Ware& ware) { return withheld.contains(ware.id); });
  shop_.greeting = owner.conditions.filled(shop.greeting);
}

std::vector<Name> ShopScreen::withheldIn(const Shop& shop, const Conditions& conditions) {
  std::vector<Name> withheld;
  float row = 0;
  for (const Ware& ware : shop.wares)
    if (!conditions.hold(ware.when, {0, ++row})) withheld.push_back(ware.id);
  return withheld;
}

ListCursor ShopScreen::opening() const {
  const Item* gift = owner_.satchel.gift();
  for (int row = 0; gift && row < std::ssize(shop_.wares); ++row)
    if (shop_.wares[row].id == gift->id) return {row};
  return {};
}

const Item* ShopScreen::at(ListCursor cursor) const {
  if (cursor.row >= std::ssize(shop_.wares)) return nullptr;
  return owner_.catalogue.items.find(shop_.wares[cursor.row].id);
}

int ShopScreen::priceAt(int row) const {
  const Ware& ware = shop_.wares[row];
  const int price = ware.priceWith(owner_.satchel.count(ware.id));
  if (price == 0) return 0; // a gift stays one
  return owner_.senses.count(owner_.senses.player(), Stat::PRICES, price, mostOfAnything);
}

int ShopScreen::shortfall(int row) const {
  return std::max(priceAt(row) - owner_.satchel.count(owner_.settings.currency), 0);
}

void ShopScreen::follow(const Gesture& gesture, ListCursor& cursor, std::string& news) {
  if (cursor.follow(gesture, rows())) {
    owner_.play(owner_.settings.sounds.move);
    news.clear();
  }
  if (gesture.action == "confirm") news = buy(cursor.row);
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

void ShopScreen::draw(const Page& page, ListCursor& cursor, const std::string& news) const {
  page.drawFrame(shop_.title, news.empty() ? shop_.greeting : news,
                 news.empty() ? page.colors.faint : page.colors.good,
                 owner_.settings.text.shopHint);
  page.drawList(rows(), rows() <= mostTallRows ? std::max(rows(), 3) : mostRows, cursor,
                [&](int row, Rect place) { drawWare(page, row, place, row == cursor.row); });
  page.drawParticulars(at(cursor), verdict(cursor.row));
}

void ShopScreen::drawWare(const Page& page, int row, Rect place, bool underCursor) const {
  using enum TextSize;
  const Item* item = at({row});
  if (!item) return;
  Canvas& canvas = page.canvas;
  const Colors& colors = page.colors;
  --place.height;
  const bool tall = rows() <= mostTallRows;
  const int side = tall ? 32 : 16;
  const int left = place.x + side + (tall ? 20 : 14);
  const int height = canvas.lineHeight(NORMAL) + (tall ? 2 * canvas.lineHeight(SMALL) + 4 : 0);
  const Rect line{left, place.y + std::max((place.height - height) / 2, 1),
                  place.right() - 8 - left, canvas.lineHeight(NORMAL)};
  canvas.art(underCursor ? "slot_selected" : "slot_empty", place, pageOrder);
  drawIcon(canvas, *item, {(place.x + left - side) / 2 + 1, place.y, side, place.height},
           pageOrder);

  const Rect price{line.right() - priceWidth, line.y, priceWidth, line.height};
  const Rect stock{price.x - stockWidth, line.y, stockWidth, line.height};
  canvas.writeLine({page.keys.expand(item->name), underCursor ? colors.bright : colors.text, NORMAL,
                    Align::LEFT},
                   {left, line.y, (item->limit > 1 ? stock.x : price.x) - left, line.height},
                   pageOrder);
  if (tall)
    canvas.write({{page.keys.expand(item->summary), underCursor ? colors.text : colors.faint, SMALL,
                   Align::LEFT}},
                 {left, line.bottom() + 2, line.width, place.bottom() - line.bottom() - 4},
                 pageOrder);
  const int carried = owner_.satchel.count(item->id);
  if (!page.drawTiers(*item, stock.x, line.y + line.height / 2 - 3) && carried > 0 &&
      item->limit > 1)
    canvas.writeLine({fmt::format("×{}", carried), colors.faint, SMALL, Align::LEFT}, stock,
                     pageOrder);
  drawPrice(page, row, price);
}

void ShopScreen::drawPrice(const Page& page, int row, Rect line) const {
  const Item& item = *at({row});
  const Wording& text = owner_.settings.text;
  const auto mark = [&](const std::string& words, Color color) {
    page.canvas.writeLine({page.keys.expand(words), color, TextSize::SMALL, Align::RIGHT}, line,
                          pageOrder);
  };
  if (owner_.satchel.roomFor(item) == 0)
    mark(item.kind == Kind::GIFT ? text.held : text.soldOut, page.colors.good);
  else if (priceAt(row) == 0)
    mark(text.free, page.colors.faint);
  else
    drawSum(page.canvas, owner_, priceAt(row), line,
            shortfall(row) > 0 ? page.colors.alarm : page.colors.accent, pageOrder);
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
