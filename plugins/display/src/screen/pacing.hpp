#pragma once

#include <algorithm>
#include <chrono>

namespace kata::display {

/// When the next frame is due.
class Pacing {
public:
  using Clock = std::chrono::steady_clock;

  /// `limit` is the most frames a second, and `monitor` its own rate. Either is 0 if there is none.
  Pacing(double limit, double monitor, bool synced)
      : period_(periodAt(limit > 0     ? limit
                         : monitor > 0 ? monitor
                                       : usualRate)),
        synced_(synced && monitor > 0 && (limit == 0 || limit >= monitor)) {}

  /// Vertical sync keeps the time for a frame that was `presented`, and a sleep as long as its own
  /// would miss a refresh now and then. The shorter one is for a driver that only claims to sync.
  /// A late frame is not made up for by hurrying the next ones.
  Clock::time_point next(Clock::time_point now, bool presented, bool resting) {
    constexpr Clock::duration doze = std::chrono::milliseconds(50); // shorter than a tap on a pad
    const Clock::duration wait = resting                ? std::max(period_, doze)
                                 : synced_ && presented ? period_ * 3 / 4
                                                        : period_;
    return due_ = std::max(due_ + wait, now);
  }

private:
  static constexpr double usualRate = 60;
  static Clock::duration periodAt(double rate) {
    return std::chrono::duration_cast<Clock::duration>(
        std::chrono::duration<double>(1 / std::max(rate, 10.0)));
  }

  Clock::duration period_;
  bool synced_;
  Clock::time_point due_;
};

} // namespace kata::display
