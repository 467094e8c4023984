#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>
#include <levers/events.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A passage one tile wide, with the player at (3, 1).
const std::string passage = R"(layout: |
  ##############
  #............#
  ##############
entryPoints: [{id: start, x: 3, y: 1}]
)";

struct Passage : TestGame {
  explicit Passage(const std::string& fixtures)
      : TestGame({.plugins = {"levers", "player", "rooms", "facts"},
                  .room = "passage",
                  .documents = {{"rooms/passage.yaml", passage + "fixtures: [" + fixtures + "]"},
                                {"rooms/annex.yaml", passage}},
                  .answerTicks = 3}) {
    tick(3);
  }

  bool isOn(const std::string& name = "a") { return get<Fact>(Name("lever." + name)) != nullptr; }
  void standAt(float x) { send(MoveEntity{player(), x, 1}); }
  void walk(Name way, float seconds) {
    hold(way);
    wait(seconds);
    release(way);
  }
  void strike(Name faction = "human") {
    send(HitArea{.source = player(), .faction = faction, .x = 2, .y = 1, .radius = 1.2F});
  }
  float x() { return position(player()).x; }
};

std::string lever(const std::string& more = "") {
  return "{kind: lever, x: 2, y: 1, with: {name: a" + more + "}}";
}

const std::string gate = ", {kind: gate, x: 6, y: 1, with: {opensWhen: lever.a}}";

TEST(Lever, GoesOnAndOffByTheKeyOrABlowOfThePlayersSide) {
  Passage game(lever());
  game.tap("interact");
  EXPECT_TRUE(game.isOn());
  game.strike();
  EXPECT_TRUE(game.isOn()) << "a volley is one pull";
  game.wait(0.4F);
  game.strike("monster");
  EXPECT_TRUE(game.isOn());
  game.strike();
  EXPECT_FALSE(game.isOn());
  const auto moves = game.seen<LeverMoved>();
  ASSERT_EQ(moves.size(), 2);
  EXPECT_TRUE(moves[0].on && !moves[1].on);
}

TEST(Lever, OneThatMovesOnceStaysOnAndIsOfferedNoMore) {
  Passage game(lever(", once: true"));
  game.tap("interact");
  game.wait(1);
  game.strike();
  EXPECT_TRUE(game.isOn());
  EXPECT_TRUE(game.all<Offer>().empty());
}

TEST(Lever, ATimedOneSpringsBackUnlessItIsWoundUpAgain) {
  Passage game(lever(", seconds: 2"));
  game.tap("interact");
  game.wait(1.5F);
  game.tap("interact");
  game.wait(1.8F);
  EXPECT_TRUE(game.isOn());
  game.wait(0.3F);
  EXPECT_FALSE(game.isOn());
}

TEST(Lever, OnlyOneThatLastsIsOnInOtherRooms) {
  Passage game(lever() + ", {kind: lever, x: 1, y: 1, with: {name: b, seconds: 60}}");
  game.strike();
  ASSERT_TRUE(game.isOn() && game.isOn("b"));
  game.send(EnterRoom{"annex"});
  EXPECT_TRUE(game.isOn());
  EXPECT_FALSE(game.isOn("b"));
}

TEST(Lever, AHotReloadKeepsItsClock) {
  Passage game(lever(", seconds: 2") + gate);
  game.tap("interact");
  game.reload("levers");
  game.wait(1);
  EXPECT_TRUE(game.isOn());
  game.wait(1.1F);
  EXPECT_FALSE(game.isOn());
}

TEST(FloorPlate, IsOnWhileAnyOfItsNameIsStoodOn) {
  Passage game("{kind: floorPlate, x: 5, y: 1, with: {name: a}},"
               "{kind: floorPlate, x: 9, y: 1, with: {name: a}}");
  game.standAt(5);
  game.wait(1);
  game.standAt(9);
  game.wait(1);
  EXPECT_EQ(game.seen<LeverMoved>().size(), 1);
  game.standAt(7);
  game.wait(0.3F);
  EXPECT_FALSE(game.isOn());
}

TEST(Gate, StopsFeetAndDashesUntilItsConditionHolds) {
  Passage game(lever() + gate);
  game.walk("right", 1);
  game.press("dash");
  game.walk("right", 0.5F);
  EXPECT_LT(game.x(), 5.3);
  game.strike();
  game.walk("right", 0.5F);
  EXPECT_GT(game.x(), 7);
}

TEST(Gate, WaitsToShutUntilNobodyStandsInIt) {
  Passage game(lever(", seconds: 0.5") + gate);
  game.strike();
  game.standAt(6);
  game.wait(2);
  EXPECT_FLOAT_EQ(game.x(), 6);
  game.walk("right", 0.5F);
  game.walk("left", 1);
  EXPECT_GT(game.x(), 6.7);
}

TEST(Mistakes, AreReportedAtTheirLine) {
  const auto refusal = [](const std::string& fixtures) -> std::string {
    try {
      return Passage(fixtures).problems();
    } catch (const std::exception& failure) {
      return failure.what();
    }
  };
  EXPECT_THAT(refusal("{kind: lever, x: 2, y: 1}"),
              AllOf(HasSubstr("passage.yaml:6"), HasSubstr("has no name")));
  EXPECT_THAT(refusal("{kind: gate, x: 2, y: 1}"),
              AllOf(HasSubstr("passage.yaml:6"), HasSubstr("opensWhen")));
  EXPECT_THAT(refusal("{kind: gate, x: 6, y: 1, with: {opensWhen: lever.a and}}"),
              HasSubstr("passage.yaml:6"));
}

} // namespace
} // namespace kata
