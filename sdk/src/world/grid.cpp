#include <kata/grid.hpp>

#include <algorithm>
#include <limits>

namespace kata {
namespace {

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

Grid::Grid(const RoomGrid* room) {
  if (!room || room->width <= 0 || room->height <= 0 ||
      room->walls.size() != static_cast<std::size_t>(room->width) * room->height)
    return;
  width_ = room->width;
  height_ = room->height;
  walls_ = room->walls.begin();
}

std::optional<float> Grid::cast(Vec2 from, Vec2 to) const {
  Tile obstacle;
  return cast(from, to, obstacle);
}

std::optional<float> Grid::cast(Vec2 from, Vec2 to, Tile& obstacle) const {
  if (width_ == 0) return std::nullopt;
  Tile tile = tileAt(from);
  if (isWall(tile) || !isFinite(to)) return 0.0F;
  if (tileAt(to) == tile) return std::nullopt; // as with most steps of a shot
  Crossing x(from.x, to.x, tile.x);
  Crossing y(from.y, to.y, tile.y);
  while (true) {
    const double at = std::min(x.next, y.next);
    if (at >= 1) return std::nullopt;
    const bool alongX = x.next <= at + 1e-9;
    const bool alongY = y.next <= at + 1e-9;
    const Tile entered{tile.x + (alongX ? x.step : 0), tile.y + (alongY ? y.step : 0)};
    const bool pinched =
        alongX && alongY && (isWall(Tile{entered.x, tile.y}) || isWall(Tile{tile.x, entered.y}));
    if (pinched || isWall(entered)) {
      obstacle = entered;
      return static_cast<float>(at);
    }
    tile = entered;
    if (alongX) x.next += x.each;
    if (alongY) y.next += y.each;
  }
}

bool Grid::reaches(Vec2 from, Vec2 to) const {
  constexpr float stride = 0.125F;
  constexpr float deepest = 32;
  const std::optional<float> hit = cast(from, to);
  if (!hit) return true;
  const Vec2 surface = lerp(from, to, *hit);
  const float depth = distance(surface, to);
  if (!isWall(to) || !(depth <= deepest)) return false;
  const int steps = static_cast<int>(depth / stride);
  for (int step = 1; step < steps; ++step)
    if (!isWall(lerp(surface, to, static_cast<float>(step) / static_cast<float>(steps))))
      return false;
  return true;
}

/// Whether the line runs through the tile with room to spare, so that no rounding could say no.
bool Grid::surelyBlocks(Tile wall, Vec2 from, Vec2 to) const {
  const Vec2 line = to - from;
  const Vec2 offset = xy(wall) - from;
  const float girth = std::abs(line.x) + std::abs(line.y); // the tile's width, times the length
  const float along = dot(offset, line);
  return std::abs(offset.x * line.y - offset.y * line.x) < 0.49F * girth && along > girth &&
         along < dot(line, line) - girth && isWall(wall);
}

bool Grid::sees(Vec2 from, Vec2 to, Tile& obstacle) const {
  return !surelyBlocks(obstacle, from, to) && !cast(from, to, obstacle);
}

bool Grid::fits(Vec2 from, Vec2 to, float radius) const {
  Tile obstacle;
  return fits(from, to, radius, obstacle);
}

bool Grid::fits(Vec2 from, Vec2 to, float radius, Tile& obstacle) const {
  const Vec2 along = normalized(to - from);
  const Vec2 side = Vec2{-along.y, along.x} * radius;
  return !surelyBlocks(obstacle, from - side, to - side) &&
         sees(from + side, to + side, obstacle) && !cast(from - side, to - side, obstacle);
}

} // namespace kata
