#include "heaps.hpp"

namespace kata::physics {

std::optional<Vec2> Heaps::placeFor(const Grid& grid, Vec2 wanted) {
  constexpr std::array<Vec2, 2> corners{{{-0.2F, -0.2F}, {0.2F, 0.2F}}};
  const Tile own = tileAt(wanted);
  if (counts_[own] < mostOnATile) {
    ++counts_[own];
    return wanted;
  }
  auto& [open, seen] = searches_[own];
  if (seen.insert(own).second) open.push_back(own);
  for (; !open.empty(); open.pop_front()) {
    const Tile tile = open.front();
    if (int& count = counts_[tile]; count < std::ssize(corners)) return xy(tile) + corners[count++];
    for (const Tile step : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}})
      if (const Tile next{tile.x + step.x, tile.y + step.y};
          !grid.isWall(next) && seen.insert(next).second)
        open.push_back(next);
  }
  return std::nullopt;
}

} // namespace kata::physics
