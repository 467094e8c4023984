#pragma once

#include "solid.hpp"

namespace kata::physics {

/// How bodies that are close treat one another. Left to itself Box2D shares momentum, and anyone
/// could push anyone across the room.
class Crowd {
public:
  /// Shortens each body's stride so that it stops at, or slides around, those that it cannot shove.
  void giveWay(b2World& world, float shoveRatio);

private:
  /// `walker` may go `room` further along `toward`, and no more.
  struct Limit {
    Solid* walker;
    Vec2 toward;
    float room;

    float excess() const { return dot(walker->stride, toward) - room; }
  };

  void findClose(b2World& world);
  void findLimits(float shoveRatio);

  std::vector<std::pair<Solid*, Solid*>> close_;
  std::vector<Limit> limits_;
};

} // namespace kata::physics
