#include "chambers/floor_plan.hpp"

#include <kata/format.hpp>

#include <sstream>

namespace kata::descent {
namespace {

constexpr std::string_view optionalWalls = "1234";
constexpr std::string_view known = "#.,SDRLOu^!_1234";
constexpr std::array<Tile, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr float spawnDistance = 5.5F;
constexpr float calmDistance = 2.5F; // of traps and pits from the start, the reward and the doors
constexpr std::size_t fewestSpots = 16;
constexpr int longestSide = 128;

Tile beside(Tile tile, Tile step) {
  return {tile.x + step.x, tile.y + step.y};
}

bool isPlain(char it) {
  return it == mark::floor || it == mark::accent || it == mark::reward;
}

/// What is wrong with it and the remedy, or nothing.
std::optional<std::pair<std::string, std::string>> faultOf(const Piece& piece) {
  const FloorPlan plan = FloorPlan::atItsFullest(piece);
  if (plan.all(mark::start).size() != 1 || plan.all(mark::reward).size() != 1 ||
      plan.all(mark::door).size() != 3)
    return {
        {"a piece needs one S, one R and three D",
         "they are the start, the reward and the doors; in a map, an entry, an item and exits"}};
  std::vector<Tile> stops{plan.all(mark::start).front(), plan.all(mark::reward).front()};
  for (const Tile door : plan.all(mark::door)) stops.push_back(beside(door, {0, -1}));
  for (const Tile stop : stops) {
    if (!plan.isReachable(stop))
      return {{fmt::format("({}, {}) cannot be walked to from S when every optional part is there",
                           stop.x, stop.y),
               "clear a way to R, and to the tile south of each D"}};
    for (const char danger : {mark::floorTrap, mark::wallTrap, mark::pit})
      for (const Tile it : plan.all(danger))
        if (distance(xy(it), xy(stop)) < (stop == stops.front() ? calmDistance : 1.5F))
          return {
              {fmt::format("the '{}' at ({}, {}) is too near S, R or a door", danger, it.x, it.y),
               "keep it three tiles from S, and two from the others"}};
  }
  if (piece.use == PieceUse::FIGHT && plan.spawnSpots().size() < fewestSpots)
    return {{"there is too little room for enemies",
             fmt::format("give it {} tiles of floor that have floor all round, six or more from S",
                         fewestSpots)}};
  return std::nullopt;
}

} // namespace

FloorPlan::FloorPlan(const Piece& piece) {
  std::istringstream lines(piece.layout);
  for (std::string row; lines >> row && height() < longestSide;)
    rows_.insert(rows_.begin(), row.substr(0, longestSide));
  for (const std::string& row : rows_) width_ = std::max(width_, static_cast<int>(row.size()));
  for (std::string& row : rows_) row.resize(width_, mark::wall);
  explore();
}

FloorPlan::FloorPlan(const Piece& piece, Dice dice, float trapChance, float pitChance)
    : FloorPlan(piece) {
  const bool fixed = piece.use == PieceUse::ARENA;
  for (const char group : optionalWalls)
    replace(group, fixed || dice(int{group}).chance(0.5F) ? mark::wall : mark::floor);
  for (const char trap : {mark::floorTrap, mark::wallTrap})
    if (!fixed && !dice(int{trap}).chance(trapChance)) replace(trap, mark::floor);
  if (!fixed && !dice(int{mark::pit}).chance(pitChance)) replace(mark::pit, mark::floor);
  if (!fixed && piece.art.empty() && dice("mirror").chance(0.5F))
    for (std::string& row : rows_) std::ranges::reverse(row);
  explore();
}

char FloorPlan::at(Tile tile) const {
  const bool inside = tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height();
  return inside ? rows_[tile.y][tile.x] : mark::wall;
}

void FloorPlan::replace(char sort, char with) {
  for (std::string& row : rows_) std::ranges::replace(row, sort, with);
}

void FloorPlan::explore() {
  reached_.assign(rows_.size() * width_, false);
  for (std::vector<Tile> open = all(mark::start); !open.empty();) {
    const Tile here = open.back();
    open.pop_back();
    const char it = at(here);
    const bool passable =
        isPlain(it) || it == mark::start || it == mark::floorTrap || it == mark::wallTrap;
    if (!passable || isReachable(here)) continue;
    reached_[here.y * width_ + here.x] = true;
    for (const Tile side : sides) open.push_back(beside(here, side));
  }
}

bool FloorPlan::isReachable(Tile tile) const {
  return at(tile) != mark::wall && reached_[tile.y * width_ + tile.x];
}

std::vector<Tile> FloorPlan::all(char sort) const {
  std::vector<Tile> found;
  for (Tile it; it.y < height(); ++it.y)
    for (it.x = 0; it.x < width_; ++it.x)
      if (at(it) == sort) found.push_back(it);
  return found;
}

std::vector<Tile> FloorPlan::spawnSpots() const {
  const Vec2 start = xy(all(mark::start).at(0));
  const auto hasRoom = [this](Tile tile) {
    for (int x = -1; x <= 1; ++x)
      for (int y = -1; y <= 1; ++y)
        if (!isPlain(at(beside(tile, {x, y})))) return false;
    return true;
  };
  std::vector<Tile> spots = all(mark::floor);
  std::ranges::copy(all(mark::accent), std::back_inserter(spots));
  std::erase_if(spots, [&](Tile it) {
    return !isReachable(it) || !hasRoom(it) || distance(xy(it), start) < spawnDistance;
  });
  return spots;
}

std::string FloorPlan::text() const {
  std::string layout;
  for (Tile it{0, height() - 1}; it.y >= 0; --it.y, layout += '\n')
    for (it.x = 0; it.x < width_; ++it.x) {
      // A mark on a path does not break it.
      const auto isAccent = [&](Tile side) { return at(beside(it, side)) == mark::accent; };
      const bool onPath = at(it) != mark::floor && std::ranges::count_if(sides, isAccent) >= 2;
      layout += isWall(it)                         ? mark::wall
                : at(it) == mark::accent || onPath ? mark::accent
                                                   : mark::floor;
    }
  return layout;
}

void checkPiece(const Piece& piece, Problems& problems) {
  const Node where = piece.source.at("layout");
  const std::size_t odd = piece.layout.find_first_not_of(fmt::format("{} \r\n", known));
  if (odd != std::string::npos)
    return problems.error(where, "this layout has a character that means nothing",
                          fmt::format("use only {}", known));
  std::istringstream lines(piece.layout);
  int rows = 0;
  for (std::string row; lines >> row;)
    if (++rows > longestSide || std::ssize(row) > longestSide)
      return problems.error(
          where, fmt::format("this layout is more than {} tiles across or down", longestSide),
          "make it smaller");
  if (const auto fault = faultOf(piece)) problems.error(where, fault->first, fault->second);
}

} // namespace kata::descent
