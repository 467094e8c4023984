#pragma once

#include "demon_settings.hpp"

#include <bosses/events.hpp>

namespace kata::bosses {

/// Where it is within a state. TRANSFORM, CLEAVE, BREATH and DEATH have a climax between their
/// OPENING and CLOSING. IDLE opens with a rest, and goes on to CROUCH and FLIGHT.
enum class Phase { OPENING, CLOSING, CROUCH, FLIGHT };
KATA_ENUM(Phase, (OPENING, CLOSING, CROUCH, FLIGHT));

/// What has just happened, for the body to act out.
enum class Cue { NONE, ENTERED, CLIMAX, CROUCHED, LEAPT, COLLAPSED };

struct Perception {
  std::optional<float> targetDistance;
  float pace = 1; ///< what its movement is multiplied by
};

/// The Demon's state machine. Its clock runs only when it is ticked, so a freeze stops everything.
struct DemonMind {
  DemonState state = DemonState::TRANSFORM;
  Phase phase = Phase::OPENING;
  Ticks now = 0;
  Timer timer;          ///< of the phase
  float flown = 0;      ///< ticks of the flight, at full pace
  bool wounded = false; ///< its health has been low
  bool reeled = false;  ///< it has been in TAKE_HIT
  std::optional<Timer> healing;

  Cue begin(const DemonSettings& settings) { return enter(DemonState::TRANSFORM, settings); }
  Cue tick(const Perception& seen, const DemonSettings& settings);
  Cue healthChanged(float health, float maxHealth, const DemonSettings& settings);
  /// True once for each interval that has passed since CAST.
  bool takeHealing(const DemonSettings& settings);

  /// Of the phase, from 0 to 1.
  float progress(const DemonSettings& settings) const;
  bool jumping() const { return phase == Phase::CROUCH || phase == Phase::FLIGHT; }

private:
  Cue enter(DemonState next, const DemonSettings& settings);
  Cue pass(Phase next, float seconds, Cue cue);
  Cue idle(const Perception& seen, const DemonSettings& settings);
  Cue attack(const Perception& seen, float recovery, const DemonSettings& settings);
  bool mustReel() const;
};
KATA_STRUCT(DemonMind, (state, phase, now, timer, flown, wounded, reeled, healing));

} // namespace kata::bosses
