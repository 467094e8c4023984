#pragma once

#include <kata/grid.hpp>

namespace kata::display {

/// A rectangle of cells, without its right and bottom edges.
struct Cells {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// How much of one light the room's walls keep from each cell of a grid that is fixed to the world.
/// Cell (0, 0) has its top left at the world's origin, and y runs down.
///
/// Shade is handed on outward from cell to cell, which costs little and blurs a shadow more the
/// further it falls. Walls are tall, so they take light and cast shade but are never in it.
class Shadows {
public:
  static constexpr int cellsPerTile = 6;

  /// Works out the cells that are `wanted`, for a light at a place in the world.
  void cast(const Grid& room, Vec2 light, Cells wanted);
  /// From 0, in full light, to 1. The cell must be one that was wanted.
  float at(int x, int y) const { return walls_[index(x, y)] != 0 ? 0 : shade_[index(x, y)]; }

private:
  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y - area_.top) * (area_.right - area_.left) + (x - area_.left);
  }
  bool markWalls(const Grid& room);
  void sweep(Vec2 source, int stepX, int stepY);

  Cells area_;
  std::vector<std::uint8_t> walls_;
  std::vector<float> shade_;
};

} // namespace kata::display
