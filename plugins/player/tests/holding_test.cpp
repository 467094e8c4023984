// Attacks that are held or aimed, and presses that were meant for something else.

#include <kata/events/input.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>
#include <player/events.hpp>

#include <gtest/gtest.h>

namespace kata {
namespace {

class Hands : public testing::Test {
protected:
  std::size_t attacks() { return game.seen<PlayerAttacked>().size(); }
  /// A screen takes one press, and closes.
  void tapOnAScreen(Name action) {
    game.send(ActionClaim{.tag = "screen", .actions = {action}, .priority = 200});
    game.tap(action);
    game.withdraw(ActionClaim{.tag = "screen"});
    game.tick();
  }
  float angleOfAnAttack(Aim aim) {
    game.send(aim);
    game.tap("attack");
    game.wait(0.5F);
    return angleOf(game.seen<PlayerAttacked>().back().direction);
  }

  TestGame game{{.plugins = {"player"}, .room = R"(
layout: "#########\n#.......#\n#.......#\n#.......#\n#########"
entryPoints: [{id: start, x: 2, y: 2}])"}};
};

TEST_F(Hands, AnAttackRepeatsForAsLongAsItIsHeld) {
  game.hold("attack");
  game.tap("attack");
  game.wait(1);
  EXPECT_EQ(attacks(), 3U);
  game.release("attack");
  game.wait(1);
  EXPECT_EQ(attacks(), 3U);
}

TEST_F(Hands, AKeyThatWentDownOnAScreenDoesNotAttackByBeingHeld) {
  game.hold("attack");
  tapOnAScreen("attack");
  game.wait(1);
  EXPECT_EQ(attacks(), 0U);
}

TEST_F(Hands, AKeyTappedThroughAScreenDashesOnlyOnceTheGuardIsOver) {
  tapOnAScreen("dash");
  game.send(ActionPressed{{"dash"}, 30});
  EXPECT_TRUE(game.seen<PlayerDashed>().empty());
  game.wait(0.6F);
  game.send(ActionPressed{{"dash"}, 70});
  EXPECT_EQ(game.seen<PlayerDashed>().size(), 1U);
}

TEST_F(Hands, NorDoesItTakeAnOfferOrTheWayBackUntilItHasRested) {
  game.send(Offer{game.player(), "again"});
  game.send(ActionPressed{{"interact"}, 30}); // since before it arrived
  tapOnAScreen("interact");
  game.wait(1);
  game.send(ActionPressed{{"interact"}, 64});
  EXPECT_TRUE(game.seen<Interact>().empty());
  game.send(ActionPressed{{"interact"}});
  EXPECT_EQ(game.seen<Interact>().size(), 1U);
}

TEST_F(Hands, TheMouseIsExactAndAStickIsHelpedALittle) {
  game.dummy("monster", {3, 2}, 1000);
  EXPECT_NEAR(angleOfAnAttack({10}), 10, 0.01);
  EXPECT_NEAR(angleOfAnAttack({10, true}), 0, 2);
  EXPECT_NEAR(angleOfAnAttack({30, true}), 30, 0.01);
}

} // namespace
} // namespace kata
