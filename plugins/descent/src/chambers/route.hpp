#pragma once
// The way down that a seed gives. There is no bus here.

#include "chambers/dice.hpp"
#include "content/pools.hpp"
#include "settings.hpp"

namespace kata::descent {

/// Which chamber: how deep, from 1, and by which door, from 0.
struct Step {
  int depth = 1;
  int door = 0;

  /// Nothing for a room that is no chamber.
  static std::optional<Step> ofRoom(Name roomId);
  Name roomId() const;
};
KATA_STRUCT(Step, (depth, door));

/// What all the chambers at one depth share.
struct Level {
  const Region* region = nullptr;
  const Boss* boss = nullptr; ///< of the region
  int lap = 0;                ///< how often all three tiers have been passed
  int tier = 1;
  int index = 0;    ///< within the region
  int chambers = 0; ///< before its boss

  bool isBoss() const { return index == chambers; }
  bool isLast() const { return isBoss() && tier == tiers; }
};

/// What lies behind a door.
struct Promise {
  const Reward* reward = nullptr;
  const God* god = nullptr; ///< if that is a boon
};

class Route {
public:
  Route(const Pools& pools, const RouteSettings& settings, int seed,
        const std::vector<Name>& pacts);

  Level at(int depth) const;
  /// One for each door that leads to that depth.
  std::vector<Promise> doorsTo(int depth) const;
  Promise behind(Step step) const;

  const Pools& pools;
  const RouteSettings& settings;
  const Dice dice;
  std::vector<const Pact*> pacts;

private:
  const Reward* rewardFor(Door door, int depth, Dice roll,
                          const std::vector<Promise>& others) const;
};

} // namespace kata::descent
