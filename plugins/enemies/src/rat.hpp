#pragma once

#include <kata/species.hpp>

namespace kata::enemies {

/// plugin.yaml gives the values and explains them.
struct RatSettings : CreatureSettings {
  float damage = 0;
  float knockback = 0;
  float reach = 0;
  float wakeTime = 0;
  float windup = 0;
  float stallShare = 0;
  float biteTime = 0;
  float restTime = 0;
  float stunTime = 0;
  Effect effect = Effect::NONE;

  static constexpr std::array rules{
      atLeast("damage", 0),   between("knockback", 0, 20), between("reach", 0, 8),
      atLeast("wakeTime", 0), atLeast("windup", 0),        between("stallShare", 0, 0.9),
      atLeast("biteTime", 0), atLeast("restTime", 0),      atLeast("stunTime", 0)};
};
KATA_STRUCT_EXTENDS(RatSettings, CreatureSettings,
                    (damage, knockback, reach, wakeTime, windup, stallShare, biteTime, restTime,
                     stunTime, effect));

struct RatMemory {
  BehaviourMemory charge;
};
KATA_STRUCT(RatMemory, (charge));

class Rats {
public:
  Rats(Context& game, Senses& senses, const RatSettings& settings);

private:
  Species<RatMemory, RatSettings> species_;
};

} // namespace kata::enemies
