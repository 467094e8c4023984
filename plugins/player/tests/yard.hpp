#pragma once

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>
#include <player/events.hpp>

#include <gtest/gtest.h>

namespace kata {

/// The hero at (10, 10), facing south, in an open room of 24 by 24 with one wall tile at (10, 12).
class Yard : public testing::Test {
protected:
  Yard() {
    std::vector<std::uint8_t> walls(576);
    walls[12 * 24 + 10] = 1;
    game.publish(RoomGrid{game.mint(), 24, 24, walls});
    game.tick();
  }

  /// An enemy with 1000 health that stands still, at an offset from where the hero began.
  Entity dummy(Vec2 offset) {
    const Entity entity = game.mint();
    const Vec2 at = start + offset;
    game.publish(Fighter{entity, "monster", 1000});
    game.publish(Body{.entity = entity, .x = at.x, .y = at.y, .fixed = true, .layer = "enemy"});
    game.tick();
    return entity;
  }
  float damageTo(Entity entity) { return 1000 - game.health(entity); }
  Vec2 moved() { return game.position(hero) - start; }
  void press(Name action, float thenWait = tickSeconds) {
    game.press(action);
    game.wait(thenWait);
  }

  static constexpr Vec2 start{10, 10};
  TestGame game{{.plugins = {"player"}}};
  Entity hero = game.spawn("player", start);
};

} // namespace kata
