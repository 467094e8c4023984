#include "lookouts.hpp"

#include <algorithm>
#include <utility>

namespace kata::enemies {

Lookouts::Lookouts(const Grid& grid, Tile prey, int berth) : prey_(prey), berth_(berth) {
  std::vector<Tile> all;
  // Neighbouring tiles are mostly hidden by the same wall.
  std::vector<Tile> obstacles(grid.width() + 1);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Tile tile{x, y};
      const bool flatLine = std::abs(x - prey.x) > std::abs(y - prey.y);
      Tile& obstacle = obstacles[flatLine ? 0 : x + 1];
      if (!grid.isWall(tile) && !nearPrey(tile) && grid.sees(xy(prey), xy(tile), obstacle))
        all.push_back(tile);
    }
  }
  std::ranges::stable_sort(all, std::greater(), [&](Tile tile) { return range(tile); });

  // The search toward a region's farthest lookout also tells who is in that region.
  for (const Tile tile : all) {
    const auto region = std::ranges::find_if(regions_, [&](const Region& one) {
      return one.ways->distance(tile).has_value();
    });
    if (region == regions_.end())
      regions_.push_back({{tile}, &waysTo(grid, tile)});
    else
      region->lookouts.push_back(tile);
  }
}

std::optional<Tile> Lookouts::choose(const Grid& grid, Vec2 preyAt, Tile from,
                                     std::optional<Tile> kept, float keepShare) {
  sight(grid, preyAt);
  const std::optional<Tile> best = farthest(from);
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
  const auto [known, added] = sight_.try_emplace(tile);
  if (added) known->second = !nearPrey(tile) && grid.sees(xy(tile), preyAt);
  return known->second;
}

void Lookouts::sight(const Grid& grid, Vec2 preyAt) {
  if (std::exchange(sightedAt_, preyAt) == preyAt) return;
  sight_.clear();
  for (Region& region : regions_) {
    const auto found = std::ranges::find_if(
        region.lookouts, [&](Tile tile) { return grid.sees(xy(tile), preyAt, region.obstacle); });
    region.farthest = found == region.lookouts.end() ? std::nullopt : std::optional(*found);
  }
}

std::optional<Tile> Lookouts::farthest(Tile from) const {
  std::optional<Tile> best;
  // One that stands beside the prey may have a way into several regions.
  for (const Region& region : regions_)
    if (region.farthest && (!best || range(*region.farthest) > range(*best)) &&
        region.ways->distance(from))
      best = region.farthest;
  return best;
}

} // namespace kata::enemies
