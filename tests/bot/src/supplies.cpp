#include "supplies.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>

namespace kata::bot {

Supplies::Supplies(Context& game, Keys& keys, const Settings& settings)
    : bus_(game.bus), keys_(keys), settings_(settings) {
  bus_.reads<ItemHeld, PotionChosen>();
  bus_.onWithdrawn<Browsing>([this](const Browsing&) { basket_ = {}; });
  game.memory.transient("resting", resting_);
  game.memory.transient("basket", basket_);
}

int Supplies::carried(Name itemId) const {
  const auto* held = bus_.get<ItemHeld>(itemId);
  return held ? held->count : 0;
}

bool Supplies::fits(const Use& use, const View& view, Ticks now) const {
  if (carried(use.itemId) == 0 || view.healthShare > use.healthBelow) return false;
  const auto rest = resting_.find(use.itemId);
  const auto* slot = bus_.get<HudSlot>(view.hero.entity, use.gift ? "gift" : "potion");
  if (!slot || slot->readiness < 1 || (rest != resting_.end() && rest->second.running(now)))
    return false;
  const auto nearBoss = [&](const Target& enemy) {
    return enemy.boss && distance(view.hero.at, enemy.at) <= use.within;
  };
  return view.enemiesWithin(use.within) >= use.crowd &&
         (!use.boss || std::ranges::any_of(view.enemies, nearBoss));
}

void Supplies::use(const View& view, Ticks now) {
  const auto use =
      std::ranges::find_if(settings_.uses, [&](const Use& one) { return fits(one, view, now); });
  if (use == settings_.uses.end()) return;
  const auto* chosen = bus_.get<PotionChosen>();
  if (!use->gift && (!chosen || chosen->itemId != use->itemId)) return keys_.press("cyclePotion");
  keys_.press(use->gift ? "ability" : "usePotion");
  resting_[use->itemId].start(now, use->every);
}

void Supplies::shop(const Browsing& browsing) {
  const auto sells = [&](Name itemId) { return List<Name>(basket_.wares).contains(itemId); };
  basket_.browsed = basket_.browsed || sells(browsing.itemId);
  if (!basket_.browsed) {
    basket_.wares.push_back(browsing.itemId);
    return keys_.press("down");
  }
  for (; basket_.wish < std::ssize(settings_.wishes); ++basket_.wish) {
    const Wish& wish = settings_.wishes[basket_.wish];
    const int count = carried(wish.itemId);
    const bool refused = std::exchange(basket_.countBefore, std::nullopt) == count;
    if (refused || count >= wish.count || !sells(wish.itemId)) continue;
    if (browsing.itemId != wish.itemId) return keys_.press("down");
    basket_.countBefore = count;
    return keys_.press("confirm");
  }
  keys_.press("cancel");
}

} // namespace kata::bot
