#include "catalogue.hpp"

#include <kata/atlas.hpp>
#include <kata/providers.hpp>
#include <kata/schema.hpp>

namespace kata::items {

struct ItemsFile {
  std::vector<Item> items;
  std::vector<LootTable> loot;
  std::vector<Shop> shops;
};
KATA_STRUCT(ItemsFile, (items, loot, shops));

namespace {

template <class T>
void gather(const std::vector<T>& written, Shelf<T>& shelf, Problems& problems) {
  for (const T& each : written) {
    if (!each.id) continue;
    if (const T* earlier = shelf.find(each.id))
      problems.error(each.source.at("id"),
                     fmt::format("the {} '{}' is already defined at {}", shelf.noun, each.id,
                                 earlier->source.place()),
                     "give it another id, or change the first with a .patch.yaml file");
    else
      shelf.all.push_back(each);
  }
}

void measureArt(Context& game, Images& images, Item& item) {
  if (!item.texture) return;
  const std::string path = item.texture.str();
  const bool atlas = path.ends_with(".atlas");
  if (!images.check(item.source.at("texture"), path)) return;
  if (!atlas) {
    const ImageSize size = sizeOfPng(*game.content.locate(path)).value();
    item.artWidth = std::max(static_cast<int>(size.width), 1);
    item.artHeight = std::max(static_cast<int>(size.height), 1);
    return;
  }
  if (!item.animation) item.animation = item.id;
  if (!images.check(item.source.at("animation"), path, item.animation.text())) return;
  const AtlasRegion& art = images.atlas(path)->animations.find(item.animation.text())->second[0];
  item.artWidth = std::max(art.fullWidth, 1);
  item.artHeight = std::max(art.fullHeight, 1);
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

void checkItem(Node id, const Catalogue& catalogue, Problems& problems) {
  if (id.isScalar() && !catalogue.items.find(id.text()))
    problems.error(id, catalogue.items.unknown(id.text()), catalogue.items.remedy(id.text()));
}

void checkTable(Context& game, const LootTable& table, const Catalogue& catalogue) {
  for (const LootLine& line : table.drops) {
    for (const Node id : line.source["itemId"].items()) checkItem(id, catalogue, game.problems);
    if (line.upTo > 0 && line.upTo < line.count)
      game.problems.error(line.source.at("upTo"),
                          fmt::format("upTo is {}, below the count of {}", line.upTo, line.count),
                          "write the least as `count` and the most as `upTo`");
  }
  const std::vector<std::string> kinds = providedNames(game.bus, "kinds");
  for (const Node kind : table.source["kinds"].items()) {
    if (!kind.isScalar() || providerOf(game.bus, "kinds", kind.text())) continue;
    const std::string message = fmt::format("no plugin provides the kind '{}'", kind.text());
    // A table may well outlive the plugin whose enemy it is for.
    if (nearestName(kind.text(), kinds).empty())
      game.problems.notice(kind, message + ", so nothing drops this loot");
    else
      game.problems.flaw(kind, message, suggest(kind.text(), kinds));
  }
}

void checkShop(const Shop& shop, const Catalogue& catalogue, Problems& problems) {
  if (shop.wares.empty() && shop.source["wares"])
    problems.error(shop.source.at("wares"), fmt::format("the shop '{}' has no wares", shop.id),
                   "list at least one, as in {id: healthPotion, price: 20}");
  for (const Ware& ware : shop.wares) {
    checkItem(ware.source["id"], catalogue, problems);
    for (const int price : ware.price)
      if (price < 0 || price > mostOfAnything)
        problems.error(ware.source.at("price"), fmt::format("{} is not a price", price),
                       fmt::format("write a whole number from 0 to {}", mostOfAnything));
  }
}

} // namespace

Catalogue loadCatalogue(Context& game, const ScriptedEvents& scripted) {
  describeFolder<ItemsFile>(game, "items");
  Catalogue catalogue;
  for (const std::string& name : game.content.ids("items")) {
    ItemsFile file;
    Reader(game.problems).read(game.content.document("items/" + name + ".yaml"), file);
    gather(file.items, catalogue.items, game.problems);
    gather(file.loot, catalogue.loot, game.problems);
    gather(file.shops, catalogue.shops, game.problems);
  }
  Images images(game);
  for (Item& item : catalogue.items.all) {
    if (item.kind == Kind::GIFT) item.limit = 1;
    measureArt(game, images, item);
    checkUse(item, game.problems);
    checkLook(item.use.look, images, game.problems);
    for (const Node event : item.use.publish) scripted.check(event);
  }
  for (const LootTable& table : catalogue.loot.all) checkTable(game, table, catalogue);
  for (const Shop& shop : catalogue.shops.all) checkShop(shop, catalogue, game.problems);
  return catalogue;
}

} // namespace kata::items
