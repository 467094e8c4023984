#pragma once
// What `breakables` announces.

#include <kata/describe.hpp>

namespace kata {

/// The entity stays, as shards.
struct UrnSmashed {
  Entity entity;
};
KATA_EVENT(UrnSmashed, "urnSmashed", 1, (entity));

struct ChestOpened {
  Entity entity;
};
KATA_EVENT(ChestOpened, "chestOpened", 1, (entity));

} // namespace kata
