#pragma once

#include "automaton.hpp"

#include <kata/events/flourishes.hpp>
#include <my-plugin/events.hpp>

namespace my_plugin_mod {

/// It marks the floor around it, strikes whoever is still there, and then stands open to attack.
struct Slam {
  static constexpr auto name = "slam";

  static int priority(const Automaton& it) {
    const bool near = it.distanceToTarget() <= it.settings.slam.range && it.seesTarget();
    return near || it.doing(name) ? 1 : notNow;
  }

  static void start(Automaton& it) {
    it.memory.struck = false;
    it.windUp(it.settings.slam.windup);
    it.warn({.radius = it.settings.slam.reach});
  }

  static Outcome run(Automaton& it) {
    if (it.windingUp()) return Outcome::RUNNING;
    if (!it.memory.struck) strike(it);
    return it.memory.recovery.running(it.now) ? Outcome::RUNNING : Outcome::DONE;
  }

  static void strike(Automaton& it) {
    const SlamSettings& slam = it.settings.slam;
    const auto [x, y] = it.position;
    // By centre, so that whoever seems to stand outside the mark is safe.
    it.game.bus.publish(HitArea{.source = it.entity,
                                .faction = it.settings.faction,
                                .x = x,
                                .y = y,
                                .radius = slam.reach,
                                .amount = slam.damage,
                                .knockback = slam.knockback,
                                .byCentre = true});
    it.game.bus.publish(EmitParticles{.x = x, .y = y, .color = slam.sparks});
    it.game.bus.publish(Slammed{it.entity});
    it.play("attack", slam.recovery);
    it.memory.struck = true;
    it.memory.recovery.start(it.now, slam.recovery);
  }
};

} // namespace my_plugin_mod
