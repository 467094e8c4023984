#include "demon_mind.hpp"

namespace kata::bosses {
namespace {

using enum DemonState;

float openingTime(DemonState state, const DemonSettings& settings) {
  switch (state) {
    case TRANSFORM: return settings.transformTime / 2;
    case IDLE: return settings.restTime;
    case SMASH: return settings.smash.recovery;
    case BREATH: return settings.breath.windup;
    case CLEAVE: return settings.cleave.windup;
    case TAKE_HIT: return settings.takeHitTime;
    case CAST: return settings.castTime;
    case WALK: return settings.walk.longest;
    case DEATH: return settings.deathTime / 2;
  }
  return 0;
}

float flightTicks(const DemonSettings& settings) {
  return static_cast<float>(toTicks(settings.jump.flightTime));
}

DemonState afterSmash(const Perception& seen, const DemonSettings& settings) {
  if (!seen.targetDistance) return IDLE;
  return *seen.targetDistance <= settings.smash.radius ? CLEAVE : BREATH;
}

} // namespace

Cue DemonMind::tick(const Perception& seen, const DemonSettings& settings) {
  ++now;
  if (mustReel()) return enter(TAKE_HIT, settings);
  const bool done = timer.done(now);
  switch (state) {
    case IDLE: return idle(seen, settings);
    case CLEAVE: return attack(seen, settings.cleave.recovery, settings);
    case BREATH: return attack(seen, settings.breath.recovery, settings);
    case SMASH: return done ? enter(afterSmash(seen, settings), settings) : Cue::NONE;
    case TAKE_HIT: return done ? enter(CAST, settings) : Cue::NONE;
    case CAST: return done ? enter(IDLE, settings) : Cue::NONE;
    case WALK: {
      const bool arrived = seen.targetDistance.value_or(0) <= settings.walk.closeTo;
      return done || arrived ? enter(IDLE, settings) : Cue::NONE;
    }
    case TRANSFORM:
    case DEATH:
      if (!done) return Cue::NONE;
      if (phase == Phase::OPENING)
        return pass(Phase::CLOSING, openingTime(state, settings), Cue::CLIMAX);
      return state == DEATH ? Cue::COLLAPSED : enter(IDLE, settings);
  }
  return Cue::NONE;
}

Cue DemonMind::idle(const Perception& seen, const DemonSettings& settings) {
  if (phase == Phase::FLIGHT) {
    flown += seen.pace;
    return flown >= flightTicks(settings) ? enter(SMASH, settings) : Cue::NONE;
  }
  if (!seen.targetDistance) return pass(Phase::OPENING, settings.restTime, Cue::NONE);
  if (timer.running(now)) return Cue::NONE;
  if (phase == Phase::CROUCH) return pass(Phase::FLIGHT, 0, Cue::LEAPT);
  if (*seen.targetDistance > settings.walk.beyond) return enter(WALK, settings);
  return pass(Phase::CROUCH, settings.jump.windup, Cue::CROUCHED);
}

Cue DemonMind::attack(const Perception& seen, float recovery, const DemonSettings& settings) {
  if (phase == Phase::CLOSING) return timer.done(now) ? enter(IDLE, settings) : Cue::NONE;
  if (!seen.targetDistance) return enter(IDLE, settings);
  return timer.done(now) ? pass(Phase::CLOSING, recovery, Cue::CLIMAX) : Cue::NONE;
}

Cue DemonMind::healthChanged(float health, float maxHealth, const DemonSettings& settings) {
  if (state == DEATH) return Cue::NONE;
  if (health <= 0) return enter(DEATH, settings);
  wounded = wounded || health <= maxHealth * settings.takeHitShare;
  return mustReel() ? enter(TAKE_HIT, settings) : Cue::NONE;
}

/// A wound taken during TRANSFORM waits for its end.
bool DemonMind::mustReel() const {
  return wounded && !reeled && state != TRANSFORM && state != DEATH;
}

bool DemonMind::takeHealing(const DemonSettings& settings) {
  if (!healing || healing->running(now)) return false;
  healing->start(now, settings.healing.interval);
  return true;
}

float DemonMind::progress(const DemonSettings& settings) const {
  return phase == Phase::FLIGHT ? std::min(flown / flightTicks(settings), 1.0F)
                                : timer.progress(now);
}

Cue DemonMind::enter(DemonState next, const DemonSettings& settings) {
  state = next;
  if (state == TAKE_HIT) reeled = true;
  if (state == CAST) healing.emplace().start(now, settings.healing.interval);
  if (state == DEATH) healing.reset();
  return pass(Phase::OPENING, openingTime(state, settings), Cue::ENTERED);
}

Cue DemonMind::pass(Phase next, float seconds, Cue cue) {
  phase = next;
  flown = 0;
  timer.start(now, seconds);
  return cue;
}

} // namespace kata::bosses
