#include <kata/grid.hpp>

#include <algorithm>
#include <limits>

namespace kata {
namespace {

int nearestWhole(float value) {
  constexpr float limit = 1e6F; // far outside any room; also where NaN goes
  return static_cast<int>(std::floor((value > -limit ? std::min(value, limit) : -limit) + 0.5F));
}

/// Where a line next crosses a tile's edge along one axis, as a share of its length.
struct Crossing {
  Crossing(float from, float to, int tile) : step(to > from ? 1 : -1) {
    if (from == to) return;
    each = 1 / std::abs(double{to} - from);
    next = std::abs(tile + step * 0.5 - from) * each;
  }

  int step;
  double each = 0;
  double next = std::numeric_limits<double>::infinity();
};

} // namespace

Tile tileAt(Vec2 point) {
  return {nearestWhole(point.x), nearestWhole(point.y)};
}

Grid::Grid(const RoomGrid* room) {
  if (!room || room->width <= 0 || room->height <= 0 ||
      room->walls.size() != static_cast<std::size_t>(room->width) * room->height)
    return;
  width_ = room->width;
  height_ = room->height;
  walls_ = room->walls.begin();
}

std::optional<float> Grid::cast(Vec2 from, Vec2 to) const {
  if (width_ == 0) return std::nullopt;
  Tile tile = tileAt(from);
  if (isWall(tile) || !isFinite(to)) return 0.0F;
  Crossing x(from.x, to.x, tile.x);
  Crossing y(from.y, to.y, tile.y);
  while (true) {
    const double at = std::min(x.next, y.next);
    if (at >= 1) return std::nullopt;
    const bool alongX = x.next <= at + 1e-9;
    const bool alongY = y.next <= at + 1e-9;
    const Tile entered{tile.x + (alongX ? x.step : 0), tile.y + (alongY ? y.step : 0)};
    if (isWall(entered) || isWall(Tile{entered.x, tile.y}) || isWall(Tile{tile.x, entered.y}))
      return static_cast<float>(at);
    tile = entered;
    if (alongX) x.next += x.each;
    if (alongY) y.next += y.each;
  }
}

bool Grid::fits(Vec2 from, Vec2 to, float radius) const {
  const Vec2 along = normalized(to - from);
  const Vec2 side = Vec2{-along.y, along.x} * radius;
  return sees(from + side, to + side) && sees(from - side, to - side);
}

} // namespace kata
