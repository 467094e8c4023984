#pragma once

#include "shot.hpp"

namespace kata::enemies {

struct NecromancerSettings : CreatureSettings {
  float damage = 0;
  float closeTo = 0;
  float attackRange = 0;
  float summonCooldown = 0;
  float summonWindup = 0;
  float summonSpacing = 0;
  int maxSummons = 0;
  ShotSettings shot;

  static constexpr std::array rules{atLeast("damage", 0),          atLeast("closeTo", 0),
                                    atLeast("attackRange", 0),     atLeast("summonCooldown", 0),
                                    atLeast("summonWindup", 0),    between("summonSpacing", 0, 20),
                                    between("maxSummons", 0, 1000)};
};
KATA_STRUCT_EXTENDS(NecromancerSettings, CreatureSettings,
                    (damage, closeTo, attackRange, summonCooldown, summonWindup, summonSpacing,
                     maxSummons, shot));

struct NecromancerMemory {
  Timer summonCooldown;
  std::vector<Entity> summons;
  ShotMemory shot;
};
KATA_STRUCT(NecromancerMemory, (summonCooldown, summons, shot));

/// What all Necromancers have in common.
struct Coven : NecromancerSettings {
  /// Where skeletons have been summoned this tick. Nobody can sense those yet.
  std::vector<Vec2>& justSummoned;
};

class Necromancers {
public:
  Necromancers(Context& game, Senses& senses, const NecromancerSettings& settings);

private:
  std::vector<Vec2> justSummoned_;
  Species<NecromancerMemory, Coven> species_;
};

} // namespace kata::enemies
