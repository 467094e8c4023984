#pragma once

#include <kata/describe.hpp>

#include <algorithm>
#include <cmath>

namespace kata {

using Ticks = std::int64_t;

inline constexpr int ticksPerSecond = 60;
inline constexpr float tickSeconds = 1.0F / ticksPerSecond;

/// The nearest whole number of ticks. Counting in ticks keeps timings exact.
inline Ticks toTicks(float seconds) {
  return seconds > 0 ? std::llround(std::min(seconds, 1e9F) * ticksPerSecond) : 0;
}
constexpr float toSeconds(Ticks ticks) {
  return static_cast<float>(ticks) / ticksPerSecond;
}

/// A wind-up, a cooldown or any other stretch of time, as plain data. `now` is a clock of your
/// choosing, such as `Think::now`. A timer that was never started is done.
struct Timer {
  Ticks from = 0;
  Ticks until = 0;

  void start(Ticks now, float seconds) { *this = {now, now + toTicks(seconds)}; }
  void cancel() { *this = {}; }
  bool running(Ticks now) const { return now < until; }
  bool done(Ticks now) const { return !running(now); }
  float secondsLeft(Ticks now) const { return running(now) ? toSeconds(until - now) : 0; }
  /// From 0 at the start to 1 when done.
  float progress(Ticks now) const {
    return running(now) ? toSeconds(now - from) / toSeconds(until - from) : 1;
  }
};
KATA_STRUCT(Timer, (from, until));

} // namespace kata
