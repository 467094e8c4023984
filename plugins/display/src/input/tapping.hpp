#pragma once

#include <kata/time.hpp>

#include <limits>

namespace kata::display {

/// How long one key or button has been tapped or held with no rest.
class Tapping {
public:
  /// Returns the `busyFor` of this press: 0 if the key has been up for `rest` or longer.
  int press(Ticks now, Ticks rest) {
    if (!lastUsed_ || now - *lastUsed_ >= rest) since_ = now;
    lastUsed_ = now;
    return static_cast<int>(std::min<Ticks>(now - since_, std::numeric_limits<int>::max()));
  }
  void release(Ticks now) { lastUsed_ = now; }

private:
  Ticks since_ = 0;
  std::optional<Ticks> lastUsed_;
};

} // namespace kata::display
