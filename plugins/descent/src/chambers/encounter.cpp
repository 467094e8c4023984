#include "chambers/encounter.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>

namespace kata::descent {
namespace {

constexpr float spacing = 2;

struct EncounterTerms {
  int waves = 1;
  float budget = 1;
  float elites = 0;
};

EncounterTerms termsOf(const Route& route, const Level& level, const Reward* reward) {
  const RouteSettings& rules = route.settings;
  const float growth = 1 + rules.growth * static_cast<float>(level.index) +
                       rules.lapGrowth * static_cast<float>(level.lap);
  const bool first = level.lap == 0 && level.tier == 1 && level.index == 0;
  EncounterTerms terms{rules.waves - int{first},
                       level.region->budget * growth * (reward ? reward->budget : 1),
                       (first ? 0 : level.region->elites) + (reward ? reward->elites : 0)};
  for (const Pact* pact : route.pacts) {
    terms.waves += pact->waves;
    terms.budget *= pact->budget;
    terms.elites += pact->elites;
  }
  return terms;
}

/// One kind for each of a formation's roles, or of any role if the region has none of that one.
std::vector<const Foe*> castOf(const Pools& pools, const Region& region,
                               const std::vector<Foe>& foes, Dice dice) {
  const Formation* formation =
      dice("formation").pick(pools.formations.all, [&](auto& it) { return it.belongsIn(region); });
  std::vector<const Foe*> cast;
  for (int place = 0; const Name role : formation ? formation->roles : std::vector<Name>(1)) {
    const Dice roll = dice(++place);
    const Foe* foe =
        roll.pick(foes, [&](auto& it) { return it.belongsIn(region) && it.role == role; });
    if (!foe) foe = roll.pick(foes, [&](auto& it) { return it.belongsIn(region); });
    if (foe) cast.push_back(foe);
  }
  return cast;
}

/// A second trait is of another group, and is as likely again as the first.
std::vector<Name> eliteTraits(const Pools& pools, const Region& region, float chance, Dice dice) {
  std::vector<Name> traits;
  const EliteTrait* first = nullptr;
  for (int i = 0; i < 2 && dice(i).chance(chance / static_cast<float>(i + 1)); ++i) {
    const EliteTrait* trait = dice("trait")(i).pick(pools.elites.all, [&](const EliteTrait& it) {
      return it.belongsIn(region) && (!first || it.group != first->group);
    });
    if (trait) traits.push_back(trait->id);
    first = trait;
  }
  return traits;
}

} // namespace

std::vector<PlacedKind> drawEncounter(const Route& route, const Level& level, const Reward* reward,
                                      const std::vector<Foe>& foes, const FloorPlan& plan,
                                      Dice dice) {
  const EncounterTerms terms = termsOf(route, level, reward);
  std::vector<PlacedKind> spawns;
  for (int wave = 1; wave <= std::max(terms.waves, 1); ++wave) {
    const Dice roll = dice(wave);
    const auto cast = castOf(route.pools, *level.region, foes, roll);
    std::vector<Name> traits = eliteTraits(route.pools, *level.region, terms.elites, roll("elite"));
    std::vector<Tile> spots = plan.spawnSpots();
    std::map<Name, int> counts;
    float left = terms.budget;
    // Round the cast for as long as anyone can be afforded. The first always comes.
    for (std::size_t turn = 0, refused = 0; refused < cast.size() && !spots.empty(); ++turn) {
      const Foe& foe = *cast[turn % cast.size()];
      if (turn > 0 && (foe.cost > left || counts[foe.id] >= foe.most)) {
        ++refused;
        continue;
      }
      refused = 0;
      ++counts[foe.id];
      const std::vector<Name> own = foe.elite ? std::exchange(traits, {}) : std::vector<Name>();
      left -=
          foe.cost * (own.empty() ? 1 : route.settings.eliteCost * static_cast<float>(own.size()));
      const Vec2 at = xy(roll("spot")(static_cast<int>(turn)).anyOf(spots));
      std::erase_if(spots, [at](Tile it) { return distance(xy(it), at) < spacing; });
      spawns.push_back({foe.id, at.x, at.y,
                        own.empty() ? "" : fmt::format(R"({{"statuses":{}}})", toJson(own)), wave});
    }
  }
  return spawns;
}

} // namespace kata::descent
