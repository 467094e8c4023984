#pragma once

#include "support/scratch.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <npcs/events.hpp>

#include <gmock/gmock.h>

namespace kata::test {

/// Nothing locks or pauses, and a held key really moves the player.
inline bool isFree(TestGame& game) {
  if (!game.all<ControlLock>().empty() || !game.all<Pause>().empty()) return false;
  const Vec2 from = game.position(game.player());
  game.hold("down");
  game.tick(5);
  game.release("down");
  game.tick();
  return game.position(game.player()).y < from.y;
}

/// Confirms every line and first choice until `done`. False if a minute is not enough.
inline bool readOn(TestGame& game, const std::function<bool()>& done) {
  for (int presses = 0; !done(); ++presses) {
    if (presses == 300) return false;
    game.press("confirm");
    game.wait(0.2F);
  }
  return true;
}

} // namespace kata::test
