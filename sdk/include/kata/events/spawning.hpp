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
};
KATA_STATE(EntityKind, "entityKind", 1, (entity, kind));

} // namespace kata
