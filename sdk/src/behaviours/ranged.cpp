// Shoot and Lob.

#include "timing.hpp"

namespace kata::behaviours {
namespace {

std::vector<Art> artOfShooter(Name animation, const ProjectileLook& look) {
  std::vector<Art> art{{animation}, {attackAnimation}};
  if (look.image) art.insert(art.end(), {{look.animation, look.image}, {look.impact, look.image}});
  return art;
}

/// Across a dark room a change of pose is too easily missed.
void point(const Shoot& shoot, Actor& it) {
  const float angle = angleOf(it.directionToTarget());
  if (shoot.count > 1 && shoot.spread > 0)
    it.warn({.radius = shoot.pointer + it.common().radius, .angle = angle, .arc = shoot.spread});
  else
    it.warn({.form = Form::LANE,
             .angle = angle,
             .length = std::min(shoot.pointer, it.distanceToTarget()),
             .width = shoot.radius});
}

/// With `spin`, later volleys turn from the first one's aim, and no longer follow the target.
void fire(const Shoot& shoot, Actor& it, BehaviourMemory& memory) {
  memory.heading = memory.stage > 0 && shoot.spin != 0
                       ? fromAngle(angleOf(memory.heading) + shoot.spin)
                       : it.directionToTarget();
  it.shoot({.direction = memory.heading,
            .speed = shoot.speed,
            .range = shoot.flight,
            .radius = shoot.radius,
            .damage = shoot.damage,
            .knockback = shoot.knockback,
            .effect = shoot.effect,
            .homing = shoot.turnRate > 0 ? it.target.entity : Entity{},
            .turnRate = shoot.turnRate,
            .look = shoot.look,
            .damageType = shoot.damageType,
            .count = shoot.count,
            .spread = shoot.spread,
            .pierces = shoot.pierces,
            .bounces = shoot.bounces});
  const bool last = ++memory.stage == shoot.volleys;
  followThroughFor(it, memory, last ? shoot.followThrough : shoot.interval, shoot.cooldown);
}

} // namespace

void Shoot::wake(Actor& it, Memory& memory) const {
  wakeWithin(it, memory, wakeTime);
}

/// The target must stay in sight until the first shot leaves.
bool Shoot::wants(const Actor& it, const Memory& memory, bool doing) const {
  if (!doing) return isReady(it, memory, range) && it.seesTarget();
  return memory.stage > 0 || (it.windingUp() ? it.seesTarget() : it.seesTargetNow());
}

void Shoot::start(Actor& it, Memory& memory) const {
  memory.stage = 0;
  memory.timer.cancel();
  it.windUp(windup, animation);
}

Outcome Shoot::run(Actor& it, Memory& memory) const {
  it.face(it.directionToTarget());
  if (it.windingUp())
    point(*this, it);
  else if (memory.stage < volleys && memory.timer.done(it.now))
    fire(*this, it, memory);
  return memory.stage < volleys ? Outcome::RUNNING : whileTimerRuns(it, memory);
}

std::vector<Art> Shoot::art() const {
  return artOfShooter(animation, look);
}

void Lob::wake(Actor& it, Memory& memory) const {
  wakeWithin(it, memory, wakeTime);
}

bool Lob::wants(const Actor& it, const Memory& memory, bool doing) const {
  return doing || isReady(it, memory, range);
}

void Lob::start(Actor& it, Memory& memory) const {
  memory.stage = 0;
  it.windUp(windup, animation);
}

Outcome Lob::run(Actor& it, Memory& memory) const {
  it.face(it.directionToTarget());
  if (it.windingUp()) return Outcome::RUNNING;
  if (memory.stage++ > 0) return whileTimerRuns(it, memory);
  for (int i = 0; i < count; ++i) {
    Vec2 spot = it.target.position;
    if (i > 0) {
      const Vec2 way = fromAngle(it.game.random.range(0, 360));
      spot = it.senses.nearestReachable(spot + way * scatter * it.game.random.range(0.5F, 1));
    }
    constexpr float shortest = 0.01F;
    const float away = std::max(distance(it.position, spot), shortest);
    it.shoot({.direction = spot - it.position,
              .speed = away / seconds,
              .range = away,
              .damage = damage,
              .knockback = knockback,
              .effect = effect,
              .blastRadius = radius,
              .look = look,
              .damageType = damageType,
              .height = height});
  }
  followThroughFor(it, memory, followThrough, cooldown);
  return whileTimerRuns(it, memory);
}

std::vector<Art> Lob::art() const {
  return artOfShooter(animation, look);
}

} // namespace kata::behaviours
