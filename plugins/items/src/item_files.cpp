#include "item_files.hpp"

#include <kata/atlas.hpp>
#include <kata/detail/scalars.hpp>
#include <kata/facts.hpp>

namespace kata::items {

namespace {

void measureArt(Context& game, Images& images, Item& item) {
  if (!item.texture) return;
  const std::string path = item.texture.str();
  const bool atlas = isAtlas(path);
  if (!images.check(item.source.at("texture"), path)) return;
  if (!atlas) {
    const ImageSize size = sizeOfPng(*game.content.locate(path)).value();
    item.artWidth = std::max(static_cast<int>(size.width), 1);
    item.artHeight = std::max(static_cast<int>(size.height), 1);
    return;
  }
  if (!item.animation) item.animation = item.id;
  if (!images.check(item.source.at("animation"), path, item.animation.text())) return;
  const auto [width, height] = images.sizeOf(path, item.animation);
  item.artWidth = std::max(static_cast<int>(width), 1);
  item.artHeight = std::max(static_cast<int>(height), 1);
}

void checkLook(const UseLook& look, Images& images, Problems& problems) {
  if (!look.burst && !look.aura) return;
  if (!look.image)
    return problems.error(look.source, "this look has an animation but no image",
                          "add `image`, the atlas that holds it");
  if (look.burst) images.check(look.source.at("burst"), look.image.str(), look.burst.text());
  if (look.aura) images.check(look.source.at("aura"), look.image.str(), look.aura.text());
}

void checkUse(const Item& item, Problems& problems) {
  const bool usable = item.usable();
  if (usable && !item.use.source)
    problems.error(item.source.at("kind"), fmt::format("'{}' does nothing when used", item.id),
                   "add `use`, as in use: {heal: 25}");
  if (!item.use.source) return;
  const Use& use = item.use;
  if (!usable)
    problems.error(use.source, fmt::format("'{}' has a use, but its kind cannot be used", item.id),
                   "set its `kind` to potion, gift or instant");
  if (use.lasts() && use.seconds <= 0)
    problems.error(use.source.at("seconds"), "this effect would last no time",
                   "add `seconds`, as in seconds: 8");
  if (usable && item.kind != Kind::GIFT && use.cooldown > 0)
    problems.error(use.source.at("cooldown"), "only a gift has a cooldown",
                   "remove `cooldown`, or set the item's `kind` to gift");
}

void checkTable(const LootTable& table, Problems& problems) {
  for (const LootLine& line : table.drops)
    if (line.upTo > 0 && line.upTo < line.count)
      problems.error(line.source.at("upTo"),
                     fmt::format("upTo is {}, below the count of {}", line.upTo, line.count),
                     "write the least as `count` and the most as `upTo`");
}

void checkShop(const Shop& shop, Problems& problems) {
  if (shop.wares.empty() && shop.source["wares"])
    problems.error(shop.source.at("wares"), fmt::format("the shop '{}' has no wares", shop.id),
                   "list at least one, as in {id: healthPotion, price: 20}");
  Conditions::checkText(shop.greeting, shop.source.at("greeting"), problems);
  for (const Ware& ware : shop.wares) Conditions::check(ware.source["when"], problems);
  for (const Ware& ware : shop.wares)
    for (const int price : ware.price)
      if (price < 0 || price > mostOfAnything)
        problems.error(ware.source.at("price"), fmt::format("{} is not a price", price),
                       fmt::format("write a whole number from 0 to {}", mostOfAnything));
}

/// What other content writes about items.
void checkMentions(Context& game) {
  onMention(game, "items", [&game](std::string_view, Node holder) {
    game.content.read<PickupOptions>(holder["with"]);
    if (int count = 0;
        detail::parseScalar(holder["count"].text(), typeOf<int>(), &count) && count < 0)
      game.problems.flaw(holder["count"], "a count below 0 does nothing",
                         "write it without the minus: giveItem gives, and takeItem takes away");
  });
  OwnFacts::nameAfter(game, "has.", "items");
  OwnFacts::nameAfter(game, "wears.", "items");
}

} // namespace

void ItemFiles::load(Context& game, const ScriptedEvents& scripted) {
  gather(game, "items", {&items, &loot, &shops});
  Images images(game);
  for (Item& item : items.all) {
    if (item.kind == Kind::GIFT || item.kind == Kind::RELIC) item.limit = 1;
    measureArt(game, images, item);
    checkUse(item, game.problems);
    checkLook(item.use.look, images, game.problems);
    for (const Node event : item.use.publish) scripted.check(event);
    ActiveTraits::of(game).define(item.id, item.bonus);
    ActiveTraits::of(game).define(useOf(item.id), item.use);
  }
  for (const LootTable& table : loot.all) checkTable(table, game.problems);
  for (const Shop& shop : shops.all) checkShop(shop, game.problems);
  checkMentions(game);
}

} // namespace kata::items
