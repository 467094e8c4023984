#pragma once

#include "settings.hpp"

#include <kata/spawns.hpp>

namespace kata::traps {

struct Footing {
  std::optional<Vec2> last; ///< where it last stood well clear of the edge
  Timer climb;
  Timer thrown; ///< a blow's push is carrying it
};
KATA_STRUCT(Footing, (last, climb, thrown));

/// Holes in the floor. Whoever falls in is hurt, and is put back where they last stood.
class Pits {
public:
  Pits(Context& game, Senses& senses, const PitSettings& settings);

  void check();
  void spawn(const SpawnEntity& request);
  void resolve(Ticks now);
  void settle();
  void forget(Entity entity);
  void removeAll();

private:
  bool isPit(Tile tile) const { return std::ranges::binary_search(tiles_, tile); }
  bool isNearPit(Vec2 at) const;
  bool isAloft(Entity entity) const;
  bool haltsAtTheBrink(Entity who, Vec2 from) const;
  Vec2 nearestFloor(Vec2 at) const;
  void fall(Entity who, Vec2 at, Footing& footing, Ticks now);
  void survey();
  void draw(Entity entity, const std::vector<Tile>& tiles);

  Context& game_;
  Bus& bus_;
  Senses& senses_;
  const PitSettings& settings_;
  std::map<Entity, std::vector<Tile>> pits_;
  std::vector<Tile> tiles_; ///< of them all, sorted
  std::map<Entity, Footing> footings_;
  Ticks now_ = 0;
  bool drawn_ = false;
};

} // namespace kata::traps
