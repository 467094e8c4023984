#include "run/build.hpp"

#include <descent/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>

namespace kata::descent {
namespace {

const Name heroTraits = "hero";
const Name deeperTraits = "deeper";
constexpr std::size_t mostOffers = 100;

} // namespace

Build::Build(Descent& descent) : it_(descent) {
  Bus& bus = it_.bus;
  it_.game.memory.transient("granted", granted_);
  bus.publishes<BoonHeld>();
  bus.on<GrantBoon>([this](const GrantBoon& e) { grant(e.boonId, e.ranks); });
  bus.on<OfferBoons>([this](const OfferBoons& e) { offer({e.godId, e.rarity, e.deepen}); });
  bus.on<GiveRerolls>([this](const GiveRerolls& e) {
    it_.run.rerolls = std::clamp(it_.run.rerolls + std::clamp(e.count, -99, 99), 0, 99);
  });
  bus.on<Player>([this](const Player&) { apply(); });
  bus.on<GameReady>([this](const GameReady&) { apply(); });
  bus.on<RoomEntered>([this](const RoomEntered&) { apply(); });
  bus.on<Fighter>([this](const Fighter& e) {
    if (it_.run.active && e.faction != it_.settings.friends) harden(e.entity);
  });
}

void Build::check() {
  it_.traits.define(heroTraits, it_.settings.hero);
  it_.traits.define(deeperTraits, it_.settings.deeper);
}

void Build::grant(Name boonId, int ranks) {
  const Boon* boon = it_.pools.boons.asked(boonId, it_.game.log);
  if (!boon || ranks < 1) return;
  std::vector<HeldBoon>& boons = it_.run.boons;
  auto held = std::ranges::find(boons, boonId, &HeldBoon::id);
  if (held == boons.end()) held = boons.insert(held, {boonId, boon->name, 0});
  held->rank = std::min(held->rank + std::min(ranks, boon->mostRanks), boon->mostRanks);
  apply();
}

void Build::offer(BoonOffer offer) {
  if (it_.run.offers.size() == mostOffers) return;
  offer.serial = it_.run.visit.offers++;
  it_.run.offers.push_back(offer);
  it_.save();
}

std::map<Name, int> Build::wanted() const {
  const Run& run = it_.run;
  std::map<Name, int> traits;
  for (const HeldBoon& held : run.boons)
    if (it_.pools.boons.find(held.id)) traits[traitsOf("boon", held.id)] = held.rank;
  if (!run.active) return traits;

  const Route route = it_.route();
  const Level level = route.at(run.visit.step.depth);
  traits[heroTraits] = 1;
  if (it_.pools.arms.find(run.terms.weapon)) traits[traitsOf("arm", run.terms.weapon)] = 1;
  if (it_.pools.keepsakes.find(run.terms.keepsake))
    traits[traitsOf("keepsake", run.terms.keepsake)] = 1;
  for (const Pact* pact : route.pacts) traits[traitsOf("pact", pact->id)] = 1;
  if (level.region) traits[traitsOf("region", level.region->id)] = 1;
  if (level.isBoss() && level.boss) traits[traitsOf("boss", level.boss->id)] = 1;
  return traits;
}

void Build::apply() {
  for (const Name id : std::exchange(granted_.boons, {}))
    if (it_.run.rankOf(id) == 0) it_.bus.withdraw<BoonHeld>(id);
  for (const HeldBoon& held : it_.run.boons) {
    it_.bus.retain(BoonHeld{held.id, held.rank});
    granted_.boons.push_back(held.id);
  }

  const Entity hero = it_.senses.player();
  if (!hero) return;
  if (std::exchange(granted_.hero, hero) != hero) granted_.traits.clear();
  const std::map<Name, int> before = std::exchange(granted_.traits, wanted());
  for (const auto& [name, count] : before)
    if (!granted_.traits.contains(name)) it_.traits.grant(hero, name, 0);
  for (const auto& [name, count] : granted_.traits) it_.traits.grant(hero, name, count);
}

void Build::harden(Entity enemy) {
  const Route route = it_.route();
  const Level level = route.at(it_.run.visit.step.depth);
  if (level.isBoss() && level.boss)
    it_.traits.grant(enemy, traitsOf("bossEnemies", level.boss->id));
  else if (level.region)
    it_.traits.grant(enemy, traitsOf("regionEnemies", level.region->id));
  for (const Pact* pact : route.pacts) it_.traits.grant(enemy, traitsOf("pactEnemies", pact->id));
  it_.traits.grant(enemy, deeperTraits, level.lap);
}

} // namespace kata::descent
