#pragma once
// What `cerberus` announces.

#include <kata/describe.hpp>

namespace kata {

/// The entity that was spawned is `middle`, which is also the body.
struct CerberusAssembled {
  Entity left;
  Entity middle;
  Entity right;
};
KATA_EVENT(CerberusAssembled, "cerberusAssembled", 1, (left, middle, right));

/// Once for each head that is alive when phase 2 starts.
struct EnragePhaseStarted {
  Entity entity;
};
KATA_EVENT(EnragePhaseStarted, "enragePhaseStarted", 1, (entity));

/// The middle head has taken aim.
struct BiteWindup {
  Entity entity;
};
KATA_EVENT(BiteWindup, "biteWindup", 1, (entity));

/// The wind-up is over, and the lunge begins.
struct AttackStart {
  Entity entity;
};
KATA_EVENT(AttackStart, "attackStart", 1, (entity));

struct CerberusMistEntered {
  Entity entity;
  Entity source; ///< the left head
};
KATA_EVENT(CerberusMistEntered, "cerberusMistEntered", 1, (entity, source));

/// One follows each `cerberusMistEntered`, however the mist's hold ends.
struct CerberusMistExited {
  Entity entity;
  Entity source;
};
KATA_EVENT(CerberusMistExited, "cerberusMistExited", 1, (entity, source));

struct CerberusProjectileSpawned {
  Entity entity; ///< the fireball
  Entity source; ///< the right head
};
KATA_EVENT(CerberusProjectileSpawned, "cerberusProjectileSpawned", 1, (entity, source));

} // namespace kata
