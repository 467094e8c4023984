#pragma once

#include <kata/grid.hpp>

#include <deque>
#include <map>
#include <set>

namespace kata::physics {

/// Spreads out bodies that are made in one place in one tick. Each of a heap touches all the
/// others, so its cost would be the square of their number.
class Heaps {
public:
  static constexpr int mostOnATile = 8;

  /// The place itself, or the nearest floor with room. Nothing if all that it leads to is full.
  std::optional<Vec2> placeFor(const Grid& grid, Vec2 wanted);
  void forget() { *this = {}; }

private:
  /// Outwards from one tile, as far as it has had to go.
  struct Search {
    std::deque<Tile> open;
    std::set<Tile> seen;
  };

  std::map<Tile, int> counts_;
  std::map<Tile, Search> searches_;
};

} // namespace kata::physics
