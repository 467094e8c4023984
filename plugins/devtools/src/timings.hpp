#pragma once

#include <kata/extensions.h>
#include <kata/name.hpp>

#include <map>
#include <span>
#include <vector>

namespace kata::devtools {

/// Each plugin's mean time a tick, over the last half second.
class Timings {
public:
  struct Cost {
    Name plugin;
    double milliseconds = 0;
  };

  /// Call it each tick with the running totals.
  void take(std::span<const KataTiming> totals);

  /// The dearest first. Empty at first.
  const std::vector<Cost>& costs() const { return costs_; }

private:
  std::map<Name, double> before_;
  std::vector<Cost> costs_;
  int ticks_ = 0;
};

} // namespace kata::devtools
