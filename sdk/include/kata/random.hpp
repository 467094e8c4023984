#pragma once

#include <kata/describe.hpp>

namespace kata {

/// A seeded stream (SplitMix64) that gives the same numbers with every compiler, which the
/// standard library's distributions do not.
struct Random {
  std::int64_t state = 0;

  std::uint64_t next();
  /// From `least` up to, but not including, `most`.
  float range(float least, float most);
  /// From 0 to `count` - 1; 0 if `count` is not positive.
  int below(int count);
  bool chance(float probability) { return range(0, 1) < probability; }
};
KATA_STRUCT(Random, (state));

} // namespace kata
