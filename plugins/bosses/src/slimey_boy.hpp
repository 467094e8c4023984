#pragma once

#include "fight_effects.hpp"
#include "victory.hpp"

#include <kata/species.hpp>

namespace kata::bosses {

struct SlimeyBoyFlourishes {
  Flourish swell, burst, death;
};
KATA_STRUCT(SlimeyBoyFlourishes, (swell, burst, death));

/// plugin.yaml gives the values and explains them.
struct SlimeyBoySettings : CreatureSettings {
  std::string title;
  float swellRange = 0;
  float swellTime = 0;
  float burstRadius = 0;
  float damage = 0;
  float damagePerHealth = 0;
  float knockback = 0;
  SlimeyBoyFlourishes flourishes;

  FightEffects* effects = nullptr; ///< tasks have no state, so these come with the settings

  static constexpr std::array rules{atLeast("swellRange", 0),       atLeast("swellTime", 0),
                                    between("burstRadius", 0, 100), atLeast("damage", 0),
                                    atLeast("damagePerHealth", 0),  between("knockback", 0, 20),
                                    forPlayers("title", 36)};
};
KATA_STRUCT_EXTENDS(SlimeyBoySettings, CreatureSettings,
                    (title, swellRange, swellTime, burstRadius, damage, damagePerHealth, knockback,
                     flourishes));

struct SlimeyBoyMemory {
  bool burst = false;
};
KATA_STRUCT(SlimeyBoyMemory, (burst));

class SlimeyBoys {
public:
  SlimeyBoys(Context& game, Senses& senses, FightEffects& effects, Victory& victory,
             const SlimeyBoySettings& settings);

private:
  Species<SlimeyBoyMemory, SlimeyBoySettings> species_;
};

} // namespace kata::bosses
