#pragma once

#include <kata/behaviours.hpp>

namespace kata::enemies {

/// A kind's `shot`. plugin.yaml gives the values and explains them.
struct ShotSettings {
  float wakeTime = 0;
  float windup = 0;
  float pointer = 0;
  float followThrough = 0;
  float cooldown = 0;
  float speed = 1;
  float range = 1;
  float radius = 0;
  float knockback = 0;
  ProjectileLook look;

  /// One shot at a time, straight at a target that is in sight and within `attackRange`.
  behaviours::Shoot fired(float attackRange, float damage, Effect effect) const {
    return {.range = attackRange,
            .windup = windup,
            .pointer = pointer,
            .followThrough = followThrough,
            .cooldown = cooldown,
            .wakeTime = wakeTime,
            .speed = speed,
            .flight = range,
            .radius = radius,
            .damage = damage,
            .knockback = knockback,
            .effect = effect,
            .look = look};
  }

  static constexpr std::array rules{
      atLeast("wakeTime", 0),      atLeast("windup", 0),    atLeast("pointer", 0),
      atLeast("followThrough", 0), atLeast("cooldown", 0),  between("speed", 0.1, 100),
      between("range", 0.1, 1000), between("radius", 0, 8), between("knockback", 0, 20)};
};
KATA_STRUCT(ShotSettings, (wakeTime, windup, pointer, followThrough, cooldown, speed, range, radius,
                           knockback, look));

} // namespace kata::enemies
