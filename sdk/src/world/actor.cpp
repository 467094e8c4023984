#include <kata/actor.hpp>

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

void Actor::walkTo(Vec2 point) {
  const float speed = std::min(common_.speed, distance(position, point) / tickSeconds);
  if (speed > 0) move(senses.wayTo(position, point, common_.radius, creature_.obstacle) * speed);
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
  game.bus.publish(DealDamage{target.entity, damage, entity, directionToTarget() * knockback});
}

Entity Actor::shoot(LaunchProjectile shot) {
  if (!shot.entity) shot.entity = game.bus.mint(senses.room());
  shot.source = entity;
  shot.faction = common_.faction;
  shot.x = position.x;
  shot.y = position.y;
  if (shot.direction == Vec2{}) shot.direction = directionToTarget();
  game.bus.publish(shot);
  return shot.entity;
}

Entity Actor::summon(Name kind, Vec2 at) {
  const Entity summoned = game.bus.mint(senses.room());
  at = senses.nearestReachable(at);
  game.bus.publish(SpawnEntity{summoned, kind, at.x, at.y, entity});
  return summoned;
}

void Actor::taskStopped() {
  if (windingUp()) creature_.playing.cancel();
  creature_.windup.cancel();
}

void Actor::present() {
  if (std::exchange(creature_.retainedVelocity, velocity_) != velocity_)
    game.bus.retain(Velocity{entity, velocity_.x, velocity_.y});
  presentPose();
  presentWarning();
}

void Actor::presentPose() {
  const bool once = creature_.dead || creature_.playing.running(now);
  const Name looped = shown_ ? shown_ : velocity_ == Vec2{} ? idleAnimation : moveAnimation;
  if (!once && looped != creature_.looping) sound(looped);
  creature_.looping = once ? Name() : looped;
  const detail::Creature::Pose pose{once ? creature_.animation : looped,
                                    once ? std::max(creature_.animationSeconds, tickSeconds) : 0,
                                    once ? creature_.take : 0, creature_.facingLeft,
                                    creature_.dead};
  if (std::exchange(creature_.retainedPose, pose) == pose) return;
  game.bus.retain(Sprite{.entity = entity,
                         .image = common_.image,
                         .animation = pose.animation,
                         .seconds = pose.seconds,
                         .take = pose.take,
                         .flip = pose.flip,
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
