#pragma once

#include "lookouts.hpp"
#include "shot.hpp"

namespace kata::enemies {

struct SpiderSettings : CreatureSettings {
  float damage = 0;
  int berth = 0;
  float keepShare = 1;
  ShotSettings shot;

  static constexpr std::array rules{atLeast("damage", 0), between("berth", 0, 8),
                                    between("keepShare", 0, 1)};
};
KATA_STRUCT_EXTENDS(SpiderSettings, CreatureSettings, (damage, berth, keepShare, shot));

struct SpiderMemory {
  std::optional<Tile> goal;
  ShotMemory shot;
};
KATA_STRUCT(SpiderMemory, (goal, shot));

/// What all Spiders have in common.
struct Nest : SpiderSettings {
  /// By the prey's tile. They follow from the room alone, so they need not be remembered.
  std::map<Tile, Lookouts>& plans;
};

class Spiders {
public:
  Spiders(Context& game, Senses& senses, const SpiderSettings& settings);

private:
  std::map<Tile, Lookouts> plans_;
  Species<SpiderMemory, Nest> species_;
};

} // namespace kata::enemies
