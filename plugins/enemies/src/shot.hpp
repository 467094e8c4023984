#pragma once

#include <kata/species.hpp>

namespace kata::enemies {

struct ShotSettings {
  float wakeTime = 0;
  float windup = 0;
  float pointer = 0;
  float followThrough = 0;
  float cooldown = 0;
  float speed = 1;
  float range = 1;
  float radius = 0;
  float knockback = 0;
  ProjectileLook look;

  static constexpr std::array rules{
      atLeast("wakeTime", 0),      atLeast("windup", 0),    atLeast("pointer", 0),
      atLeast("followThrough", 0), atLeast("cooldown", 0),  between("speed", 0.1, 100),
      between("range", 0.1, 1000), between("radius", 0, 8), between("knockback", 0, 20)};
};
KATA_STRUCT(ShotSettings, (wakeTime, windup, pointer, followThrough, cooldown, speed, range, radius,
                           knockback, look));

struct ShotMemory {
  Timer cooldown;
  Timer followThrough;
  bool fired = false;
};
KATA_STRUCT(ShotMemory, (cooldown, followThrough, fired));

/// The task of winding up and firing straight at the target, which must stay in sight until the
/// shot leaves. A kind extends it with a priority, and has `shot` in its settings and its memory.
template <class Shooter>
struct Shoot {
  static constexpr auto name = "shoot";

  /// For a spawn. Shooters that woke as one would fire in one volley for ever.
  static void wake(Shooter& it) {
    it.memory.shot.cooldown.start(it.now,
                                  it.settings.shot.wakeTime * it.game.random.range(0.5F, 1));
  }

  /// Whether to begin, with the target in `range`, or to go on.
  static bool wanted(const Shooter& it, float range) {
    static const Name task = name;
    const ShotMemory& shot = it.memory.shot;
    if (it.doing(task)) return shot.fired || it.seesTarget();
    return shot.cooldown.done(it.now) && it.distanceToTarget() <= range && it.seesTarget();
  }

  static void start(Shooter& it) {
    it.memory.shot.fired = false;
    it.windUp(it.settings.shot.windup);
  }

  static Outcome run(Shooter& it) {
    it.face(it.directionToTarget());
    if (it.windingUp()) return point(it);
    if (!it.memory.shot.fired) fire(it);
    return it.memory.shot.followThrough.running(it.now) ? Outcome::RUNNING : Outcome::DONE;
  }

private:
  /// Across a dark room a change of pose is too easily missed.
  static Outcome point(Shooter& it) {
    const ShotSettings& shot = it.settings.shot;
    it.warn({.form = Form::LANE,
             .angle = angleOf(it.directionToTarget()),
             .length = std::min(shot.pointer, it.distanceToTarget()),
             .width = shot.radius});
    return Outcome::RUNNING;
  }

  static void fire(Shooter& it) {
    const ShotSettings& shot = it.settings.shot;
    it.shoot({.speed = shot.speed,
              .range = shot.range,
              .radius = shot.radius,
              .damage = it.settings.damage,
              .knockback = shot.knockback,
              .look = shot.look});
    it.play("attack", shot.followThrough);
    it.memory.shot.fired = true;
    it.memory.shot.followThrough.start(it.now, shot.followThrough);
    it.memory.shot.cooldown.start(it.now, shot.cooldown);
  }
};

} // namespace kata::enemies
