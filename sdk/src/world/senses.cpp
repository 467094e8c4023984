#include <kata/senses.hpp>

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/senses.hpp>

#include <algorithm>

namespace kata {
namespace {

constexpr std::size_t mostPathFields = 16;

void tellWay(Bus& bus, Vec2 from, const std::vector<Tile>& tiles) {
  std::vector<Vec2> points{from};
  for (const Tile tile : tiles) points.push_back(xy(tile));
  bus.publish(WayFound{points});
}

} // namespace

Senses::Senses(Bus& bus) : Stats(bus), bus_(bus) {
  bus.reads<CurrentRoom, Player, Position, Fighter, UpdateHealth, Unseen>();
  bus.reads<SensesWanted>();
  bus.publishes<TargetSought, WayFound>();
  const auto forgetRoom = [this](const RoomGrid&) {
    paths_.clear();
    forgetHazards();
  };
  bus.onFirst<RoomGrid>(forgetRoom);
  bus.onWithdrawn<RoomGrid>(forgetRoom);
  bus.onFirst<Hazard>([this](const Hazard&) { forgetHazards(); });
  bus.onWithdrawn<Hazard>([this](const Hazard&) { forgetHazards(); });
}

void Senses::forgetHazards() {
  waryPaths_.clear();
  waryWalls_.reset();
}

Senses::Known& Senses::known() const {
  if (known_.round != bus_.round()) known_ = {bus_.round()};
  return known_;
}

bool Senses::watched() const {
  std::optional<bool>& wanted = known().watched;
  return wanted ? *wanted : wanted.emplace(!bus_.all<SensesWanted>().empty());
}

Entity Senses::room() const {
  const auto* room = bus_.all<CurrentRoom>().first();
  return room ? room->entity : Entity{};
}

Entity Senses::player() const {
  const auto* player = bus_.all<Player>().first();
  return player ? player->entity : Entity{};
}

Grid Senses::grid() const {
  std::optional<Grid>& grid = known().grid;
  return grid ? *grid : grid.emplace(bus_.all<RoomGrid>().first());
}

std::optional<Vec2> Senses::position(Entity entity) const {
  const auto* position = bus_.get<Position>(entity);
  return position ? std::optional(xy(*position)) : std::nullopt;
}

bool Senses::alive(Entity entity) const {
  const auto* health = bus_.get<UpdateHealth>(entity);
  return health && health->health > 0;
}

template <class Wanted>
std::vector<Neighbour> Senses::living(Wanted wanted) const {
  std::vector<Neighbour> found;
  for (const Fighter& fighter : bus_.all<Fighter>()) {
    if (!wanted(fighter)) continue;
    if (const auto at = position(fighter.entity); at && alive(fighter.entity))
      found.push_back({fighter.entity, fighter.faction, *at, fighter.radius});
  }
  return found;
}

const Neighbours& Senses::fighters() {
  std::optional<Neighbours>& all = known().fighters;
  return all ? *all : all.emplace(living([](const Fighter&) { return true; }));
}

const Neighbours& Senses::opponentsOf(Name faction) {
  const auto [entry, added] = known().opponents.try_emplace(faction.id());
  if (added)
    entry->second = Neighbours(living([&](const Fighter& one) { return one.faction != faction; }));
  return entry->second;
}

std::optional<Neighbour> Senses::nearestTarget(Vec2 from, Name faction) {
  const auto [entry, added] = known().targets.try_emplace(faction.id());
  std::vector<Neighbour>& targets = entry->second;
  if (added)
    targets = living([&](const Fighter& one) {
      return one.faction == faction && !bus_.get<Unseen>(one.entity);
    });
  if (targets.empty()) return std::nullopt;
  const Neighbour nearest = std::ranges::min(targets, {}, [&](const Neighbour& one) {
    return std::pair(distance(from, one.position), one.entity);
  });
  if (watched()) bus_.publish(TargetSought{from, nearest.position});
  return nearest;
}

Vec2 Senses::wayTo(Vec2 from, Vec2 to, float radius) {
  Tile obstacle;
  return normalized(nextStop(from, to, radius, obstacle, false).value_or(from) - from);
}

std::optional<Vec2> Senses::nextStop(Vec2 from, Vec2 to, float radius, Tile& obstacle, bool wary) {
  const Grid hazards = wary ? waryGrid() : Grid();
  wary = hazards.width() > 0;
  const Grid walls = wary ? hazards : grid();
  const float clearance = std::min(radius, 0.49F) * 0.9F; // one that touches a wall still fits
  const Tile goal = tileAt(to);
  if (tileAt(from) == goal || walls.fits(from, to, clearance, obstacle)) {
    if (watched()) bus_.publish(WayFound{{from, to}});
    return to;
  }
  if (waryPaths_.size() >= mostPathFields && !waryPaths_.contains(goal)) waryPaths_.clear();
  const PathField& field =
      wary ? waryPaths_.try_emplace(goal, walls, goal).first->second : fieldTo(goal);
  const std::optional<Tile> next = field.next(tileAt(from));
  // It stands on a hazard, or its goal does, or they bar the only way.
  if (wary && !next) return nextStop(from, to, radius, obstacle, false);
  if (watched()) tellWay(bus_, from, field.path(tileAt(from)));
  return next ? std::optional(xy(*next)) : std::nullopt;
}

Grid Senses::waryGrid() {
  const RoomGrid* room = bus_.all<RoomGrid>().first();
  const Grid walls = grid();
  if (!waryWalls_) {
    waryWalls_.emplace();
    for (const Hazard& hazard : bus_.all<Hazard>()) {
      for (const Vec2 spot : hazard.tiles) {
        if (!walls.contains(tileAt(spot))) continue;
        if (waryWalls_->empty()) waryWalls_->assign(room->walls.begin(), room->walls.end());
        (*waryWalls_)[walls.index(tileAt(spot))] = 1;
      }
    }
  }
  const RoomGrid wary{{}, walls.width(), walls.height(), *waryWalls_};
  return waryWalls_->empty() ? Grid() : Grid(&wary);
}

const PathField& Senses::fieldTo(Tile goal) {
  if (paths_.size() >= mostPathFields && !paths_.contains(goal)) paths_.clear();
  return paths_.try_emplace(goal, grid(), goal).first->second;
}

bool Senses::isReachable(Vec2 spot) {
  const Grid walls = grid();
  const std::optional<Vec2> hero = position(player());
  if (walls.isWall(spot)) return false;
  if (!hero || walls.isWall(*hero) || walls.sees(*hero, spot)) return true;
  return fieldTo(tileAt(*hero)).distance(tileAt(spot)).has_value();
}

Vec2 Senses::nearestReachable(Vec2 spot) {
  if (isReachable(spot)) return spot;
  const Grid walls = grid();
  Vec2 nearest = spot;
  float least = std::numeric_limits<float>::max();
  for (int y = 0; y < walls.height(); ++y) {
    for (int x = 0; x < walls.width(); ++x) {
      const Vec2 tile = xy(Tile{x, y});
      if (const float away = distance(spot, tile); away < least && isReachable(tile)) {
        least = away;
        nearest = tile;
      }
    }
  }
  return nearest;
}

} // namespace kata
