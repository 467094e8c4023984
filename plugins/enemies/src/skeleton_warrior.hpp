#pragma once

#include <kata/species.hpp>

namespace kata::enemies {

struct SkeletonWarriorSettings : CreatureSettings {
  float damage = 0;
  float knockback = 0;
  float closeTo = 0;
  float attackRange = 0;
  float reach = 1;
  float arc = 360;
  float windup = 0;
  float followThrough = 0;
  float cooldown = 0;
  Effect effect = Effect::NONE;

  static constexpr std::array rules{
      atLeast("damage", 0),      between("knockback", 0, 20), atLeast("closeTo", 0),
      atLeast("attackRange", 0), between("reach", 0.1, 20),   between("arc", 1, 360),
      atLeast("windup", 0),      atLeast("followThrough", 0), atLeast("cooldown", 0)};
};
KATA_STRUCT_EXTENDS(SkeletonWarriorSettings, CreatureSettings,
                    (damage, knockback, closeTo, attackRange, reach, arc, windup, followThrough,
                     cooldown, effect));

struct SkeletonWarriorMemory {
  BehaviourMemory strike;
  BehaviourMemory chase;
};
KATA_STRUCT(SkeletonWarriorMemory, (strike, chase));

class SkeletonWarriors {
public:
  SkeletonWarriors(Context& game, Senses& senses, const SkeletonWarriorSettings& settings);

private:
  Species<SkeletonWarriorMemory, SkeletonWarriorSettings> species_;
};

} // namespace kata::enemies
