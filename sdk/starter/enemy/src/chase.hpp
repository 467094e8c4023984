#pragma once

#include "automaton.hpp"

namespace my_plugin_mod {

/// With nothing better to do, it walks toward the player, around walls.
struct Chase {
  static constexpr auto name = "chase";
  static int priority(const Automaton&) { return 0; }
  static void run(Automaton& it) { it.walkTo(it.target.position); }
};

} // namespace my_plugin_mod
