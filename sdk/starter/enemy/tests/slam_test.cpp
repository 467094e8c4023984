// These load the real library and no other. The test stands in for `physics` and `combat`: it says
// where things are, and sees what the plugin asks for.

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/testing.hpp>
#include <my-plugin/events.hpp>

#include <gtest/gtest.h>

namespace {

using namespace kata;

struct Alone : testing::Test {
  TestGame game{{.plugins = {"my-plugin"},
                 .settings = "my-plugin: {slam: {range: 1.5, windup: 0.5, damage: 7}}",
                 .alone = true}};
  Entity automaton = game.spawn("myPlugin", {0, 0});

  Alone() { game.publish(Position{automaton, 0, 0}); }
};

TEST_F(Alone, ItWalksTowardAPlayerWhoIsOutOfRange) {
  game.dummy("human", {2, 0});
  game.wait(1);
  ASSERT_NE(game.get<Velocity>(automaton), nullptr);
  EXPECT_GT(game.get<Velocity>(automaton)->x, 0);
  EXPECT_TRUE(game.seen<HitArea>().empty());
}

TEST_F(Alone, ItStrikesOnceAndOnlyAfterItsWindUp) {
  game.dummy("human", {1, 0});
  game.wait(0.4F);
  EXPECT_TRUE(game.seen<HitArea>().empty());

  game.wait(0.4F);
  const auto blows = game.seen<HitArea>();
  ASSERT_EQ(blows.size(), 1U);
  EXPECT_EQ(blows[0].amount, 7);
  EXPECT_EQ(game.seen<my_plugin_mod::Slammed>().size(), 1U);
}

} // namespace
