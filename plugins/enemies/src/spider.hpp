#pragma once

#include "lookouts.hpp"
#include "shot.hpp"

#include <kata/species.hpp>

namespace kata::enemies {

/// By the prey's tile and the berth. They follow from the room alone, so need not be remembered.
using Plans = std::map<std::pair<Tile, int>, Lookouts>;

struct SpiderSettings : CreatureSettings {
  float damage = 0;
  Effect effect = Effect::NONE;
  int berth = 0;
  float keepShare = 1;
  ShotSettings shot;

  Plans* plans = nullptr; ///< all Spiders share them, and tasks have no state

  static constexpr std::array rules{atLeast("damage", 0), between("berth", 0, 8),
                                    between("keepShare", 0, 1)};
};
KATA_STRUCT_EXTENDS(SpiderSettings, CreatureSettings, (damage, effect, berth, keepShare, shot));

struct SpiderMemory {
  std::optional<Tile> goal;
  BehaviourMemory shot;
};
KATA_STRUCT(SpiderMemory, (goal, shot));

class Spiders {
public:
  Spiders(Context& game, Senses& senses, SpiderSettings settings);

private:
  Plans plans_;
  Species<SpiderMemory, SpiderSettings> species_;
};

} // namespace kata::enemies
