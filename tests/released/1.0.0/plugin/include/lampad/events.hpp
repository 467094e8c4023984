#pragma once
// What `lampad` announces. Any plugin may include this.

#include <kata/events/effects.hpp>

namespace lampad {

/// She has thrown an ember, whether or not it hits.
struct Hurled {
  kata::Entity entity;
  kata::Effect effect = kata::Effect::NONE;
};
KATA_EVENT(Hurled, "lampadHurled", 1, (entity, effect));

/// Once in a game for each file of `rites/`.
struct RitePerformed {
  kata::Name riteId;
};
KATA_EVENT(RitePerformed, "lampadRitePerformed", 1, (riteId));

/// The lampads that have died in this game. Retained once there is one.
struct Tally {
  int quenched = 0;
  int swept = 0; ///< those of them that a `hitArea` killed
};
KATA_STATE(Tally, "lampadTally", 1, (quenched, swept));

} // namespace lampad
