#pragma once

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>

#include <gtest/gtest.h>

namespace kata {

inline constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

/// An open room of 20 by 20, but for one wall tile at (10, 15).
class Arena : public testing::Test {
protected:
  Arena() {
    std::vector<std::uint8_t> walls(400);
    walls[15 * 20 + 10] = 1;
    game.publish(CurrentRoom{room});
    game.publish(RoomGrid{room, 20, 20, walls});
  }

  /// With 100 health.
  Entity fighter(Vec2 at = {5, 5}, Name faction = "monster") {
    const Entity entity = game.mint();
    game.publish(Fighter{entity, faction, 100});
    game.publish(Body{entity, at.x, at.y});
    game.tick();
    return entity;
  }

  TestGame game{{.plugins = {"combat"}}};
  Entity room = game.mint();
};

} // namespace kata
