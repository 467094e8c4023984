#pragma once

#include "actions.hpp"

#include <kata/events/input.hpp>
#include <kata/time.hpp>

namespace kata::player {

/// Tells the presses that were meant for a screen which has since closed, or for the last room.
struct StrayPresses {
  Ticks sinceScreen = 0; ///< since a screen last took one of the hero's actions
  Ticks sinceArrival = 0;

  void tick() {
    ++sinceScreen;
    ++sinceArrival;
  }

  /// A key that was busy before that stays unheard until it has rested, but a fight cannot wait.
  bool isStray(Name action, const ActionPressed& press, Ticks guard) const {
    if (press.busyFor == 0) return false;
    if (action == actions::interact) return press.busyFor >= std::min(sinceScreen, sinceArrival);
    return press.busyFor >= sinceScreen && sinceScreen <= guard;
  }
};
KATA_STRUCT(StrayPresses, (sinceScreen, sinceArrival));

} // namespace kata::player
