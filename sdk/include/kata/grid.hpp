#pragma once

#include <kata/events/rooms.hpp>
#include <kata/math.hpp>

namespace kata {

/// Tile (x, y) is centred on the point (x, y).
struct Tile {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(Tile, Tile) = default;
};
KATA_STRUCT(Tile, (x, y));

inline Tile tileAt(Vec2 point) {
  const auto nearestWhole = [](float value) {
    constexpr float limit = 1e6F; // far outside any room; also where NaN goes
    const float raised = (value > -limit ? (value < limit ? value : limit) : -limit) + 0.5F;
    const int whole = static_cast<int>(raised);
    return static_cast<float>(whole) > raised ? whole - 1 : whole; // std::floor is a call
  };
  return {nearestWhole(point.x), nearestWhole(point.y)};
}

/// Questions about a room's walls. It borrows them, so keep it no longer than the `RoomGrid`.
/// All outside the room is wall. With no room, there is no wall anywhere.
class Grid {
public:
  Grid() = default;
  /// Null stands for no room, as does a grid whose walls do not match its size.
  explicit Grid(const RoomGrid* room);

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Tile tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_;
  }
  /// For arrays of one value a tile. The tile must be in the room.
  std::size_t index(Tile tile) const { return static_cast<std::size_t>(tile.y) * width_ + tile.x; }
  bool isWall(Tile tile) const { return contains(tile) ? walls_[index(tile)] != 0 : width_ > 0; }
  bool isWall(Vec2 point) const { return isWall(tileAt(point)); }

  /// How far along the line, from 0 to 1, it first meets a wall. Touching a corner counts.
  std::optional<float> cast(Vec2 from, Vec2 to) const;
  bool sees(Vec2 from, Vec2 to) const { return !cast(from, to); }
  /// Whether a hand gets there: as `sees`, but to a thing that is set in a wall, such as a door.
  bool reaches(Vec2 from, Vec2 to) const;
  /// Whether a circle, of radius under 0.5, can go straight there.
  bool fits(Vec2 from, Vec2 to, float radius) const;

  /// The same answers, mostly at once for a line that is like the last. Keep `obstacle` between
  /// calls: it is the wall that was last in the way, and is tried first.
  bool sees(Vec2 from, Vec2 to, Tile& obstacle) const;
  bool fits(Vec2 from, Vec2 to, float radius, Tile& obstacle) const;

private:
  std::optional<float> cast(Vec2 from, Vec2 to, Tile& obstacle) const;
  bool surelyBlocks(Tile wall, Vec2 from, Vec2 to) const;

  int width_ = 0;
  int height_ = 0;
  const std::uint8_t* walls_ = nullptr;
};

} // namespace kata
