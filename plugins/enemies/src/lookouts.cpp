#include "lookouts.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace kata::enemies {

Lookouts::Lookouts(const Grid& grid, Tile prey, int berth) : prey_(prey), berth_(berth) {
  if (!grid.contains(prey)) return;
  for (int y = 0; y < grid.height(); ++y) {
    untried_.push_back({{-prey.x, y - prey.y}});
    if (const int east = grid.width() - 1 - prey.x; east > 0)
      untried_.push_back({{east, y - prey.y}});
  }
  std::ranges::make_heap(untried_, std::less());
}

bool Lookouts::HalfRow::operator<(const HalfRow& other) const {
  const auto rank = [](Tile at) { return std::tuple(at.x * at.x + at.y * at.y, -at.y, -at.x); };
  return rank(offset) < rank(other.offset);
}

bool Lookouts::discover(const Grid& grid) {
  while (!untried_.empty()) {
    std::ranges::pop_heap(untried_, std::less());
    HalfRow& row = untried_.back();
    const Tile tile{prey_.x + row.offset.x, prey_.y + row.offset.y};
    const bool found =
        !grid.isWall(tile) && !nearPrey(tile) && grid.sees(xy(prey_), xy(tile), row.obstacle);
    if (row.offset.x == 0 || row.offset.x == 1) {
      untried_.pop_back();
    } else {
      row.offset.x += row.offset.x < 0 ? 1 : -1;
      std::ranges::push_heap(untried_, std::less());
    }
    if (!found) continue;
    add(grid, tile);
    return true;
  }
  return false;
}

// The search toward a region's farthest lookout also tells who is in that region.
void Lookouts::add(const Grid& grid, Tile lookout) {
  const auto known = std::ranges::find_if(
      regions_, [&](const Region& one) { return one.ways->distance(lookout).has_value(); });
  Region& region =
      known == regions_.end() ? regions_.emplace_back(Region{&waysTo(grid, lookout)}) : *known;
  region.lookouts.push_back(lookout);
  if (!region.farthest && grid.sees(xy(lookout), *sightedAt_, region.obstacle))
    region.farthest = lookout;
}

std::optional<Tile> Lookouts::choose(const Grid& grid, Vec2 preyAt, Tile from,
                                     std::optional<Tile> kept, float keepShare) {
  sight(grid, preyAt);
  std::optional<Tile> best = farthest(from);
  while (!best && discover(grid)) best = farthest(from);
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
