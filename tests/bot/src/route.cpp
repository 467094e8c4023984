#include "route.hpp"

#include <queue>

namespace kata::bot {
namespace {

constexpr float pitch = 0.5F;
constexpr float hazardToll = 12;
constexpr float breakableToll = 6;
constexpr float impassable = 1e6F;
constexpr std::size_t stepsAhead = 2;

constexpr std::array<Tile, 8> steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

Vec2 pointOf(Tile node) {
  return xy(node) * pitch;
}

bool arrived(const View& view, const Goal& goal, Vec2 at) {
  return distance(at, goal.at) <= goal.within && (!goal.inSight || view.grid.sees(at, goal.at));
}

/// A* over points half a tile apart.
class Search {
public:
  Search(const View& view, const Goal& goal)
      : view_(view), goal_(goal), width_(view.grid.width() * 2), height_(view.grid.height() * 2),
        nodes_(static_cast<std::size_t>(width_) * height_) {
    for (const Disc& hazard : view.hazards) levy(hazard.at, hazard.radius, hazardToll);
    for (const Disc& thing : view.furniture) {
      const bool breaks = std::ranges::count(view.breakables, thing.entity, &Target::entity) > 0;
      levy(thing.at, thing.radius + view.hero.radius, breaks ? breakableToll : impassable);
    }
  }

  /// From the goal back to the hero; empty if there is no way.
  std::vector<Tile> run() {
    const Tile start = tileAt(view_.hero.at / pitch);
    reach(start, start, 0);
    while (!open_.empty()) {
      const Tile here = open_.top().second;
      open_.pop();
      if (std::exchange(node(here).closed, true)) continue;
      if (here != start && arrived(view_, goal_, pointOf(here))) return wayBack(here);
      for (const Tile step : steps) {
        const Tile next{here.x + step.x, here.y + step.y};
        const bool cutsACorner =
            here != start && (!open({next.x, here.y}) || !open({here.x, next.y}));
        if (open(next) && !cutsACorner)
          reach(next, here, node(here).cost + length(xy(step)) * pitch * (1 + node(next).toll));
      }
    }
    return {};
  }

private:
  struct Node {
    float cost = impassable;
    float toll = 0;
    Tile from;
    bool closed = false;
  };

  bool contains(Tile at) const { return at.x >= 0 && at.y >= 0 && at.x < width_ && at.y < height_; }
  Node& node(Tile at) { return nodes_[static_cast<std::size_t>(at.y) * width_ + at.x]; }

  /// A point with an odd coordinate lies on the line between two tiles.
  bool open(Tile at) {
    if (!contains(at) || node(at).toll >= impassable) return false;
    for (int x = at.x / 2; x <= (at.x + 1) / 2; ++x)
      for (int y = at.y / 2; y <= (at.y + 1) / 2; ++y)
        if (view_.grid.isWall(Tile{x, y}) || view_.isHole({x, y})) return false;
    return true;
  }

  void levy(Vec2 centre, float radius, float toll) {
    const Tile low = tileAt((centre - Vec2{radius, radius}) / pitch);
    const Tile high = tileAt((centre + Vec2{radius, radius}) / pitch);
    for (Tile at = low; at.y <= high.y; ++at.y)
      for (at.x = low.x; at.x <= high.x; ++at.x)
        if (contains(at) && distance(pointOf(at), centre) < radius) node(at).toll += toll;
  }

  void reach(Tile at, Tile from, float cost) {
    if (!contains(at) || cost >= node(at).cost) return;
    node(at).cost = cost;
    node(at).from = from;
    open_.emplace(cost + distance(pointOf(at), goal_.at), at);
  }

  std::vector<Tile> wayBack(Tile at) {
    std::vector<Tile> way;
    for (; node(at).from != at; at = node(at).from) way.push_back(at);
    return way;
  }

  using Lead = std::pair<float, Tile>;

  const View& view_;
  const Goal& goal_;
  int width_;
  int height_;
  std::vector<Node> nodes_;
  std::priority_queue<Lead, std::vector<Lead>, std::greater<>> open_;
};

} // namespace

std::optional<Vec2> nextStep(const View& view, const Goal& goal) {
  if (arrived(view, goal, view.hero.at)) return view.hero.at;
  const std::vector<Tile> way = Search(view, goal).run();
  if (way.empty()) return std::nullopt;
  return pointOf(way[way.size() - std::min(way.size(), stepsAhead)]);
}

} // namespace kata::bot
