#include "content/pools.hpp"

#include "chambers/floor_plan.hpp"
#include "content/piece_maps.hpp"

#include <creatures/events.hpp>
#include <kata/atlas.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>
#include <kata/words.hpp>

namespace kata::descent {
namespace {

void defineTraits(Context& game, Pools& pools) {
  ActiveTraits& traits = ActiveTraits::of(game);
  for (const Boon& it : pools.boons.all) traits.define(traitsOf("boon", it.id), it);
  for (const Arm& it : pools.arms.all) traits.define(traitsOf("arm", it.id), it);
  for (const Keepsake& it : pools.keepsakes.all) traits.define(traitsOf("keepsake", it.id), it);
  for (const Region& it : pools.regions.all) {
    traits.define(traitsOf("region", it.id), it);
    traits.define(traitsOf("regionEnemies", it.id), it.enemies);
  }
  for (const Boss& it : pools.bosses.all) {
    traits.define(traitsOf("boss", it.id), it.hero);
    traits.define(traitsOf("bossEnemies", it.id), it.enemies);
  }
  for (const Pact& it : pools.pacts.all) {
    traits.define(traitsOf("pact", it.id), it);
    traits.define(traitsOf("pactEnemies", it.id), it.enemies);
  }
}

void checkArenas(const Pools& pools, Problems& problems) {
  for (const Boss& boss : pools.bosses.all) {
    const Piece* piece = pools.pieces.find(boss.piece);
    if (!piece) continue;
    const FloorPlan plan = FloorPlan::atItsFullest(*piece);
    for (std::size_t i = 0; i < boss.spawns.size(); ++i)
      if (!plan.isReachable(tileAt(xy(boss.spawns[i]))))
        problems.error(boss.source["spawns"].items().at(i), "this is not on the piece's open floor",
                       "x runs east from 0, and y north from the last row");
  }
}

Name roleOf(List<Name> behaviours, const UnlistedFoes& rules) {
  for (const Name each : behaviours)
    if (const auto found = rules.roles.find(each); found != rules.roles.end()) return found->second;
  return rules.role;
}

} // namespace

Name traitsOf(std::string_view sort, Name id) {
  return fmt::format("{}.{}", sort, id);
}

void Pools::load(Context& game, const ScriptedEvents& events) {
  gather(game, "descent",
         {&gods, &boons, &rarities, &regions, &pieces, &foes, &formations, &elites, &bosses,
          &rewards, &arms, &keepsakes, &pacts, &deeds});
  defineTraits(game, *this);
  std::ignore = game.content.list("pieces"); // so that `check` knows it to be read
  Images images(game);
  const auto checkIcon = [&](const Icon& icon) {
    if (icon.image) images.check(icon.source, icon.image.str(), icon.animation.text());
  };
  for (const God& god : gods.all) checkIcon(god.icon);
  for (const Reward& reward : rewards.all) {
    checkIcon(reward.icon);
    for (const God& god : gods.all) // each is translated as a whole
      game.problems.noteText({fillAsWritten(reward.name, {{"god", god.name}}),
                              reward.source["name"], 0, "what lies behind a door"});
    for (const Node event : reward.publish) events.check(event);
  }
  for (const Keepsake& keepsake : keepsakes.all)
    for (const Node event : keepsake.publish) events.check(event);
  for (const Boon& boon : boons.all) cardTexts.emplace(boon.id, CardText(boon, game.problems));
  for (const Deed& deed : deeds.all) Conditions::check(deed.source["when"], game.problems);
  for (Piece& piece : pieces.all)
    if (readMap(piece, game)) checkPiece(piece, game.problems);
  checkArenas(*this, game.problems);
}

std::vector<Foe> Pools::allFoes(const Bus& bus, const UnlistedFoes& unlisted) const {
  std::vector<Foe> all = foes.all;
  for (const CreatureSummary& creature : bus.all<CreatureSummary>()) {
    if (foes.find(creature.tag) || !creature.ordinary) continue;
    const Foe* base = foes.find(creature.base);
    Foe foe = base ? *base : Foe{};
    foe.id = creature.tag;
    foe.name = creature.name.str();
    if (!creature.behaviours.empty()) foe.role = roleOf(creature.behaviours, unlisted);
    if (creature.health > 0) foe.cost = std::max(creature.health / unlisted.healthPerCost, 1.0F);
    if ((base || !creature.behaviours.empty()) && foe.cost <= unlisted.mostCost) all.push_back(foe);
  }
  std::erase_if(all, [&](const Foe& it) { return !runningProviderOf(bus, it.id); });
  return all;
}

} // namespace kata::descent
