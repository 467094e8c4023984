#pragma once

#include <kata/describe.hpp>

namespace kata::devtools {

/// What the keys and the console's commands have switched on.
struct Switches {
  bool console = false;
  bool colliders = false;
  bool paths = false;
  bool sight = false;
  bool time = false;
  bool events = false;
  bool paused = false;
  int steps = 0; ///< ticks still to run before the pause holds again
  std::vector<std::string> filter;

  bool any() const { return console || colliders || paths || sight || time || events || paused; }
  void step(int ticks) {
    paused = true;
    steps = ticks;
  }
};
KATA_STRUCT(Switches, (console, colliders, paths, sight, time, events, paused, steps, filter));

} // namespace kata::devtools
