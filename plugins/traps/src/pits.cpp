#include "pits.hpp"

#include <kata/atlas.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/senses.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/paths.hpp>

namespace kata::traps {
namespace {

constexpr float brink = 0.4F; // nobody is put back nearer to the edge than this
constexpr float underMarks = -14;
constexpr float pushTime = 0.5F;
const Name dashTag = "dash";

struct Edge {
  const char* animation;
  Tile beyond;
};
constexpr std::array<Edge, 3> edges{{{"edge_w", {-1, 0}}, {"edge_e", {1, 0}}, {"edge_s", {0, -1}}}};

} // namespace

Pits::Pits(Context& game, Senses& senses, const PitSettings& settings)
    : game_(game), bus_(game.bus), senses_(senses), settings_(settings) {
  bus_.publishes<EntityKind, Position, Hazard, DealDamage, ApplyModifier, MoveEntity>();
  bus_.publishes<Sprite, PlayAnimation, PlaySound, RemoveEntity>();
  bus_.reads<Invulnerable, Fighter>();
  bus_.on<PushEntity>([this](const PushEntity& e) {
    if (const auto pushed = footings_.find(e.entity); pushed != footings_.end())
      pushed->second.thrown.start(now_, pushTime);
  });
  game.memory.transient("pitsSeenAt", now_);
  game.memory.transient("pits", pits_);
  game.memory.transient("pitTiles", tiles_);
  game.memory.transient("footings", footings_);
}

void Pits::check() {
  checkSpawns(game_, "pit", [this](Node with) { game_.content.read<PitPlacement>(with); });
  Images(game_).checkAll(game_.settingsNode()["pit"].at("image"), settings_.image,
                         {"deep", "wall", "edge_w", "edge_e", "edge_s", "fall"});
}

void Pits::spawn(const SpawnEntity& request) {
  if (pits_.contains(request.entity) || !adoptSpawn(bus_, senses_, request)) return;
  const auto size = game_.content.read<PitPlacement>(request.with).value_or(PitPlacement{});
  const Tile corner = tileAt(xy(request));
  std::vector<Tile>& tiles = pits_[request.entity];
  std::vector<Vec2> centres;
  for (Tile at = corner; at.y < corner.y + size.height; ++at.y) {
    for (at.x = corner.x; at.x < corner.x + size.width; ++at.x) {
      if (senses_.grid().isWall(at) || isPit(at)) continue;
      tiles.push_back(at);
      centres.push_back(xy(at));
    }
  }
  bus_.retain(Position{request.entity, xy(corner).x, xy(corner).y});
  bus_.retain(Hazard{request.entity, centres});
  survey();
}

/// Pits that touch are drawn as one.
void Pits::survey() {
  tiles_.clear();
  for (const auto& [entity, tiles] : pits_) tiles_.insert(tiles_.end(), tiles.begin(), tiles.end());
  std::ranges::sort(tiles_);
  drawn_ = false;
}

void Pits::draw(Entity entity, const std::vector<Tile>& tiles) {
  const Vec2 origin = senses_.position(entity).value_or(Vec2{});
  for (const Tile tile : tiles) {
    Sprite sprite{.entity = entity,
                  .tag = fmt::format("{},{}", tile.x, tile.y),
                  .image = settings_.image,
                  .animation = isPit({tile.x, tile.y + 1}) ? "deep" : "wall",
                  .fps = 0,
                  .frame = std::abs(tile.x * 7 + tile.y * 11),
                  .x = xy(tile).x - origin.x,
                  .y = xy(tile).y - origin.y,
                  .layer = Layer::FLOOR,
                  .depth = underMarks};
    bus_.retain(sprite);
    sprite.depth += 0.1F;
    for (const auto& [animation, beyond] : edges) {
      sprite.tag = fmt::format("{},{} {}", tile.x, tile.y, animation);
      sprite.animation = animation;
      if (isPit({tile.x + beyond.x, tile.y + beyond.y}))
        bus_.withdraw<Sprite>(entity, sprite.tag);
      else
        bus_.retain(sprite);
    }
  }
}

void Pits::settle() {
  if (std::exchange(drawn_, true)) return;
  for (const auto& [entity, tiles] : pits_) draw(entity, tiles);
}

bool Pits::isNearPit(Vec2 at) const {
  for (const float x : {-brink, brink})
    for (const float y : {-brink, brink})
      if (isPit(tileAt(at + Vec2{x, y}))) return true;
  return false;
}

/// A creature that cannot be hurt is away, as in a burrow. The player may only be protected.
bool Pits::isAloft(Entity entity) const {
  const bool away = entity == senses_.player() ? bus_.get<Invulnerable>(entity, dashTag) != nullptr
                                               : bus_.get<Invulnerable>(entity) != nullptr;
  return away || senses_.value(entity, flying, 0) > 0;
}

void Pits::resolve(Ticks now) {
  now_ = now;
  if (tiles_.empty()) return;
  for (const Fighter& fighter : bus_.all<Fighter>()) {
    const auto at = senses_.position(fighter.entity);
    if (!at || !senses_.alive(fighter.entity)) continue;
    Footing& footing = footings_[fighter.entity];
    if (!isNearPit(*at))
      footing.last = at;
    else if (isPit(tileAt(*at)) && !isAloft(fighter.entity))
      fall(fighter.entity, *at, footing, now);
  }
}

/// With no way round, even a wary creature makes straight for the player, who could otherwise win
/// by standing on the far side.
bool Pits::haltsAtTheBrink(Entity who, Vec2 from) const {
  const auto player = senses_.position(senses_.player());
  if (who == senses_.player() || !player || footings_.at(who).thrown.running(now_) ||
      length(bus_.get<Position>(who)->velocity) > settings_.haltingSpeed)
    return false;
  const PathField ways(senses_.grid(), tileAt(*player), [this](Tile it) { return isPit(it); });
  return !ways.distance(tileAt(from));
}

Vec2 Pits::nearestFloor(Vec2 at) const {
  const Grid grid = senses_.grid();
  std::optional<Vec2> best;
  for (Tile it; it.y < grid.height(); ++it.y)
    for (it.x = 0; it.x < grid.width(); ++it.x)
      if (!grid.isWall(it) && !isPit(it) && (!best || distance(xy(it), at) < distance(*best, at)))
        best = xy(it);
  return best.value_or(at);
}

void Pits::fall(Entity who, Vec2 at, Footing& footing, Ticks now) {
  if (!footing.last) footing.last = nearestFloor(at);
  bus_.publish(MoveEntity{who, footing.last->x, footing.last->y});
  if (footing.climb.running(now) || haltsAtTheBrink(who, *footing.last)) return;
  footing.climb.start(now, settings_.climbTime);
  bus_.publish(
      DealDamage{.target = who,
                 .amount = who == senses_.player() ? settings_.damage : settings_.creatureDamage,
                 .via = "trap"});
  bus_.publish(ApplyModifier{who, "climbing", Stat::MOVE_SPEED, 0, settings_.climbTime});
  bus_.publish(PlayAnimation{settings_.image, "fall", at.x, at.y, settings_.climbTime});
  if (settings_.sound) bus_.publish(PlaySound{settings_.sound, who});
}

void Pits::forget(Entity entity) {
  footings_.erase(entity);
  if (pits_.erase(entity) == 0) return;
  footings_.clear(); // the player's would be of the room that it has left
  survey();
}

void Pits::removeAll() {
  for (const auto& [entity, tiles] : pits_) bus_.remove(entity);
  pits_.clear();
  footings_.clear();
  survey();
}

} // namespace kata::traps
