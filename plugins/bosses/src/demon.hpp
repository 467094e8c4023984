#pragma once

#include "aim.hpp"
#include "demon_mind.hpp"

#include <kata/variants.hpp>

namespace kata::bosses {

/// All that is remembered about one Demon.
struct Demon {
  Entity entity;
  Variety variety;
  Entity floor; ///< a child with no position, so that its warnings stay put in the room
  DemonMind mind;
  Vec2 position;
  Vec2 takeOff;
  Vec2 landing;
  Breath breath;
  Breath drawn; ///< the breath under way
  std::vector<Lane> lanes;

  bool facingLeft = false;
  float height = 0;
  int warnings = 0; ///< how many shapes are on the floor
};
KATA_STRUCT(Demon, (entity, variety, floor, mind, position, takeOff, landing, breath, drawn, lanes,
                    facingLeft, height, warnings));

} // namespace kata::bosses
