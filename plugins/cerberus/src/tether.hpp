#pragma once

#include <kata/math.hpp>

#include <algorithm>

namespace kata::cerberus {

/// The circle that the body may not leave.
struct Tether {
  Vec2 anchor;
  float radius = 0;

  /// Allows for rounding, so that a body on the edge is not put back every tick.
  bool holds(Vec2 point) const { return distance(anchor, point) <= radius + 1e-3F; }

  /// The nearest point that is not outside.
  Vec2 clamp(Vec2 point) const {
    return distance(anchor, point) <= radius ? point : anchor + normalized(point - anchor) * radius;
  }

  /// What is left of a velocity when the tether snaps tight at `point`.
  Vec2 restrain(Vec2 point, Vec2 velocity) const {
    const Vec2 outward = normalized(point - anchor);
    return velocity - outward * std::max(dot(velocity, outward), 0.0F);
  }
};

} // namespace kata::cerberus
