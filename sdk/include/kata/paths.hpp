#pragma once

#include <kata/grid.hpp>

#include <functional>

namespace kata {

/// The shortest way from every tile to one goal, so that a whole crowd shares one search. Steps go
/// in eight directions and never cut a wall's corner.
class PathField {
public:
  /// `avoid`, if given, names further tiles that no path passes through. A path may start on one.
  PathField(const Grid& grid, Tile goal, const std::function<bool(Tile)>& avoid = {});

  /// The length of the way, or nothing if there is none.
  std::optional<float> distance(Tile from) const;
  /// The next tile on the way; nothing at the goal, or if there is no way.
  std::optional<Tile> next(Tile from) const;
  /// The tiles after `from`, up to the goal.
  std::vector<Tile> path(Tile from) const;

private:
  /// Null if there is no way.
  const std::uint32_t* reached(Tile tile) const;

  int width_;
  int height_;
  std::vector<std::uint32_t> cells_; // the room with a rim of wall; paths.cpp has their meaning
};

} // namespace kata
