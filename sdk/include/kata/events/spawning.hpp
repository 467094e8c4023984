#pragma once

#include <kata/describe.hpp>

namespace kata {

/// Asks the plugin that provides `kind` to bring one to life. The publisher mints the entity,
/// usually under the current room; the provider adopts it, and ignores one that is gone.
struct SpawnEntity {
  Entity entity;
  Name kind;
  float x = 0;
  float y = 0;
  Entity source; ///< who summoned it, if anyone
  Data with;     ///< the spawn's `with`, for the provider to read
};
KATA_EVENT(SpawnEntity, "spawnEntity", 1, (entity, kind, x, y, source, with));
KATA_REQUEST(SpawnEntity);

/// Retained by a provider for each entity that it has adopted.
struct EntityKind {
  Entity entity;
  Name kind;
  Name base; ///< of a variant: the kind in code that it comes from
};
KATA_STATE(EntityKind, "entityKind", 1, (entity, kind, base));

/// Retained for each kind that content defines. Whoever provides `base` brings it to life.
struct VariantKind {
  Name tag; ///< the kind
  Name base;
};
KATA_STATE(VariantKind, "variantKind", 1, (tag, base));

/// A creature has entered one of its `phases`, which count from 1.
struct PhaseStarted {
  Entity entity;
  int phase = 1;
};
KATA_EVENT(PhaseStarted, "phaseStarted", 1, (entity, phase));

/// Retained for a living creature that changes rooms with the player.
struct Follower {
  Entity entity;
};
KATA_STATE(Follower, "follower", 1, (entity));

} // namespace kata
