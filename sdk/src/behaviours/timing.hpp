#pragma once

#include <kata/behaviours.hpp>

namespace kata::behaviours {

inline const Name viaAttack = "attack";
inline const Name attackAnimation = "attack";

/// Creatures that woke as one would attack as one for ever.
inline void wakeWithin(Actor& it, BehaviourMemory& memory, float seconds) {
  if (seconds > 0) memory.cooldown.start(it.now, seconds * it.game.random.range(0.5F, 1));
}

/// ATTACK_SPEED shortens the wait for the next attack, but never the warning of one.
inline void coolDown(const Actor& it, BehaviourMemory& memory, float seconds) {
  constexpr float slowest = 0.01F;
  const float speed = it.senses.value(it.entity, Stat::ATTACK_SPEED, 1, {.via = viaAttack});
  memory.cooldown.start(it.now, seconds / std::max(speed, slowest));
}

inline bool isReady(const Actor& it, const BehaviourMemory& memory, float range) {
  return memory.cooldown.done(it.now) && it.distanceToTarget() <= range;
}

/// Plays the attack, and lets it be seen out before the next begins.
inline void followThroughFor(Actor& it, BehaviourMemory& memory, float seconds, float cooldown) {
  it.play(attackAnimation, seconds);
  memory.timer.start(it.now, seconds);
  coolDown(it, memory, cooldown);
}

inline Outcome whileTimerRuns(const Actor& it, const BehaviourMemory& memory) {
  return memory.timer.running(it.now) ? Outcome::RUNNING : Outcome::DONE;
}

} // namespace kata::behaviours
