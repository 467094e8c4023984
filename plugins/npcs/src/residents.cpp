#include "residents.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/spawning.hpp>
#include <kata/format.hpp>

namespace kata::npcs {
namespace {

const Name kind("npc");

/// Keeps its facing while the way is nearly due north or south, so that it does not flicker.
void face(Resident& resident, Vec2 way) {
  constexpr float slack = 0.15F;
  if (const float across = normalized(way).x; std::abs(across) > slack)
    resident.facingLeft = across < 0;
}

} // namespace

Residents::Residents(Context& game, const Settings& settings, const Senses& senses,
                     const Catalogue<Definition>& catalogue, const Progress& progress)
    : game_(game), settings_(settings), senses_(senses), catalogue_(catalogue),
      progress_(progress) {
  game.bus.publishes<EntityKind, Body, Velocity, Sprite, Light, RemoveEntity, Npc, Say>();
  game.memory.transient("hush", hush_);
  game.memory.transient("residents", residents_);
}

void Residents::spawn(const SpawnNpc& request) {
  Bus& bus = game_.bus;
  const Entity entity = request.entity;
  const Definition* npc = catalogue_.asked(request.npcId, game_.log);
  if (npc == nullptr || residents_.contains(entity) || !isFinite(xy(request))) return;
  const Entity parent = bus.parentOf(entity);
  if (!bus.adopt(entity, parent ? parent : senses_.room())) return;

  residents_[entity] = {.npcId = npc->id, .home = xy(request)};
  bus.retain(EntityKind{entity, kind});
  bus.retain(Npc{entity, npc->id});
  bus.retain(Body{.entity = entity,
                  .x = request.x,
                  .y = request.y,
                  .radius = settings_.radius,
                  .fixed = true,
                  .layer = settings_.layer});
  show(entity, residents_[entity], *npc);
}

void Residents::dismissAll() {
  for (const auto& [entity, resident] : residents_) game_.bus.remove(entity);
  residents_.clear();
}

void Residents::think(Ticks now, Entity engaged) {
  const auto player = senses_.position(senses_.player());
  for (auto& [entity, resident] : residents_) {
    const Definition* npc = catalogue_.find(resident.npcId);
    const auto at = senses_.position(entity);
    if (npc == nullptr || !at) continue;
    // It waits for the player, who should never have to chase a prompt.
    const float notice = std::max(settings_.noticeRange, npc->interactionRange);
    const bool attending = entity == engaged || (player && distance(*at, *player) <= notice);
    if (attending && player && npc->facesPlayer) face(resident, *player - *at);
    if (engaged) resident.passed = true;
    if (npc->remarks && player && !engaged)
      remark(entity, resident, *npc,
             distance(*at, *player) <= npc->remarkRange && senses_.grid().reaches(*player, *at),
             now);
    if (npc->wander <= 0) continue;
    if (attending && (resident.goal || resident.spell.done(now))) rest(resident, now);
    const Vec2 velocity = attending ? Vec2{} : stroll(resident, *npc, *at, now);
    face(resident, velocity);
    game_.bus.retain(Velocity{entity, velocity.x, velocity.y});
  }
}

void Residents::remark(Entity entity, Resident& resident, const Definition& npc, bool near,
                       Ticks now) {
  if (!near) resident.passed = false;
  if (!near || hush_.running(now) || std::exchange(resident.passed, true) ||
      resident.silence.running(now))
    return;
  game_.bus.publish(Say{.entity = entity, .dialogueId = npc.remarks});
  resident.silence.start(now, settings_.remarks.rest);
  hush_.start(now, settings_.remarks.gap);
}

void Residents::attend(Entity entity) {
  Resident& resident = residents_.at(entity);
  resident.passed = true;
  resident.goal.reset();
  game_.bus.withdraw<Velocity>(entity);
  const auto player = senses_.position(senses_.player());
  const auto at = senses_.position(entity);
  if (player && at && definitionOf(entity)->facesPlayer) face(resident, *player - *at);
}

void Residents::rest(Resident& resident, Ticks now) {
  resident.goal.reset();
  const WanderSettings& wander = settings_.wander;
  resident.spell.start(now, game_.random.range(wander.shortestRest, wander.longestRest));
}

Vec2 Residents::stroll(Resident& resident, const Definition& npc, Vec2 at, Ticks now) {
  const float speed = settings_.wander.speed;
  if (speed <= 0) return {};
  if (!resident.goal && resident.spell.done(now)) {
    const Vec2 way = fromAngle(game_.random.range(0, 360));
    const Vec2 goal = resident.home + way * (npc.wander * std::sqrt(game_.random.range(0, 1)));
    // With a wall in the way it picks again at the next tick.
    if (!senses_.grid().fits(at, goal, settings_.radius)) return {};
    resident.goal = goal;
    resident.spell.start(now, distance(at, goal) / speed);
  }
  if (!resident.goal) return {};
  if (resident.spell.running(now) && distance(at, *resident.goal) > speed * tickSeconds)
    return normalized(*resident.goal - at) * speed;
  rest(resident, now);
  return {};
}

void Residents::show() {
  for (const auto& [entity, resident] : residents_)
    if (const Definition* npc = catalogue_.find(resident.npcId)) show(entity, resident, *npc);
}

void Residents::show(Entity entity, const Resident& resident, const Definition& npc) {
  Name animation = npc.animation;
  if (npc.completedAnimation && progress_.completed(npc.id)) animation = npc.completedAnimation;
  if (npc.walkAnimation && resident.goal) animation = npc.walkAnimation;
  game_.bus.retain(Sprite{.entity = entity,
                          .image = npc.atlas ? npc.atlas : npc.texture,
                          .animation = animation,
                          .fps = settings_.fps,
                          .lift = npc.lift,
                          .flip = resident.facingLeft,
                          .width = npc.width,
                          .shadow = npc.shadow});
  if (npc.glow.a > 0)
    game_.bus.retain(Light{.entity = entity,
                           .y = npc.height / 2,
                           .radius = settings_.glowRadius,
                           .color = npc.glow,
                           .flicker = settings_.glowFlicker});
  else
    game_.bus.withdraw<Light>(entity);
}

const Definition* Residents::definitionOf(Entity entity) const {
  const auto found = residents_.find(entity);
  return found == residents_.end() ? nullptr : catalogue_.find(found->second.npcId);
}

Entity Residents::nearestInRange(Vec2 point) const {
  Entity nearest;
  float least = 0;
  for (const auto& [entity, resident] : residents_) {
    const Definition* npc = catalogue_.find(resident.npcId);
    const auto at = senses_.position(entity);
    if (npc == nullptr || !at) continue;
    const float away = distance(point, *at);
    if (away > npc->interactionRange || (nearest && away >= least)) continue;
    if (!senses_.grid().reaches(point, *at)) continue;
    nearest = entity;
    least = away;
  }
  return nearest;
}

} // namespace kata::npcs
