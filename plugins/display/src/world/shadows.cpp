#include "world/shadows.hpp"

#include <algorithm>

namespace kata::display {
namespace {

constexpr float cellsPerUnit = Shadows::cellsPerTile;
/// The shade that one cell of wall adds. Light that only clips a corner is dimmed, not stopped.
constexpr float density = 0.6F;

/// A torch hangs on a wall, and shines from just off its face. The south face is the one in view.
Vec2 outOfWall(const Grid& room, Vec2 light) {
  const Tile tile = tileAt(light);
  if (!room.isWall(tile)) return light;
  constexpr float clear = 0.75F;
  for (const Tile step : {Tile{0, -1}, Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}})
    if (!room.isWall(Tile{tile.x + step.x, tile.y + step.y})) return xy(tile) + xy(step) * clear;
  return light;
}

int tileOf(int cell) {
  return static_cast<int>(std::floor((static_cast<float>(cell) + 0.5F) / cellsPerUnit + 0.5F));
}

} // namespace

void Shadows::cast(const Grid& room, Vec2 light, Cells wanted) {
  const Vec2 from = outOfWall(room, light);
  const Vec2 source{from.x * cellsPerUnit - 0.5F, -from.y * cellsPerUnit - 0.5F};
  const auto x = static_cast<int>(std::floor(source.x));
  const auto y = static_cast<int>(std::floor(source.y));
  area_ = {std::min(wanted.left, x), std::min(wanted.top, y), std::max(wanted.right, x + 2),
           std::max(wanted.bottom, y + 2)};
  const std::size_t count = index(area_.left, area_.bottom);
  walls_.assign(count, 0);
  shade_.assign(count, 0);
  // What glows from deep inside a wall is a window or a vein of fire, and casts nothing.
  if (room.isWall(from) || !markWalls(room)) return;
  for (const int stepY : {-1, 1})
    for (const int stepX : {-1, 1}) sweep(source, stepX, stepY);
}

bool Shadows::markWalls(const Grid& room) {
  constexpr int half = cellsPerTile / 2;
  bool any = false;
  for (int row = tileOf(area_.top); row <= tileOf(area_.bottom - 1); ++row)
    for (int column = tileOf(area_.left); column <= tileOf(area_.right - 1); ++column) {
      if (!room.isWall(Tile{column, -row})) continue;
      any = true;
      const int left = std::max(column * cellsPerTile - half, area_.left);
      const int right = std::min(column * cellsPerTile + half, area_.right);
      const int bottom = std::min(row * cellsPerTile + half, area_.bottom);
      for (int y = std::max(row * cellsPerTile - half, area_.top); y < bottom; ++y)
        std::fill_n(&walls_[index(left, y)], right - left, 1);
    }
  return any;
}

// A cell takes its shade from the two neighbours between which the line to the light passes.
void Shadows::sweep(Vec2 source, int stepX, int stepY) {
  const int firstX = static_cast<int>(std::floor(source.x)) + (stepX > 0 ? 1 : 0);
  const int firstY = static_cast<int>(std::floor(source.y)) + (stepY > 0 ? 1 : 0);
  for (int y = firstY; y >= area_.top && y < area_.bottom; y += stepY) {
    float* row = &shade_[index(firstX, y)];
    const float* inner = y == firstY ? row : &shade_[index(firstX, y - stepY)];
    const std::uint8_t* walls = &walls_[index(firstX, y)];
    const float down = y == firstY ? 0 : std::abs(static_cast<float>(y) - source.y);
    row[0] = y == firstY ? 0 : std::min(inner[0] + density * static_cast<float>(walls[0]), 1.0F);
    for (int i = stepX; firstX + i >= area_.left && firstX + i < area_.right; i += stepX) {
      const float across = std::abs(static_cast<float>(firstX + i) - source.x);
      const float straight = across > down ? row[i - stepX] : inner[i];
      const float slope = std::min(across, down) / std::max(across, down);
      const float handed = straight + (inner[i - stepX] - straight) * slope;
      // Dropping the faintest shade keeps the numbers from decaying into slow denormals.
      const float shade = std::min(handed + density * static_cast<float>(walls[i]), 1.0F);
      row[i] = shade < 1e-3F ? 0 : shade;
    }
  }
}

} // namespace kata::display
