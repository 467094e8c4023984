#include "lookouts.hpp"

#include <algorithm>

namespace kata::enemies {

Lookouts::Lookouts(const Grid& grid, Tile prey, int berth) : prey_(prey), berth_(berth) {
  std::vector<Tile> all;
  for (int y = 0; y < grid.height(); ++y)
    for (int x = 0; x < grid.width(); ++x)
      if (const Tile tile{x, y};
          !grid.isWall(tile) && !nearPrey(tile) && grid.sees(xy(prey), xy(tile)))
        all.push_back(tile);
  std::ranges::stable_sort(all, std::greater(), [&](Tile tile) { return range(tile); });

  // The search toward a region's farthest lookout also tells who is in that region.
  for (const Tile tile : all) {
    const auto region = std::ranges::find_if(regions_, [&](const std::vector<Tile>& lookouts) {
      return waysTo(grid, lookouts.front()).distance(tile).has_value();
    });
    (region == regions_.end() ? regions_.emplace_back() : *region).push_back(tile);
  }
}

std::optional<Tile> Lookouts::choose(const Grid& grid, Vec2 preyAt, Tile from,
                                     std::optional<Tile> kept, float keepShare) {
  const std::optional<Tile> best = farthest(grid, preyAt, from);
  if (!best || !kept || kept == best) return best;
  const bool stillGood = range(*kept) >= keepShare * range(*best) &&
                         overlooks(grid, *kept, preyAt) && waysTo(grid, *kept).distance(from);
  return stillGood ? kept : best;
}

const PathField& Lookouts::waysTo(const Grid& grid, Tile goal) {
  return ways_.try_emplace(goal, grid, goal, [this](Tile tile) { return nearPrey(tile); })
      .first->second;
}

bool Lookouts::nearPrey(Tile tile) const {
  return std::abs(tile.x - prey_.x) <= berth_ && std::abs(tile.y - prey_.y) <= berth_;
}

bool Lookouts::overlooks(const Grid& grid, Tile tile, Vec2 preyAt) {
  if (preyAt != sightedAt_) sight_.clear();
  sightedAt_ = preyAt;
  const auto [known, added] = sight_.try_emplace(tile);
  if (added) known->second = !nearPrey(tile) && grid.sees(xy(tile), preyAt);
  return known->second;
}

std::optional<Tile> Lookouts::farthest(const Grid& grid, Vec2 preyAt, Tile from) {
  std::optional<Tile> best;
  // One that stands beside the prey may have a way into several regions.
  for (const std::vector<Tile>& lookouts : regions_) {
    if (!waysTo(grid, lookouts.front()).distance(from)) continue;
    const auto found =
        std::ranges::find_if(lookouts, [&](Tile tile) { return overlooks(grid, tile, preyAt); });
    if (found != lookouts.end() && (!best || range(*found) > range(*best))) best = *found;
  }
  return best;
}

} // namespace kata::enemies
