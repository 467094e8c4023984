#include <kata/paths.hpp>

#include <queue>

namespace kata {
namespace {

constexpr int straightCost = 70;
constexpr int diagonalCost = 99; // 99/70 is the square root of 2, to four places

constexpr std::array<Tile, 8> steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

} // namespace

PathField::PathField(const Grid& grid, Tile goal, const std::function<bool(Tile)>& avoid)
    : width_(grid.width()), height_(grid.height()),
      cells_(static_cast<std::size_t>(width_) * height_) {
  if (!grid.contains(goal) || grid.isWall(goal)) return;
  using Reached = std::pair<int, Tile>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
  cells_[grid.index(goal)] = {0, goal};
  open.emplace(0, goal);
  while (!open.empty()) {
    const auto [cost, tile] = open.top();
    open.pop();
    if (cost > cells_[grid.index(tile)].cost || (tile != goal && avoid && avoid(tile))) continue;
    for (const Tile step : steps) {
      const Tile from{tile.x + step.x, tile.y + step.y};
      if (grid.isWall(from) || grid.isWall(Tile{from.x, tile.y}) ||
          grid.isWall(Tile{tile.x, from.y}))
        continue;
      const int total = cost + (step.x != 0 && step.y != 0 ? diagonalCost : straightCost);
      Cell& cell = cells_[grid.index(from)];
      if (cell.cost >= 0 && cell.cost <= total) continue;
      cell = {total, tile};
      open.emplace(total, from);
    }
  }
}

const PathField::Cell* PathField::reached(Tile tile) const {
  if (tile.x < 0 || tile.y < 0 || tile.x >= width_ || tile.y >= height_) return nullptr;
  const Cell& cell = cells_[static_cast<std::size_t>(tile.y) * width_ + tile.x];
  return cell.cost >= 0 ? &cell : nullptr;
}

std::optional<float> PathField::distance(Tile from) const {
  const Cell* cell = reached(from);
  return cell ? std::optional(static_cast<float>(cell->cost) / straightCost) : std::nullopt;
}

std::optional<Tile> PathField::next(Tile from) const {
  const Cell* cell = reached(from);
  return cell && cell->cost > 0 ? std::optional(cell->next) : std::nullopt;
}

std::vector<Tile> PathField::path(Tile from) const {
  std::vector<Tile> tiles;
  for (auto tile = next(from); tile; tile = next(*tile)) tiles.push_back(*tile);
  return tiles;
}

} // namespace kata
