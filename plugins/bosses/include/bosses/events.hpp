#pragma once
// What `bosses` announces and can be asked.

#include <kata/events/effects.hpp>

namespace kata::bosses {

enum class DemonState { TRANSFORM, IDLE, SMASH, BREATH, CLEAVE, TAKE_HIT, CAST, WALK, DEATH };
KATA_ENUM(DemonState, (TRANSFORM, IDLE, SMASH, BREATH, CLEAVE, TAKE_HIT, CAST, WALK, DEATH));

/// Once on entering each state, the first included.
struct DemonStateChanged {
  Entity entity;
  DemonState state = DemonState::TRANSFORM;
};
KATA_EVENT(DemonStateChanged, "demonStateChanged", 1, (entity, state));

/// Replaces a Demon's breath, from the next that it draws: lanes already on the floor stay true.
/// The defaults are the shipped breath.
struct ChangeBreathAttack {
  Entity entity; ///< every Demon in the room if none
  int count = 3; ///< under 1 is refused; over the setting `demon.breath.maxCount` is cut to that
  Effect effect = Effect::BURN;
  bool aoe = true; ///< a fireball hits all who are near where it ends
};
KATA_EVENT(ChangeBreathAttack, "changeBreathAttack", 1, (entity, count, effect, aoe));

} // namespace kata::bosses
