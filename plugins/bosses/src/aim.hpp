#pragma once
// Where the Demon jumps and where it breathes.

#include "demon_settings.hpp"

#include <kata/grid.hpp>

namespace kata::bosses {

/// Whether a circle of any size lies wholly on the floor.
bool standsClear(const Grid& grid, Vec2 centre, float radius);

/// Of the spots `reach` away that it can see and stand on, the nearest to `target`; `from` if there
/// is none.
Vec2 landingSpot(const Grid& grid, Vec2 from, Vec2 target, float reach, float radius);

/// The flight of one fireball.
struct Lane {
  Vec2 from;
  float angle = 0;
  float length = 0; ///< to the first wall, or the end of its range
};
KATA_STRUCT(Lane, (from, angle, length));

/// Deals `count` fireballs among the targets in turn. Each one's first flies straight at it, and
/// the rest fan out to either side. They start at the edge of a body of `radius` at `from`.
std::vector<Lane> fan(const Grid& grid, Vec2 from, float radius, const std::vector<Vec2>& targets,
                      int count, const BreathSettings& settings);

} // namespace kata::bosses
