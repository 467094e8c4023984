#include "walls.hpp"

namespace kata::physics {
namespace {

/// Adds the borders that run east to west, or with `upright` those that run north to south.
void addRuns(const Grid& grid, bool upright, std::vector<Edge>& edges) {
  const auto tile = [upright](int along, int across) {
    return upright ? Tile{across, along} : Tile{along, across};
  };
  const auto corner = [&](int along, int across) {
    return xy(tile(along, across)) - Vec2{0.5F, 0.5F};
  };
  const int lines = upright ? grid.width() : grid.height();
  const int span = upright ? grid.height() : grid.width();
  for (int line = 0; line <= lines; ++line) {
    int start = -1;
    for (int along = 0; along <= span; ++along) {
      const bool border = grid.isWall(tile(along, line)) != grid.isWall(tile(along, line - 1));
      if (border && start < 0) start = along;
      if (!border && start >= 0) {
        edges.push_back({corner(start, line), corner(along, line)});
        start = -1;
      }
    }
  }
}

} // namespace

std::vector<Edge> wallEdges(const Grid& grid) {
  std::vector<Edge> edges;
  addRuns(grid, false, edges);
  addRuns(grid, true, edges);
  return edges;
}

Vec2 nearestFloor(const Grid& grid, Vec2 point) {
  Vec2 nearest = point;
  float least = std::numeric_limits<float>::max();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Tile tile{x, y};
      if (grid.isWall(tile)) continue;
      if (const float away = distance(point, xy(tile)); away < least) {
        least = away;
        nearest = xy(tile);
      }
    }
  }
  return nearest;
}

} // namespace kata::physics
