#pragma once

#include <kata/context.hpp>

namespace kata::detail {

/// What a plugin has passed to `checkSpawns`, by kind.
struct SpawnChecks {
  struct OfKind {
    std::vector<std::function<void(Node)>> checks;
    bool varied = false; ///< its `Variants` call them
  };

  explicit SpawnChecks(Context&) {}

  std::map<Name, OfKind> kinds;
};

} // namespace kata::detail
