#include <kata/paths.hpp>

#include <array>
#include <limits>

namespace kata {
namespace {

constexpr std::uint32_t straightCost = 70;
constexpr std::uint32_t diagonalCost = 99; // 99/70 is the square root of 2, to four places

/// Of equally short ways, the one whose first step comes earlier here is taken.
constexpr std::array<Tile, 8> steps{
    {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

// A cell is the cost of its way times eight, plus its first step, plus one; so the lower is the
// better, and nothing betters a wall.
constexpr std::uint32_t wall = 0;
constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

constexpr std::uint32_t cellOf(std::uint32_t cost, std::uint32_t step) {
  return cost * 8 + step + 1;
}
constexpr std::uint32_t costIn(std::uint32_t cell) {
  return (cell - 1) / 8;
}

/// The tiles that steps of one cost have reached. They come in order of cost, so two of these do
/// the work of a heap.
struct Frontier {
  struct Entry {
    std::uint32_t cost;
    int index;
  };

  std::uint32_t lowest() const { return first < entries.size() ? entries[first].cost : unreached; }

  std::vector<Entry> entries;
  std::size_t first = 0;
};

} // namespace

PathField::PathField(const Grid& grid, Tile goal, const std::function<bool(Tile)>& avoid)
    : width_(grid.width()), height_(grid.height()) {
  if (!grid.contains(goal) || grid.isWall(goal)) return;
  const int row = width_ + 2;
  cells_.assign(static_cast<std::size_t>(row) * (height_ + 2), wall);
  for (int y = 0; y < height_; ++y)
    for (int x = 0; x < width_; ++x)
      cells_[(y + 1) * row + x + 1] = grid.isWall(Tile{x, y}) ? wall : unreached;

  Frontier straight;
  Frontier diagonal;
  straight.entries.reserve(cells_.size());
  diagonal.entries.reserve(cells_.size());
  const int start = (goal.y + 1) * row + goal.x + 1;
  cells_[start] = cellOf(0, 0);
  straight.entries.push_back({0, start});
  while (true) {
    Frontier& nearer = diagonal.lowest() < straight.lowest() ? diagonal : straight;
    if (nearer.lowest() == unreached) return;
    const auto [cost, at] = nearer.entries[nearer.first++];
    if (cost > costIn(cells_[at])) continue;
    if (avoid && at != start && avoid({at % row - 1, at / row - 1})) continue;
#pragma GCC unroll 8
    for (std::uint32_t i = 0; i < steps.size(); ++i) {
      const Tile step = steps[i];
      const bool slanted = step.x != 0 && step.y != 0;
      const int from = at - step.y * row - step.x;
      const std::uint32_t total = cost + (slanted ? diagonalCost : straightCost);
      const std::uint32_t known = cells_[from];
      if (cellOf(total, i) >= known) continue;
      if (slanted && (cells_[at - step.x] == wall || cells_[at - step.y * row] == wall)) continue;
      cells_[from] = cellOf(total, i);
      if (total < costIn(known)) (slanted ? diagonal : straight).entries.push_back({total, from});
    }
  }
}

const std::uint32_t* PathField::reached(Tile tile) const {
  if (cells_.empty() || tile.x < 0 || tile.y < 0 || tile.x >= width_ || tile.y >= height_)
    return nullptr;
  const std::uint32_t& cell = cells_[(tile.y + 1) * (width_ + 2) + tile.x + 1];
  return cell == wall || cell == unreached ? nullptr : &cell;
}

std::optional<float> PathField::distance(Tile from) const {
  const std::uint32_t* cell = reached(from);
  return cell ? std::optional(static_cast<float>(costIn(*cell)) / straightCost) : std::nullopt;
}

std::optional<Tile> PathField::next(Tile from) const {
  const std::uint32_t* cell = reached(from);
  if (!cell || costIn(*cell) == 0) return std::nullopt;
  const Tile step = steps[(*cell - 1) % 8];
  return Tile{from.x + step.x, from.y + step.y};
}

std::vector<Tile> PathField::path(Tile from) const {
  std::vector<Tile> tiles;
  for (auto tile = next(from); tile; tile = next(*tile)) tiles.push_back(*tile);
  return tiles;
}

} // namespace kata
