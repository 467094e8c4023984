#pragma once

#include <kata/grid.hpp>

namespace kata::physics {

struct Edge {
  Vec2 from;
  Vec2 to;
};

/// Every border between floor and wall, each straight run as one edge so that it has no seams.
std::vector<Edge> wallEdges(const Grid& grid);

/// The centre of the floor tile nearest to a point; the point itself if the room has no floor.
Vec2 nearestFloor(const Grid& grid, Vec2 point);

} // namespace kata::physics
