#include <kata/actor.hpp>

#include <kata/definitions.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>
#include <kata/events/spawning.hpp>

#include <utility>

namespace kata {
namespace {

const Name idleAnimation = "idle";
const Name moveAnimation = "move";
const Name warningTag = "warning";
const Name hiddenTag = "hidden";
const Name viaAttack = "attack";
const std::array<Name, 3> walkers{"player", "enemy", "ally"}; // physics layers

void dropWarning(Bus& bus, Entity entity, detail::Creature& creature) {
  if (!creature.warning) return;
  creature.warning.reset();
  bus.withdraw<Shape>(entity, warningTag);
}

} // namespace

Actor::Actor(Context& context, Senses& shared, const CreatureSettings& settings, Entity self,
             detail::Creature& creature)
    : game(context), senses(shared), entity(self), now(creature.age),
      position(shared.position(self).value_or(Vec2{})), common_(settings), creature_(creature) {}

void Actor::move(Vec2 velocity) {
  velocity_ = velocity;
  face(velocity);
}

/// If so, it is dated anew. A crowd takes turns, so that no tick has all the work.
bool Actor::isStale(detail::Glance& glance, Vec2 to) const {
  const Tile here = tileAt(position);
  const Tile there = tileAt(to);
  if (now < glance.until && here == glance.from && there == glance.to) return false;
  const Ticks interval = std::max<Ticks>(toTicks(common_.lookInterval), 1);
  const auto turn = static_cast<Ticks>(entity.id / 1000); // the rest is its plugin's number
  glance = {here, there, now + interval - (now + turn) % interval};
  return true;
}

bool Actor::seesTarget() const {
  if (isStale(creature_.sight, target.position)) return seesTargetNow();
  return creature_.sight.clear;
}

bool Actor::seesTargetNow() const {
  return creature_.sight.clear = senses.grid().sees(position, target.position, creature_.obstacle);
}

void Actor::walkTo(Vec2 point, float speed) {
  speed = std::min(speed, distance(position, point) / tickSeconds);
  if (speed <= 0) return;
  const auto plan = [&] {
    return senses.nextStop(position, point, common_.radius, creature_.obstacle,
                           common_.avoidsTraps);
  };
  detail::Glance& way = creature_.way;
  if (isStale(way, point)) {
    way.stop = plan();
    way.clear = way.stop == point;
  } else if (senses.watched()) {
    plan(); // only to show it
  }
  move(normalized((way.clear ? point : way.stop.value_or(position)) - position) * speed);
}

void Actor::face(Vec2 direction) {
  // Going almost straight up or down, it would otherwise flicker from side to side.
  if (std::abs(direction.x) > 0.15F * std::abs(direction.y)) creature_.facingLeft = direction.x < 0;
}

void Actor::play(Name animation, float seconds) {
  creature_.animation = animation;
  creature_.animationSeconds = seconds;
  creature_.playing.start(now, seconds);
  ++creature_.take;
  sound(animation);
}

void Actor::sound(Name animation) {
  const auto found = common_.animationSounds.find(animation);
  if (found != common_.animationSounds.end() && found->second)
    game.bus.publish(PlaySound{found->second, entity});
}

void Actor::windUp(float seconds, Name animation) {
  dropWarning(game.bus, entity, creature_); // that of a wind-up broken off in this same tick
  creature_.windup.start(now, seconds);
  play(animation, seconds);
  face(target.position - position);
}

void Actor::hit(float damage, float knockback) {
  game.bus.publish(DealDamage{.target = target.entity,
                              .amount = damage,
                              .source = entity,
                              .push = directionToTarget() * knockback,
                              .via = viaAttack});
}

Entity Actor::shoot(LaunchProjectile shot) {
  if (!shot.entity) shot.entity = game.bus.mint(senses.room());
  shot.source = entity;
  shot.faction = common_.faction;
  if (!shot.via) shot.via = viaAttack;
  shot.x = position.x;
  shot.y = position.y;
  if (shot.direction == Vec2{}) shot.direction = directionToTarget();
  game.bus.publish(shot);
  return shot.entity;
}

Entity Actor::summon(Name kind, Vec2 at) {
  const Entity summoned = game.bus.mint(senses.room());
  at = senses.nearestReachable(at);
  senses.reserved().push_back(at);
  const bool friendly = !common_.hostile && isDefined(game, "bases", kind.text());
  game.bus.publish(
      SpawnEntity{summoned, kind, at.x, at.y, entity, {friendly ? R"({"hostile":false})" : ""}});
  return summoned;
}

void Actor::taskStopped() {
  if (windingUp()) creature_.playing.cancel();
  creature_.windup.cancel();
}

void Actor::present() {
  if (std::exchange(creature_.retainedVelocity, velocity_) != velocity_)
    game.bus.retain(Velocity{entity, velocity_.x, velocity_.y});
  if (std::exchange(creature_.hidden, hidden_) != hidden_) presentHiding();
  if (!hidden_) presentPose();
  presentWarning();
}

// An ally is never in the player's way.
void Actor::retainBody() {
  const std::size_t passed = creature_.hidden ? walkers.size() : common_.hostile ? 0 : 1;
  game.bus.retain(Body{.entity = entity,
                       .x = position.x,
                       .y = position.y,
                       .radius = common_.radius,
                       .mass = common_.mass,
                       .fixed = common_.speed == 0,
                       .layer = walkers[common_.hostile ? 1 : 2],
                       .passesThrough = {walkers.data(), passed},
                       .walkSpeed = common_.speed});
}

void Actor::presentHiding() {
  retainBody();
  creature_.retainedPose.reset();
  if (hidden_) {
    game.bus.withdraw<Sprite>(entity);
    game.bus.retain(Invulnerable{entity, hiddenTag});
    game.bus.retain(Unseen{entity, hiddenTag});
  } else {
    game.bus.withdraw<Invulnerable>(entity, hiddenTag);
    game.bus.withdraw<Unseen>(entity, hiddenTag);
  }
}

void Actor::presentPose() {
  const bool once = creature_.dead || creature_.playing.running(now);
  const Name looped = shown_ ? shown_ : velocity_ == Vec2{} ? idleAnimation : moveAnimation;
  if (!once && looped != creature_.looping) sound(looped);
  creature_.looping = once ? Name() : looped;
  const detail::Creature::Pose pose{once ? creature_.animation : looped,
                                    once ? std::max(creature_.animationSeconds, tickSeconds) : 0,
                                    once ? creature_.take : 0,
                                    creature_.facingLeft,
                                    creature_.dead,
                                    creature_.phase};
  if (std::exchange(creature_.retainedPose, pose) == pose) return;
  Color tint = common_.tint;
  for (int i = 0; i < std::min<int>(creature_.phase, static_cast<int>(common_.phases.size())); ++i)
    tint = common_.phases[i].tint.value_or(tint);
  game.bus.retain(Sprite{.entity = entity,
                         .image = common_.image,
                         .animation = pose.animation,
                         .seconds = pose.seconds,
                         .take = pose.take,
                         .flip = pose.flip,
                         .width = common_.drawnWidth,
                         .tint = tint,
                         .shadow = pose.dead ? 0 : common_.radius});
}

void Actor::presentWarning() {
  if (!windingUp()) dropWarning(game.bus, entity, creature_);
  if (!creature_.warning) return;
  Shape shape = *creature_.warning;
  shape.entity = entity;
  shape.tag = warningTag;
  shape.progress = creature_.windup.progress(now);
  if (shape.fill == transparent && shape.outline == transparent) {
    shape.fill = common_.warningColor.faded(0.22F);
    shape.outline = common_.warningColor.faded(0.8F);
  }
  game.bus.retain(shape);
}

} // namespace kata
