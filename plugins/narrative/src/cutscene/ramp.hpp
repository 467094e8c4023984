#pragma once

#include <kata/time.hpp>

namespace kata::narrative {

/// A number on its way to another, gently at both ends.
struct Ramp {
  float from = 0;
  float to = 0;
  Timer timer;

  float at(Ticks now) const {
    const float t = timer.progress(now);
    return std::lerp(from, to, t * t * (3 - 2 * t));
  }
  void head(float target, Ticks now, float seconds) {
    from = at(now);
    to = target;
    timer.start(now, seconds);
  }
};
KATA_STRUCT(Ramp, (from, to, timer));

} // namespace kata::narrative
