#include "demons.hpp"

#include "prey.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/format.hpp>
#include <kata/spawns.hpp>

namespace kata::bosses {
namespace {

using enum DemonState;

void face(Demon& demon, Vec2 point) {
  // With its target straight above or below, it would otherwise flicker from side to side.
  const Vec2 toward = point - demon.position;
  if (std::abs(toward.x) > 0.15F * std::abs(toward.y)) demon.facingLeft = toward.x < 0;
}

} // namespace

Demons::Demons(Context& game, Senses& senses, FightEffects& effects, Victory& victory,
               const DemonSettings& settings, Variants<DemonSettings>::Prepare check)
    : game_(game), bus_(game.bus), senses_(senses), effects_(effects), victory_(victory),
      variants_(game, demonKind, settings, std::move(check)), look_(game, senses, effects.atlas()) {
  game.memory.transient(demonKind, demons_);
  bus_.publishes<DemonStateChanged, EntityKind, Fighter, RoomHold, Body, Velocity, MoveEntity,
                 DealDamage, Heal, LaunchProjectile, ShowBanner, FlashEntity, SpawnEntity,
                 RemoveEntity>();
  bus_.on<SpawnEntity>([this](const SpawnEntity& e) { spawn(e); });
  bus_.on<Think>([this](const Think&) {
    for (auto& [entity, demon] : demons_) think(demon);
    ActiveTraits::of(game_).poll();
  });
  bus_.on<UpdateHealth>([this](const UpdateHealth& e) { healthChanged(e.entity, e.health); });
  bus_.on<UpdateMaxHealth>([this](const UpdateMaxHealth& e) {
    if (const auto* health = bus_.get<UpdateHealth>(e.entity))
      healthChanged(e.entity, health->health);
  });
  bus_.on<DamageTaken>([this](const DamageTaken& e) {
    if (const auto found = demons_.find(e.entity); found != demons_.end())
      bus_.publish(FlashEntity{e.entity, settingsOf(found->second).look.hurtFlash});
  });
  bus_.on<ChangeBreathAttack>([this](const ChangeBreathAttack& e) { changeBreath(e); });
  bus_.on<EntityRemoved>([this](const EntityRemoved& e) { demons_.erase(e.entity); });
  bus_.on<GameStarted>([this](const GameStarted&) {
    for (const auto& [entity, demon] : demons_) bus_.remove(entity);
    demons_.clear();
  });
}

void Demons::spawn(const SpawnEntity& request) {
  const Entity entity = request.entity;
  if (!variants_.serves(request.kind) || demons_.contains(entity)) return;
  if (!adoptSpawn(bus_, senses_, request, demonKind)) return;

  const Variety variety = variants_.varietyOf(request);
  const DemonSettings& settings = variants_.of(variety);
  const BreathSettings& breath = settings.breath;
  Demon& demon = demons_[entity] = {.entity = entity,
                                    .variety = variety,
                                    .floor = bus_.mint(entity),
                                    .position = xy(request),
                                    .breath = {breath.count, breath.effect, breath.aoe}};
  ActiveTraits::of(game_).grant(entity, variants_.nameOf(variety));
  bus_.retain(RoomHold{entity});
  bus_.retain(Fighter{entity, settings.faction, settings.health, settings.radius});
  effects_.bill(entity, settings.title);
  act(demon, demon.mind.begin(settings));
  look_.show(demon, settings);
}

void Demons::think(Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  if (!bus_.exists(demon.entity)) return;
  demon.position = senses_.position(demon.entity).value_or(demon.position);
  if (demon.mind.state == DEATH || !senses_.suffers(demon.entity, Effect::FREEZE)) {
    const auto target = senses_.nearestTarget(demon.position, settings.hunts);
    Perception seen{.pace = senses_.factor(demon.entity, Stat::MOVE_SPEED)};
    if (target) seen.targetDistance = distance(demon.position, target->position);
    act(demon, demon.mind.tick(seen, settings));
    travel(demon, target ? std::optional(target->position) : std::nullopt);
    if (demon.mind.takeHealing(settings)) {
      bus_.publish(Heal{demon.entity, settings.healing.amount});
      play(settings.flourishes.heal, demon);
    }
  }
  look_.show(demon, settings);
}

void Demons::healthChanged(Entity entity, float health) {
  const auto found = demons_.find(entity);
  const auto* most = bus_.get<UpdateMaxHealth>(entity);
  if (found == demons_.end() || !most) return;
  const Cue cue =
      found->second.mind.healthChanged(health, most->maxHealth, settingsOf(found->second));
  if (cue == Cue::NONE) return;
  act(found->second, cue);
  look_.show(found->second, settingsOf(found->second));
}

void Demons::changeBreath(const ChangeBreathAttack& change) {
  if (change.count < 1) {
    game_.log.warning(fmt::format(
        "changeBreathAttack with a count of {} changes nothing: give 1 or more", change.count));
    return;
  }
  const int most = variants_.of({demonKind}).breath.maxCount;
  if (change.count > most)
    game_.log.warning(fmt::format("changeBreathAttack with a count of {} gives {} fireballs: for "
                                  "more, raise the setting demon.breath.maxCount",
                                  change.count, most));
  for (auto& [entity, demon] : demons_)
    if (!change.entity || change.entity == entity)
      demon.breath = {change.count, change.effect, change.aoe};
}

void Demons::act(Demon& demon, Cue cue) {
  const DemonSettings& settings = settingsOf(demon);
  switch (cue) {
    case Cue::NONE: return;
    case Cue::ENTERED: return entered(demon);
    case Cue::CLIMAX: return climax(demon);
    case Cue::CROUCHED: return crouch(demon);
    case Cue::COLLAPSED: return collapse(demon);
    case Cue::LEAPT:
      bus_.withdraw<Body>(demon.entity);
      return play(settings.flourishes.jump, demon);
  }
}

void Demons::entered(Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  const DemonFlourishes& flourishes = settings.flourishes;
  bus_.publish(DemonStateChanged{demon.entity, demon.mind.state});
  stand(demon);
  switch (demon.mind.state) {
    case TRANSFORM:
      bus_.publish(ShowBanner{settings.title, settings.subtitle});
      return play(flourishes.rise, demon);
    case SMASH: return smash(demon);
    case BREATH: return inhale(demon);
    case CLEAVE: return play(flourishes.raise, demon);
    case TAKE_HIT: return play(flourishes.takeHit, demon);
    case CAST: return play(flourishes.cast, demon);
    case DEATH: return play(flourishes.death, demon);
    case IDLE:
    case WALK: return;
  }
}

void Demons::climax(Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  switch (demon.mind.state) {
    case CLEAVE: return cleave(demon);
    case BREATH: return breathe(demon);
    case DEATH: return play(settings.flourishes.release, demon);
    default: return play(settings.flourishes.roar, demon);
  }
}

/// Any change of state stops it, and brings it down if it was in the air.
void Demons::stand(const Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  bus_.retain(Velocity{demon.entity});
  bus_.retain(Body{.entity = demon.entity,
                   .x = demon.position.x,
                   .y = demon.position.y,
                   .radius = settings.radius,
                   .mass = settings.mass,
                   .fixed = true,
                   .layer = "enemy",
                   .walkSpeed = settings.speed});
}

void Demons::travel(Demon& demon, std::optional<Vec2> target) {
  const DemonSettings& settings = settingsOf(demon);
  const DemonMind& mind = demon.mind;
  if (mind.phase == Phase::FLIGHT) {
    const Vec2 at = lerp(demon.takeOff, demon.landing, mind.progress(settings));
    bus_.publish(MoveEntity{demon.entity, at.x, at.y});
  }
  if (!target) return;
  const bool watching = mind.state == TRANSFORM || mind.state == IDLE || mind.state == CLEAVE;
  if ((watching && mind.phase == Phase::OPENING) || mind.state == WALK) face(demon, *target);
  if (mind.state != WALK) return;
  const Vec2 stride = senses_.wayTo(demon.position, *target, settings.radius) * settings.speed;
  bus_.retain(Velocity{demon.entity, stride.x, stride.y});
}

void Demons::crouch(Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  demon.takeOff = demon.landing = demon.position;
  const auto target = senses_.nearestTarget(demon.position, settings.hunts);
  if (!target || settings.speed == 0) return;
  demon.landing = landingSpot(senses_.grid(), demon.position, target->position,
                              settings.jump.distance, settings.radius);
  face(demon, demon.landing);
}

void Demons::smash(Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  demon.position = demon.landing;
  demon.height = 0;
  bus_.publish(MoveEntity{demon.entity, demon.landing.x, demon.landing.y});
  for (const Neighbour& prey :
       preyWithin(senses_, settings.hunts, demon.landing, settings.smash.radius))
    bus_.publish(DealDamage{.target = prey.entity,
                            .amount = settings.smash.damage,
                            .source = demon.entity,
                            .via = "attack"});
  play(settings.flourishes.smash, demon);
}

void Demons::cleave(Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  const auto prey = preyWithin(senses_, settings.hunts, demon.position, settings.smash.radius);
  Vec2 toward{demon.facingLeft ? -1.0F : 1.0F, 0};
  if (!prey.empty()) {
    toward = normalized(prey.front().position - demon.position, toward);
    bus_.publish(DealDamage{.target = prey.front().entity,
                            .amount = settings.cleave.damage,
                            .source = demon.entity,
                            .push = toward * settings.cleave.knockback,
                            .via = "attack"});
  }
  play(settings.flourishes.cleave, demon, angleOf(toward));
}

void Demons::inhale(Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  const BreathSettings& breath = settings.breath;
  std::vector<Vec2> targets;
  for (const Neighbour& prey : preyWithin(senses_, settings.hunts, demon.position, breath.range))
    if (!bus_.get<Unseen>(prey.entity)) targets.push_back(prey.position);
  if (const auto nearest = senses_.nearestTarget(demon.position, settings.hunts)) {
    if (targets.empty()) targets.push_back(nearest->position);
    face(demon, nearest->position);
  }
  demon.drawn = demon.breath;
  demon.lanes = fan(senses_.grid(), demon.position, settings.radius, targets,
                    std::min(demon.drawn.count, breath.maxCount), breath);
  play(settings.flourishes.inhale, demon);
}

void Demons::breathe(const Demon& demon) {
  const DemonSettings& settings = settingsOf(demon);
  const BreathSettings& breath = settings.breath;
  for (const Lane& lane : demon.lanes)
    bus_.publish(LaunchProjectile{.entity = bus_.mint(senses_.room()),
                                  .source = demon.entity,
                                  .faction = settings.faction,
                                  .x = lane.from.x,
                                  .y = lane.from.y,
                                  .direction = fromAngle(lane.angle),
                                  .speed = breath.speed,
                                  .range = breath.range,
                                  .radius = breath.radius,
                                  .damage = breath.damage,
                                  .effect = demon.drawn.effect,
                                  .blastRadius = demon.drawn.aoe ? breath.blastRadius : 0,
                                  .look = breath.look,
                                  .damageType = breath.damageType,
                                  .via = "attack"});
  play(settings.flourishes.breath, demon);
}

/// Slimey Boy holds the room before the Demon lets go of it.
void Demons::collapse(const Demon& demon) {
  const Entity remains = bus_.mint(bus_.parentOf(demon.entity));
  bus_.retain(RoomHold{remains});
  bus_.publish(
      SpawnEntity{remains, slimeyBoyKind, demon.position.x, demon.position.y, demon.entity});
  bus_.remove(demon.entity);
  victory_.demonFell();
}

void Demons::play(const Flourish& flourish, const Demon& demon, float angle) {
  effects_.play(flourish, demon.entity, demon.position, angle);
}

} // namespace kata::bosses
