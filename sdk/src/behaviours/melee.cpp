// Strike, Burrow, Explode and Guard.

#include "timing.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/sound.hpp>

namespace kata::behaviours {
namespace {

const Name moundTag = "mound";
const Name guardTag = "guard";

/// By centre, so that whoever seems to stand outside the warning is outside it.
template <class Attack>
void hitAround(Actor& it, const Attack& attack, float radius, float angle = 0, float arc = 360) {
  it.game.bus.publish(HitArea{.source = it.entity,
                              .faction = it.common().faction,
                              .x = it.position.x,
                              .y = it.position.y,
                              .radius = radius,
                              .angle = angle,
                              .arc = arc,
                              .amount = attack.damage,
                              .knockback = attack.knockback,
                              .effect = attack.effect,
                              .byCentre = true,
                              .damageType = attack.damageType,
                              .via = viaAttack});
}

float reachOf(const Actor& it, float base) {
  constexpr float longest = 100;
  return std::min(it.senses.value(it.entity, Stat::REACH, base, {.via = viaAttack}), longest);
}

enum BurrowStage { DIGGING, TUNNELLING, RISING, RISEN };

} // namespace

bool Strike::wants(const Actor& it, const Memory& memory, bool doing) const {
  return doing || (isReady(it, memory, range) && it.seesTarget());
}

void Strike::start(Actor& it, Memory& memory) const {
  memory.heading = it.directionToTarget();
  memory.stage = 0;
  it.windUp(windup, animation);
  it.warn({.radius = reachOf(it, reach), .angle = angleOf(memory.heading), .arc = arc});
}

Outcome Strike::run(Actor& it, Memory& memory) const {
  if (it.windingUp()) return Outcome::RUNNING;
  if (memory.stage++ == 0) {
    hitAround(it, *this, reachOf(it, reach), angleOf(memory.heading), arc);
    followThroughFor(it, memory, followThrough, cooldown);
  }
  return whileTimerRuns(it, memory);
}

void Burrow::wake(Actor& it, Memory& memory) const {
  wakeWithin(it, memory, wakeTime);
}

bool Burrow::wants(const Actor& it, const Memory& memory, bool doing) const {
  return doing || isReady(it, memory, range);
}

void Burrow::start(Actor& it, Memory& memory) const {
  memory.stage = DIGGING;
  it.windUp(digTime, animation);
}

Outcome Burrow::run(Actor& it, Memory& memory) const {
  if (memory.stage == DIGGING) {
    if (it.windingUp()) return Outcome::RUNNING;
    memory.stage = TUNNELLING;
    memory.timer.start(it.now, seconds);
    if (mound)
      it.game.bus.retain(
          Sprite{.entity = it.entity, .tag = moundTag, .image = image, .animation = mound});
  }
  if (memory.stage == TUNNELLING) {
    if (memory.timer.running(it.now) && it.distanceToTarget() > radius / 3) {
      it.walkTo(it.target.position, speed);
    } else {
      memory.stage = RISING;
      it.windUp(windup, animation);
      it.warn({.radius = radius});
    }
  }
  if (memory.stage == RISING && !it.windingUp()) {
    memory.stage = RISEN;
    stop(it, memory);
    hitAround(it, *this, radius);
    followThroughFor(it, memory, followThrough, cooldown + followThrough);
  }
  if (memory.stage == RISEN) return whileTimerRuns(it, memory);
  it.hide();
  return Outcome::RUNNING;
}

void Burrow::stop(Actor& it, Memory&) const {
  it.game.bus.withdraw<Sprite>(it.entity, moundTag);
}

bool Explode::wants(const Actor& it, const Memory&, bool doing) const {
  return doing || (it.distanceToTarget() <= range && it.seesTarget());
}

void Explode::start(Actor& it, Memory&) const {
  it.windUp(windup, animation);
  it.warn({.radius = radius});
}

Outcome Explode::run(Actor& it, Memory&) const {
  if (it.windingUp()) return Outcome::RUNNING;
  hitAround(it, *this, radius);
  it.game.bus.publish(SetHealth{it.entity, 0});
  if (blast) it.game.bus.publish(PlayAnimation{image, blast, it.position.x, it.position.y, 0.45F});
  if (sound) it.game.bus.publish(PlaySound{sound, it.entity});
  return Outcome::DONE;
}

bool Guard::wants(const Actor& it, const Memory& memory, bool doing) const {
  return doing || isReady(it, memory, range);
}

void Guard::start(Actor& it, Memory& memory) const {
  memory.heading = it.directionToTarget();
  memory.timer.start(it.now, seconds);
}

Outcome Guard::run(Actor& it, Memory& memory) const {
  if (memory.timer.done(it.now)) return Outcome::DONE;
  const float most = turnRate * tickSeconds;
  const float turn =
      std::remainder(angleOf(it.directionToTarget()) - angleOf(memory.heading), 360.0F);
  const float angle = angleOf(memory.heading) + std::clamp(turn, -most, most);
  memory.heading = fromAngle(angle);
  if (it.distanceToTarget() > closeTo) it.walkTo(it.target.position, it.common().speed * pace);
  it.face(memory.heading);
  it.game.bus.retain(Modifier{.entity = it.entity,
                              .tag = guardTag,
                              .stat = Stat::DAMAGE_TAKEN,
                              .blocks = true,
                              .arc = arc,
                              .angle = angle});
  // The art fits a creature of ordinary size; a larger one holds it further out.
  const Vec2 held = memory.heading * std::max(it.common().radius - 0.35F, 0.0F);
  if (shield)
    it.game.bus.retain(Sprite{.entity = it.entity,
                              .tag = guardTag,
                              .image = image,
                              .animation = shield,
                              .x = held.x,
                              .lift = 0.25F + held.y,
                              .angle = angle,
                              .luminous = true,
                              .depth = memory.heading.y > 0 ? -0.1F : 0.1F});
  return Outcome::RUNNING;
}

void Guard::stop(Actor& it, Memory& memory) const {
  memory.cooldown.start(it.now, cooldown);
  it.game.bus.withdraw<Modifier>(it.entity, guardTag);
  it.game.bus.withdraw<Sprite>(it.entity, guardTag);
}

} // namespace kata::behaviours
