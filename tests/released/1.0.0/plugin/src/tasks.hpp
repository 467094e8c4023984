#pragma once

#include "lampad.hpp"

#include <lampad/events.hpp>

namespace lampad {

/// She shields herself while she burns, or from a target whose blows are strengthened.
struct Veil {
  static constexpr auto name = "veil";

  static int priority(const Lampad& it) {
    const bool afraid = it.senses.suffers(it.entity, Effect::BURN) ||
                        it.senses.factor(it.target.entity, Stat::DAMAGE_DEALT) > 1;
    return afraid && it.memory.nextVeil.done(it.now) ? 3 : notNow;
  }

  static Outcome run(Lampad& it) {
    const VeilSettings& veil = it.settings.veil;
    it.memory.nextVeil.start(it.now, veil.cooldown);
    it.game.bus.publish(
        ApplyModifier{it.entity, "lampadVeil", Stat::DAMAGE_TAKEN, veil.factor, veil.seconds});
    return Outcome::DONE;
  }
};

/// She freezes a slowed target that stays within her reach.
struct Touch {
  static constexpr auto name = "touch";

  static bool reaches(const Lampad& it) { return it.distanceToTarget() <= it.settings.touch.range; }

  static int priority(const Lampad& it) {
    const bool ready = it.memory.nextTouch.done(it.now) && reaches(it) &&
                       it.senses.suffers(it.target.entity, Effect::SLOW);
    return ready || it.doing(name) ? 2 : notNow;
  }

  static void start(Lampad& it) {
    it.windUp(it.settings.touch.windup);
    it.warn({.radius = it.settings.touch.range});
  }

  static Outcome run(Lampad& it) {
    if (it.windingUp()) return Outcome::RUNNING;
    if (reaches(it))
      it.game.bus.publish(
          ApplyEffect{it.target.entity, Effect::FREEZE, it.settings.touch.freeze, it.entity});
    return Outcome::DONE;
  }

  static void stop(Lampad& it) { it.memory.nextTouch.start(it.now, it.settings.touch.cooldown); }
};

/// Her ember burns, or slows a target that burns already.
struct Hurl {
  static constexpr auto name = "hurl";

  static int priority(const Lampad& it) {
    const bool inRange = it.distanceToTarget() <= it.settings.hurl.range && it.seesTarget();
    return it.doing(name) || (inRange && it.memory.nextHurl.done(it.now)) ? 1 : notNow;
  }

  static void start(Lampad& it) { it.windUp(it.settings.hurl.windup); }

  static Outcome run(Lampad& it) {
    it.face(it.directionToTarget());
    if (it.windingUp()) return Outcome::RUNNING;
    const HurlSettings& hurl = it.settings.hurl;
    const Effect effect =
        it.senses.suffers(it.target.entity, Effect::BURN) ? Effect::SLOW : Effect::BURN;
    it.shoot({.speed = hurl.speed,
              .damage = hurl.damage * it.memory.temper,
              .effect = effect,
              .look = {.image = it.settings.image, .animation = "ember"}});
    it.game.bus.publish(Hurled{it.entity, effect});
    it.memory.nextHurl.start(it.now, hurl.cooldown);
    return Outcome::DONE;
  }
};

struct Drift {
  static constexpr auto name = "drift";
  static int priority(const Lampad&) { return 0; }
  static void run(Lampad& it) { it.walkTo(it.target.position); }
};

} // namespace lampad
