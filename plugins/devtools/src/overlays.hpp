#pragma once

#include "settings.hpp"
#include "switches.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/senses.hpp>
#include <kata/grid.hpp>
#include <kata/redrawn.hpp>

namespace kata::devtools {

/// Colliders, paths and lines of sight, drawn in the world.
class Overlays {
public:
  Overlays(Context& game, const Colors& colors);

  /// During a pause, paths and sight stay as they were in the last tick that ran.
  void draw(const Switches& switches, bool paused);

private:
  struct Sensed {
    std::vector<std::vector<Vec2>> ways;
    std::vector<TargetSought> targets;
  };

  void drawColliders();
  void drawWalls(const Grid& grid, bool upright);
  void drawSight(const TargetSought& sought, const Grid& grid);
  void ring(Entity entity, Name tag, float radius, Color color);
  void segment(Vec2 from, Vec2 to, Color color);
  void dot(Vec2 at, Color color);
  void putLoose(Shape shape);

  Bus& bus_;
  const Colors& colors_;
  Redrawn<Shape> shapes_;
  Sensed arriving_;
  Sensed sensed_;
  int loose_ = 0; ///< shapes of no entity so far in this tick
};

} // namespace kata::devtools
