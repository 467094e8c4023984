#include <kata/events/combat.hpp>
#include <kata/events/effects.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

/// The player stands at (3, 3).
const std::string hall = R"(layout: |
  ##############
  #............#
  #............#
  #............#
  #............#
  #............#
  ##############
entryPoints: [{id: start, x: 3, y: 3}]
)";

struct Hall : TestGame {
  explicit Hall(const std::string& more)
      : TestGame({.plugins = {"traps", "player", "rooms", "enemies"},
                  .room = "hall",
                  .documents = {{"rooms/hall.yaml", hall + more}},
                  .answerTicks = 2}) {
    tick(3);
  }

  void walkEast(float seconds) {
    hold("right");
    wait(seconds);
    release("right");
  }
  float x() { return position(player()).x; }
};

/// From wall to wall, at x = 5.
std::string chasm(int width) {
  return "fixtures: [{kind: pit, x: 5, y: 1, with: {height: 5, width: " + std::to_string(width) +
         "}}]\n";
}

TEST(Pit, WhoeverWalksInIsHurtOnceAndPutBackOnTheBrink) {
  Hall game(chasm(1));
  game.walkEast(0.8F);
  EXPECT_EQ(game.health(game.player()), 88);
  EXPECT_NEAR(game.x(), 4.05, 0.1);
}

TEST(Pit, ADashClearsOneTileButNotThree) {
  for (const int width : {1, 3}) {
    Hall game(chasm(width));
    game.walkEast(0.2F);
    game.press("dash");
    game.wait(0.5F);
    EXPECT_EQ(game.x() > 5.5, width == 1);
    EXPECT_EQ(game.health(game.player()), width == 1 ? 100 : 88);
  }
}

TEST(Pit, ARoomsGraceSparesTheWoundButNotTheFall) {
  Hall game(chasm(1) + "grace: 9");
  game.walkEast(2);
  EXPECT_EQ(game.health(game.player()), 100);
  EXPECT_LT(game.x(), 4.6);
}

TEST(Pit, WhoeverFliesPassesOverItAndOverSpikes) {
  Hall game("fixtures: [{kind: pit, x: 5, y: 3}, {kind: spikes, x: 8, y: 3}]\n"
            "modifiers: {stat: flying, add: 1}");
  game.walkEast(1.1F);
  game.wait(4);
  EXPECT_NEAR(game.x(), 8, 0.3);
  EXPECT_EQ(game.health(game.player()), 100);
}

TEST(Pit, ACreatureWithNoWayRoundHaltsAtTheBrink) {
  Hall game(chasm(1));
  const Entity skeleton = game.spawn("skeletonWarrior", {8, 3});
  game.wait(5);
  EXPECT_EQ(game.health(skeleton), 30);
  EXPECT_GT(game.position(skeleton).x, 5.4);
}

TEST(Pit, WhoeverArrivesOverOneFallsOnceAndIsPutBesideIt) {
  Hall game("fixtures: [{kind: pit, x: 3, y: 3}]");
  game.wait(3);
  EXPECT_EQ(game.health(game.player()), 88);
}

TEST(Pit, AWaryCreatureWalksRoundItAndDiesIfItIsThrownIn) {
  Hall game("fixtures: [{kind: pit, x: 5, y: 2, with: {height: 3}}]");
  const Entity skeleton = game.spawn("skeletonWarrior", {8, 3});
  game.tick();
  ASSERT_TRUE(game.waitUntil([&] { return game.position(skeleton).x < 4; }, 6));
  EXPECT_EQ(game.health(skeleton), 30);
  game.send(MoveEntity{skeleton, 4, 3});
  game.send(PushEntity{skeleton, 1.5F, 0});
  ASSERT_TRUE(game.waitUntil([&] { return game.health(skeleton) == 0; }, 1));
  EXPECT_LT(game.position(skeleton).x, 4.5) << "so that its loot falls on the floor";
}

} // namespace
} // namespace kata
