// It works out where its target is, then charges in a straight line at that spot. If it reaches the
// target it hits it and rests. A miss leaves it stunned.

#include "timing.hpp"

#include <kata/events/combat.hpp>

#include <utility>

namespace kata::behaviours {
namespace {

const Name stunned = "stunned";

float toGo(const Actor& it, const BehaviourMemory& memory) {
  return dot(memory.spot - it.position, memory.heading);
}

/// The spot is fixed, but a blow can still move the creature, and the warning must stay true.
Outcome aim(const Charge& charge, Actor& it, BehaviourMemory& memory) {
  if (std::exchange(memory.aimedFrom, it.position) == it.position) return Outcome::RUNNING;
  const Vec2 line = memory.spot - it.position;
  const float untilWall = it.senses.grid().cast(it.position, memory.spot).value_or(1);
  memory.heading = normalized(line, {1, 0});
  it.warn({.form = Form::LANE,
           .angle = angleOf(line),
           .length = length(line) * untilWall,
           .width = 2 * (it.common().radius + charge.reach)});
  return Outcome::RUNNING;
}

bool reachesTarget(const Charge& charge, const Actor& it) {
  const float gap = it.distanceToTarget() - it.common().radius - it.target.radius;
  return gap <= charge.reach && it.seesTargetNow();
}

/// By a wall or a body. Being slowed is not being stopped.
bool wasStopped(const Charge& charge, const Actor& it, const BehaviourMemory& memory) {
  if (!memory.toGo) return false;
  const float speed =
      charge.speed * it.senses.ratio(it.entity, Stat::MOVE_SPEED, it.common().speed);
  return *memory.toGo - toGo(it, memory) <= speed * tickSeconds * charge.stallShare;
}

Outcome hit(const Charge& charge, Actor& it, BehaviourMemory& memory) {
  it.game.bus.publish(DealDamage{.target = it.target.entity,
                                 .amount = charge.damage,
                                 .source = it.entity,
                                 .push = it.directionToTarget() * charge.knockback,
                                 .effect = charge.effect,
                                 .damageType = charge.damageType,
                                 .via = viaAttack});
  it.play(attackAnimation, charge.followThrough);
  coolDown(it, memory, charge.cooldown);
  return Outcome::DONE;
}

Outcome lieStunned(Actor& it, const BehaviourMemory& memory) {
  it.show(stunned);
  return memory.timer.running(it.now + 1) ? Outcome::RUNNING : Outcome::DONE;
}

} // namespace

void Charge::wake(Actor& it, Memory& memory) const {
  wakeWithin(it, memory, wakeTime);
}

bool Charge::wants(const Actor& it, const Memory& memory, bool doing) const {
  return doing || memory.timer.running(it.now) ||
         (isReady(it, memory, range) && (!needsSight || it.seesTarget()));
}

void Charge::start(Actor& it, Memory& memory) const {
  if (memory.timer.running(it.now)) return;
  memory.spot = it.target.position;
  memory.toGo.reset();
  memory.aimedFrom.reset();
  it.windUp(windup, animation);
  aim(*this, it, memory);
}

Outcome Charge::run(Actor& it, Memory& memory) const {
  if (memory.timer.running(it.now)) return lieStunned(it, memory);
  if (it.windingUp()) return aim(*this, it, memory);
  if (reachesTarget(*this, it)) return hit(*this, it, memory);
  if (toGo(it, memory) <= 0 || wasStopped(*this, it, memory)) {
    memory.timer.start(it.now, stunTime);
    memory.cooldown.start(it.now, stunTime + restAfterMiss);
    return lieStunned(it, memory);
  }
  memory.toGo = toGo(it, memory);
  it.move(memory.heading * speed);
  it.show(running);
  return Outcome::RUNNING;
}

} // namespace kata::behaviours
