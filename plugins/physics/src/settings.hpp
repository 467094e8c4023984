#pragma once

#include <kata/describe.hpp>

namespace kata::physics {

struct Settings {
  float maxSpeed = 0;
  float pushTime = 0;
  float maxPush = 0;
  float shoveRatio = 0;
  int velocityIterations = 0;
  int positionIterations = 0;

  // Box2D moves nothing more than 2 units a step.
  static constexpr std::array rules{
      between("maxSpeed", 1, 120),          between("pushTime", 0.01, 5),
      between("maxPush", 0, 100),           atLeast("shoveRatio", 1),
      between("velocityIterations", 1, 50), between("positionIterations", 1, 50)};
};
KATA_STRUCT(Settings,
            (maxSpeed, pushTime, maxPush, shoveRatio, velocityIterations, positionIterations));

} // namespace kata::physics
