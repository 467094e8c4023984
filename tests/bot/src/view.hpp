#pragma once

#include "settings.hpp"

#include <kata/senses.hpp>

#include <algorithm>

namespace kata::bot {

struct Disc {
  Entity entity;
  Vec2 at;
  float radius = 0;
};

/// Something that can be struck.
struct Target : Disc {
  Name kind;
  Vec2 velocity;
  bool boss = false;
};

/// The room as it stands, for one decision.
struct View {
  Disc hero;
  Name faction;
  float healthShare = 0;
  float speedFactor = 1;
  bool canDash = false;
  Grid grid;
  std::vector<Target> enemies;
  std::vector<Target> breakables; ///< urns and cracked walls
  std::vector<Disc> furniture;    ///< bodies that are not worth trying to push past
  std::vector<Disc> crowd;        ///< all other bodies
  std::vector<Disc> hazards;
  std::vector<Tile> holes; ///< sorted

  /// How many enemies have a hitbox within that distance of the hero.
  int enemiesWithin(float range) const;
  bool isHole(Tile tile) const { return std::ranges::binary_search(holes, tile); }
  /// Whether the hero's body would be clear of every wall there.
  bool fits(Vec2 at) const;
};

void declareView(Bus& bus);
/// Nothing while there is no living hero in a room.
std::optional<View> look(const Bus& bus, const Senses& senses, const Settings& settings);

} // namespace kata::bot
