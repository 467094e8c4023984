#pragma once
// What the player has seen of the world, for maps. Served by `rooms`.

#include <kata/describe.hpp>

namespace kata {

/// Retained for each room that has been visited, and each room one exit away from such a one.
struct KnownRoom {
  Name tag; ///< the room's id
  Text title;
  Name region;
  int x = 0; ///< its cell on the region's map; y is north
  int y = 0;
  bool placed = false; ///< false if the room has no `map`, and so no region or cell
  bool visited = false;
  bool cleared = false;  ///< visited, and no enemies wait there
  List<Name> neighbours; ///< where its exits lead; until it is visited, only those that have been
};
KATA_STATE(KnownRoom, "knownRoom", 1,
           (tag, title, region, x, y, placed, visited, cleared, neighbours));

/// Retained for each exit of the current room, under the entity that makes its offer.
struct ExitMark {
  Entity entity;
  Name tag; ///< the exit's id, if it has one
  float x = 0;
  float y = 0;
  Name to;
  bool open = false;
};
KATA_STATE(ExitMark, "exitMark", 1, (entity, tag, x, y, to, open));

} // namespace kata
