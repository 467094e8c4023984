#include "run/offers.hpp"

namespace kata::descent {
namespace {

constexpr float lastResort = 1e-6F; // the weight of a card that has just been rerolled away

bool hasBoonOf(const Pools& pools, const Run& run, Name god) {
  return std::ranges::any_of(run.boons, [&](const HeldBoon& held) {
    const Boon* boon = pools.boons.find(held.id);
    return boon && boon->gods.size() == 1 && boon->gods.front() == god;
  });
}

bool canBeNew(const Pools& pools, const Run& run, const Boon& boon) {
  const auto holds = [&](Name id) { return run.rankOf(id) > 0; };
  const auto favours = [&](Name god) { return hasBoonOf(pools, run, god); };
  return !holds(boon.id) && (!boon.deed || List<Name>(run.deedsBefore).contains(boon.deed)) &&
         (boon.weapons.empty() || List<Name>(boon.weapons).contains(run.terms.weapon)) &&
         (boon.needs.empty() || std::ranges::any_of(boon.needs, holds)) &&
         (boon.gods.size() == 1 || std::ranges::all_of(boon.gods, favours));
}

} // namespace

Hand deal(const Route& route, const Settings& settings, const Run& run, const BoonOffer& offer) {
  const Pools& pools = route.pools;
  const Dice chamber = route.dice("offer")(run.visit.step.depth)(offer.serial);
  const Dice dice = chamber(offer.rerolled);
  Hand hand{pools.gods.find(offer.god)};
  if (!hand.god && !offer.deepen)
    hand.god = chamber.pick(pools.gods.all, [](auto&) { return true; });

  std::vector<Card> refused;
  if (BoonOffer before = offer; --before.rerolled >= 0)
    refused = deal(route, settings, run, before).cards;

  int wanted = settings.cards;
  for (const Pact* pact : route.pacts) wanted = std::max(wanted + pact->cards, 1);
  const Rarity* least = pools.rarities.find(offer.rarity);
  const auto add = [&](const auto& fits) {
    const auto weightOf = [&](const Boon& it) {
      const bool again = std::ranges::count(refused, &it, &Card::boon) > 0;
      const float likely = it.weight * (it.gods.size() > 1 ? settings.duoWeight : 1);
      return fits(it) ? likely * (again ? lastResort : 1) : 0;
    };
    for (const Boon* boon : dice.shuffled(pools.boons.all, weightOf)) {
      if (std::ssize(hand.cards) == wanted) return;
      if (std::ranges::count(hand.cards, boon, &Card::boon) > 0) continue;
      const int from = run.rankOf(boon->id);
      const Rarity* rarity =
          dice("rarity")(boon->id).pick(pools.rarities.all, [&](const Rarity& it) {
            const int room = boon->mostRanks - from;
            return it.ranks <= room && it.ranks >= std::min(least ? least->ranks : 1, room);
          });
      hand.cards.push_back({boon, rarity, from, from + (rarity ? rarity->ranks : 1)});
    }
  };
  const auto isNew = [&](const Boon& it) { return canBeNew(pools, run, it); };
  const auto canDeepen = [&](const Boon& it) {
    return run.rankOf(it.id) > 0 && run.rankOf(it.id) < it.mostRanks;
  };
  const auto isTheGods = [&](const Boon& it) {
    return hand.god && List<Name>(it.gods).contains(hand.god->id);
  };
  // A god who has run out deepens what is held, and then borrows.
  add([&](const Boon& it) { return !offer.deepen && isTheGods(it) && isNew(it); });
  add([&](const Boon& it) { return (offer.deepen || isTheGods(it)) && canDeepen(it); });
  if (hand.cards.empty() || !offer.deepen) add(isNew);
  return hand;
}

} // namespace kata::descent
