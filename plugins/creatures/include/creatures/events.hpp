#pragma once
// What `creatures` announces.

#include <kata/describe.hpp>

namespace kata {

/// Retained for each creature in a file, with what its entry and those of its bases say. It is for
/// a plugin that picks creatures to spawn.
struct CreatureSummary {
  Name tag; ///< its kind
  Text name;
  Name base;             ///< as it is written, if it has one
  float health = 0;      ///< 0 if no file gives it
  bool ordinary = true;  ///< it is hostile, holds its room and has no bar
  List<Name> behaviours; ///< the highest first
};
KATA_STATE(CreatureSummary, "creatureSummary", 1, (tag, name, base, health, ordinary, behaviours));

} // namespace kata
