#pragma once

#include <kata/grid.hpp>
#include <kata/problems.hpp>

namespace kata::rooms {

inline constexpr int longestSide = 1024;
/// Of its walls. Each costs a body and some art, whatever the size of the room.
inline constexpr int mostCorners = 40'000;

/// An ACCENT is floor that is drawn differently.
enum class Cell : std::uint8_t { FLOOR, WALL, ACCENT };

struct Layout {
  int width = 0;
  int height = 0;
  std::vector<Cell> cells; ///< at y * width + x

  bool contains(Tile tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
  }
  bool contains(Vec2 point) const;
  std::size_t index(Tile tile) const { return static_cast<std::size_t>(tile.y) * width + tile.x; }
  /// All outside the room is wall.
  Cell at(Tile tile) const { return contains(tile) ? cells[index(tile)] : Cell::WALL; }
  bool isWall(Tile tile) const { return at(tile) == Cell::WALL; }
  /// As `RoomGrid` holds them.
  std::vector<std::uint8_t> walls() const;
};

/// The tile at `centre`, and every other whose middle is within `radius` of it.
std::vector<Tile> tilesWithin(Vec2 centre, float radius);

/// The cell that a layout character, or its name, stands for.
std::optional<Cell> cellNamed(std::string_view text);

/// Reads the `layout` of a room: a block of text, or a list of rows. Nothing if it has mistakes,
/// which are reported.
std::optional<Layout> readLayout(Node room, Problems& problems);

} // namespace kata::rooms
