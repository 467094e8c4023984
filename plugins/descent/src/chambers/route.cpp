#include "chambers/route.hpp"

#include <kata/format.hpp>

#include <charconv>

namespace kata::descent {
namespace {

constexpr std::string_view prefix = "descent/";
constexpr int mostDoors = 3;
constexpr int deepest = 9999;

} // namespace

std::optional<Step> Step::ofRoom(Name roomId) {
  const std::string_view id = roomId.text();
  if (!id.starts_with(prefix)) return std::nullopt;
  Step step{.door = id.back() - 'a'};
  std::from_chars(id.data() + prefix.size(), id.data() + id.size(), step.depth);
  const bool exists = step.depth >= 1 && step.depth <= deepest && step.door >= 0 &&
                      step.door < mostDoors && step.roomId() == roomId;
  return exists ? std::optional(step) : std::nullopt;
}

Name Step::roomId() const {
  return fmt::format("{}{}{}", prefix, depth, static_cast<char>('a' + door));
}

Route::Route(const Pools& all, const RouteSettings& rules, int seed, const std::vector<Name>& sworn)
    : pools(all), settings(rules), dice(seed) {
  for (const Name id : sworn)
    if (const Pact* pact = pools.pacts.find(id)) pacts.push_back(pact);
}

// A region's length does not depend on which it is, so a run keeps its depth when a mod goes.
Level Route::at(int depth) const {
  Level level{.index = depth - 1};
  for (int passed = 0;; ++passed) {
    const Dice here = dice("region")(passed);
    const int spread = std::max(settings.mostChambers - settings.leastChambers, 0) + 1;
    level.chambers = settings.leastChambers + here("length").below(spread);
    if (level.index > level.chambers) {
      level.index -= level.chambers + 1;
      continue;
    }
    level.lap = passed / tiers;
    level.tier = passed % tiers + 1;
    level.region = here.pick(pools.regions.all, [&](auto& it) { return it.tier == level.tier; });
    if (!level.region) level.region = here.pick(pools.regions.all, [](auto&) { return true; });
    if (level.region)
      level.boss = here("boss").pick(pools.bosses.all,
                                     [&](const Boss& it) { return it.belongsIn(*level.region); });
    return level;
  }
}

const Reward* Route::rewardFor(Door door, int depth, Dice roll,
                               const std::vector<Promise>& others) const {
  const Level level = at(depth);
  return roll.pick(pools.rewards.all, [&](const Reward& it) {
    const auto bans = [&](const Pact* pact) { return List<Name>(pact->without).contains(it.id); };
    return level.region && it.belongsIn(*level.region) && List<Door>(it.doors).contains(door) &&
           depth >= it.fromDepth && std::ranges::none_of(pacts, bans) &&
           (it.boon || std::ranges::count(others, &it, &Promise::reward) == 0) &&
           // Only every other depth may be passed without a fight.
           (it.fight || door == Door::REST || (level.chambers - level.index) % 2 == 1);
  });
}

std::vector<Promise> Route::doorsTo(int depth) const {
  const Level level = at(depth);
  const Dice here = dice("doors")(depth);
  const int count = level.isBoss() || depth == 1 ? 1 : 2 + int{here.chance(settings.thirdDoor)};
  const auto gods = here("gods").shuffled(pools.gods.all, [](const God& it) { return it.weight; });
  std::vector<Promise> doors;
  for (int door = 0; door < count; ++door) {
    const bool rest = door == 1 && level.index == level.chambers - 1;
    const Door sort = level.isBoss() ? Door::BOSS
                      : door == 0    ? Door::FIRST
                      : rest         ? Door::REST
                                     : Door::OTHER;
    const Reward* reward = rewardFor(sort, depth, here(door), doors);
    if (!reward && door > 0) reward = rewardFor(Door::OTHER, depth, here(door), doors);
    const bool blessed = reward && reward->boon && !gods.empty();
    if (reward || door == 0)
      doors.push_back({reward, blessed ? gods[door % gods.size()] : nullptr});
  }
  return doors;
}

Promise Route::behind(Step step) const {
  const std::vector<Promise> doors = doorsTo(step.depth);
  return doors[std::min<std::size_t>(step.door, doors.size() - 1)];
}

} // namespace kata::descent
