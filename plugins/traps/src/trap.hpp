#pragma once
// A trap's rhythm and reach. There is no bus here.

#include "settings.hpp"

#include <kata/grid.hpp>
#include <kata/time.hpp>

namespace kata::traps {

enum class Stage { REST, WARNING, STRIKE };
KATA_ENUM(Stage, (REST, WARNING, STRIKE));

struct Trap {
  Kind kind = Kind::SPIKES;
  Vec2 at;
  Direction direction = Direction::EAST;
  float length = 1; ///< of its lane, from the back edge of its tile
  Stage stage = Stage::REST;
  Ticks age = 0;     ///< in this stage; below 0 while it waits out its phase
  bool fresh = true; ///< it has not struck yet

  Vec2 way() const;
  /// Where its lane begins.
  Vec2 mouth() const { return at - way() / 2; }
  /// Whether a point is in its lane.
  bool covers(Vec2 point, float width) const;
  /// From 0 to 1 through the stage.
  float progress(const KindSettings& settings) const;
  /// One tick. Returns whether a new stage has begun.
  bool advance(const KindSettings& settings);
};
KATA_STRUCT(Trap, (kind, at, direction, length, stage, age, fresh));

/// A trap always begins at rest, so that no phase makes it strike unannounced.
Trap setTrap(Kind kind, Vec2 at, const FlamePlacement& placement, const Settings& settings,
             const Grid& grid);

} // namespace kata::traps
