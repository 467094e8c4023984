#include "vessels.hpp"

#include <breakables/events.hpp>
#include <kata/areas.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/spawns.hpp>

namespace kata::breakables {
namespace {

constexpr float sparkLift = 0.3F;

/// How near the line from `from` to `to` comes to a point.
float nearest(Vec2 from, Vec2 to, Vec2 point) {
  const Vec2 way = normalized(to - from);
  return distance(point, from + way * std::clamp(dot(point - from, way), 0.0F, distance(from, to)));
}

} // namespace

Vessels::Vessels(Context& game, const Settings& settings)
    : game_(game), bus_(game.bus), settings_(settings), senses_(game.bus) {
  bus_.publishes<EntityKind, Position, Body, Offer, DropLoot, UrnSmashed, ChestOpened, Checkpoint,
                 RemoveEntity>();
  bus_.publishes<Sprite, Light, EmitParticles, PlaySound, ShowStatus>();
  bus_.reads<Projectile, RoomHold>();
  game.memory.transient("vessels", vessels_);
  game.memory.saved(plunder_);
}

void Vessels::spawn(const SpawnEntity& request) {
  const KindSettings* kind = settings_.of(request.kind);
  if (!kind || vessels_.contains(request.entity) || !adoptSpawn(bus_, senses_, request)) return;
  const Name loot = game_.content.read<Placement>(request.with).value_or(Placement{}).loot;
  const auto* room = bus_.all<CurrentRoom>().first();
  Vessel& vessel =
      vessels_[request.entity] = {.kind = request.kind,
                                  .at = xy(request),
                                  .loot = loot ? loot : kind->loot,
                                  .place = fmt::format("{}/{}@{},{}", room ? room->roomId : Name(),
                                                       request.kind, request.x, request.y)};
  vessel.spent = std::ranges::binary_search(plunder_.spent, vessel.place);
  show(request.entity, vessel);
}

template <class Test>
void Vessels::smashWhere(Test hits) {
  for (auto& [entity, vessel] : vessels_) {
    if (!vessel.isUrn() || vessel.spent || !bus_.exists(entity) || !hits(vessel.at)) continue;
    spill(entity, vessel);
    bus_.publish(UrnSmashed{entity});
  }
}

void Vessels::strike(const HitArea& blow) {
  if (blow.faction != settings_.smashedBy) return;
  const Grid grid = senses_.grid();
  smashWhere([&](Vec2 at) {
    return covers(blow, at, settings_.urn.radius) && (blow.throughWalls || grid.sees(xy(blow), at));
  });
}

void Vessels::resolve() {
  for (auto& [entity, vessel] : vessels_) {
    if (vessel.breaking == 0) continue;
    if (--vessel.breaking == 0) show(entity, vessel);
  }
  if (vessels_.empty()) return;

  // A shot flies on, so that an urn never shields an enemy.
  const Grid grid = senses_.grid();
  for (const Projectile& shot : bus_.all<Projectile>()) {
    if (shot.faction != settings_.smashedBy) continue;
    const auto* flight = bus_.get<Position>(shot.entity);
    if (!flight) continue;
    const Vec2 from = xy(*flight);
    smashWhere([&](Vec2 at) {
      return nearest(from, from + flight->velocity * tickSeconds, at) <=
                 settings_.urn.radius + shot.radius &&
             grid.sees(from, at);
    });
  }
}

bool Vessels::guarded() const {
  return !bus_.all<RoomHold>().empty();
}

void Vessels::open(Entity entity) {
  const auto found = vessels_.find(entity);
  if (found == vessels_.end() || found->second.isUrn() || found->second.spent) return;
  if (guarded()) {
    bus_.publish(ShowStatus{settings_.guarded});
    if (settings_.guardedSound) bus_.publish(PlaySound{settings_.guardedSound, entity});
    return;
  }
  spill(entity, found->second);
  bus_.publish(ChestOpened{entity});
  bus_.publish(Checkpoint{});
}

/// The loot is asked for in the tick that marks the vessel, so a save holds both or neither. With
/// nobody to drop it, the vessel is full again at the next visit.
void Vessels::spill(Entity entity, Vessel& vessel) {
  const KindSettings& kind = *settings_.of(vessel.kind);
  vessel.spent = true;
  vessel.breaking = toTicks(kind.seconds);
  const bool had = !vessel.loot || bus_.listens<DropLoot>();
  if (had && !std::ranges::binary_search(plunder_.spent, vessel.place))
    plunder_.spent.insert(std::ranges::upper_bound(plunder_.spent, vessel.place), vessel.place);
  if (vessel.loot) bus_.publish(DropLoot{vessel.loot, vessel.at.x, vessel.at.y});
  if (kind.sound) bus_.publish(PlaySound{kind.sound, entity});
  bus_.publish(EmitParticles{vessel.at.x, vessel.at.y + sparkLift, kind.sparkColor, kind.sparks});
  bus_.withdraw<Offer>(entity);
  show(entity, vessel);
}

void Vessels::show(Entity entity, const Vessel& vessel) {
  const KindSettings& kind = *settings_.of(vessel.kind);
  const bool breaking = vessel.breaking > 0;
  const bool standing = !vessel.spent || !vessel.isUrn();
  const Name used = breaking ? kind.breaking : kind.spent;
  bus_.retain(Sprite{.entity = entity,
                     .image = settings_.image,
                     .animation = vessel.spent ? used : kind.whole,
                     .seconds = breaking ? kind.seconds : 0,
                     .frame = vessel.spent ? 0 : static_cast<int>(entity.id % 13), // not in step
                     .shadow = standing ? kind.radius : 0,
                     .layer = standing || breaking ? Layer::STANDING : Layer::FLOOR});

  if (standing) {
    bus_.retain(Body{.entity = entity,
                     .x = vessel.at.x,
                     .y = vessel.at.y,
                     .radius = kind.radius,
                     .fixed = true,
                     .layer = "prop",
                     .passesThrough = settings_.passesThrough});
  } else {
    bus_.withdraw<Body>(entity);
    bus_.retain(Position{entity, vessel.at.x, vessel.at.y});
  }

  if (kind.glow.a > 0 && (!vessel.spent || breaking))
    bus_.retain(Light{.entity = entity, .radius = kind.glowRadius, .color = kind.glow});
  else
    bus_.withdraw<Light>(entity);
}

void Vessels::settle() {
  for (const auto& [entity, vessel] : vessels_) {
    if (vessel.isUrn() || vessel.spent) continue;
    // One that will not open must not stand between the player and a door.
    const bool shut = guarded();
    bus_.retain(Offer{.entity = entity,
                      .priority = shut ? 0 : settings_.openPriority,
                      .range = settings_.openRange,
                      .prompt = shut ? settings_.guarded : settings_.of(vessel.kind)->prompt});
  }
}

void Vessels::removeAll() {
  for (const auto& [entity, vessel] : vessels_) bus_.remove(entity);
  vessels_.clear();
  std::ranges::sort(plunder_.spent);
}

} // namespace kata::breakables
