#pragma once

#include "shot.hpp"

#include <kata/species.hpp>

namespace kata::enemies {

struct NecromancerSettings : CreatureSettings {
  float damage = 0;
  Effect effect = Effect::NONE;
  float closeTo = 0;
  float attackRange = 0;
  float summonCooldown = 0;
  float summonWindup = 0;
  float summonSpacing = 0;
  int maxSummons = 0;
  Name summons;
  ShotSettings shot;

  static constexpr std::array rules{
      atLeast("damage", 0),           atLeast("closeTo", 0),      atLeast("attackRange", 0),
      atLeast("summonCooldown", 0),   atLeast("summonWindup", 0), between("summonSpacing", 0, 20),
      between("maxSummons", 0, 1000), required("summons"),        mentions("summons", "kinds")};
};
KATA_STRUCT_EXTENDS(NecromancerSettings, CreatureSettings,
                    (damage, effect, closeTo, attackRange, summonCooldown, summonWindup,
                     summonSpacing, maxSummons, summons, shot));

struct NecromancerMemory {
  BehaviourMemory summon;
  BehaviourMemory shoot;
  BehaviourMemory chase;
};
KATA_STRUCT(NecromancerMemory, (summon, shoot, chase));

class Necromancers {
public:
  Necromancers(Context& game, Senses& senses, const NecromancerSettings& settings);

private:
  Species<NecromancerMemory, NecromancerSettings> species_;
};

} // namespace kata::enemies
