#pragma once
// What an automaton is told by plugin.yaml, and what it remembers.

#include <kata/species.hpp>

namespace my_plugin_mod {

using namespace kata;

struct SlamSettings {
  float range = 1;
  float reach = 1;
  float windup = 0;
  float recovery = 0;
  float damage = 0;
  float knockback = 0;
  Color sparks;

  static constexpr std::array rules{positive("range"),    positive("reach"),
                                    atLeast("windup", 0), atLeast("recovery", 0),
                                    atLeast("damage", 0), atLeast("knockback", 0)};
};
KATA_STRUCT(SlamSettings, (range, reach, windup, recovery, damage, knockback, sparks));

struct Settings : CreatureSettings {
  SlamSettings slam;
};
KATA_STRUCT_EXTENDS(Settings, CreatureSettings, (slam));

/// Each one has its own, and keeps it through a hot reload.
struct Mind {
  bool struck = false;
  Timer recovery;
};
KATA_STRUCT(Mind, (struck, recovery));

using Automaton = Turn<Mind, Settings>;

} // namespace my_plugin_mod
