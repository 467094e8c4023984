#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/game.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The player stands at (2, 3). There is a pillar at (3, 5).
const std::string gallery = R"(layout: |
  ###########
  #.........#
  #..#......#
  #.........#
  #.........#
  #.........#
  #.........#
  ###########
entryPoints: [{id: start, x: 2, y: 3}]
)";

struct Gallery : TestGame {
  explicit Gallery(const std::string& more = "", const std::string& settings = "")
      : TestGame(
            {.plugins = {"traps", "player", "rooms"},
             .settings = settings,
             .room = "gallery",
             .documents = {{"rooms/gallery.yaml", gallery + more}, {"rooms/annex.yaml", gallery}},
             .answerTicks = 2}) {
    tick(3);
  }

  Entity place(Name kind, Vec2 at, Text with = {}) {
    const Entity entity = mint();
    publish(SpawnEntity{entity, kind, at.x, at.y, {}, {with}});
    return entity;
  }
  Entity dummy(Vec2 at) {
    const Entity entity = mint();
    publish(Fighter{entity, "monster", 100});
    publish(Position{entity, at.x, at.y});
    return entity;
  }
  bool hurtWithin(float seconds) {
    return waitUntil([&] { return health(player()) < 100; }, seconds);
  }
  void winAFight() {
    const Entity enemy = mint();
    send(RoomHold{enemy});
    send(RemoveEntity{enemy});
  }
};

const std::vector<std::pair<const char*, Vec2>> aimedAtThePlayer{
    {"spikes", {2, 3}}, {"flameJet", {1, 3}}, {"dartTrap", {1, 3}}};

TEST(Traps, WarnWithAGrowingShapeForOverHalfASecondWhateverTheirPhase) {
  for (const auto& [kind, at] : aimedAtThePlayer) {
    for (const char* with : {"", R"({"phase": 2.3})", R"({"phase": 100})"}) {
      SCOPED_TRACE(std::string(kind) + with);
      Gallery game;
      const Entity trap = game.place(kind, at, with);
      ASSERT_TRUE(game.hurtWithin(7));
      auto shapes = game.seen<Shape>();
      std::erase_if(shapes, [&](const Shape& shape) { return shape.entity != trap; });
      ASSERT_FALSE(shapes.empty());
      EXPECT_GE(game.ticks() - shapes.front().atTick, toTicks(0.6F));
      EXPECT_GT(shapes.back().progress, shapes.front().progress + 0.9F);
      EXPECT_TRUE(game.all<CurrentRoom>().first()->cleared);
    }
  }
}

TEST(Traps, HurtEnemiesToo) {
  for (const auto& [kind, at] : aimedAtThePlayer) {
    Gallery game;
    const Entity enemy = game.dummy({2, 2});
    game.place(kind, at - Vec2{0, 1});
    game.wait(3);
    EXPECT_LT(game.health(enemy), 100) << kind;
    EXPECT_EQ(game.health(game.player()), 100) << kind << ", from the next tile";
  }
}

TEST(Traps, ADashCrossesRaisedSpikesAndFlamesButAWalkDoesNot) {
  for (const bool dash : {true, false}) {
    for (const bool flames : {true, false}) {
      Gallery game;
      flames ? game.place("flameJet", {3, 1}, R"({"length": 4})") : game.place("spikes", {3, 3});
      game.wait(flames ? 2.7F : 2.25F);
      game.hold("right");
      game.tick(2);
      if (dash) game.press("dash");
      EXPECT_EQ(game.hurtWithin(0.6F), !dash) << flames;
    }
  }
}

TEST(Spikes, PhaseDelaysThem) {
  Gallery game;
  game.place("spikes", {2, 3}, R"({"phase": 1})");
  EXPECT_FALSE(game.hurtWithin(3.1F));
  EXPECT_TRUE(game.hurtWithin(0.2F));
}

TEST(Spikes, ABedOfThemHurtsOnceAStrike) {
  Gallery game;
  game.place("spikes", {1.6F, 3});
  game.place("spikes", {2.4F, 3});
  game.wait(4);
  EXPECT_EQ(game.health(game.player()), 90);
  game.wait(2.8F);
  EXPECT_EQ(game.health(game.player()), 80);
}

TEST(FlameJets, BurnAsFarAsTheirLengthOrAWall) {
  Gallery game;
  game.place("flameJet", {9, 1}, R"({"direction": "west", "length": 2})");
  game.place("flameJet", {1, 5}, R"({"direction": "east", "length": 6})");
  const Entity inside = game.dummy({8, 1});
  const Entity beyond = game.dummy({7, 1});
  const Entity sheltered = game.dummy({4, 5});
  game.wait(3);
  EXPECT_NE(game.get<StatusEffect>(inside, Name("burn")), nullptr);
  EXPECT_EQ(game.health(beyond), 100);
  EXPECT_EQ(game.health(sheltered), 100);
  game.wait(1);
  for (const Sprite& sprite : game.all<Sprite>())
    EXPECT_FALSE(sprite.animation.text().starts_with("flame"));
}

TEST(DartTraps, FireTheWayTheyAreToldOrElseAwayFromTheirWall) {
  Gallery game;
  game.place("dartTrap", {6, 6});
  game.place("dartTrap", {9, 2});
  game.place("dartTrap", {9, 1}, R"({"direction": "north"})");
  game.wait(3);
  std::vector<Vec2> ways;
  for (const auto& dart : game.seen<LaunchProjectile>()) ways.push_back(dart.direction);
  EXPECT_THAT(ways, testing::ElementsAre(Vec2{0, -1}, Vec2{-1, 0}, Vec2{0, 1}));
}

TEST(Traps, FallStillForGoodOnceTheirRoomsFightIsWon) {
  Gallery game;
  const Entity trap = game.place("spikes", {2, 3});
  game.wait(2);
  game.winAFight();
  EXPECT_EQ(game.get<Shape>(trap), nullptr);
  EXPECT_FALSE(game.hurtWithin(4));

  game.send(SaveRequested{});
  const auto saved = game.seen<SaveSection>();
  game.send(GameStarted{"gallery", std::vector<SaveSection>(saved.begin(), saved.end())});
  game.place("spikes", {2, 3});
  EXPECT_FALSE(game.hurtWithin(4));
  game.send(EnterRoom{"annex"});
  game.place("spikes", {2, 3});
  EXPECT_TRUE(game.hurtWithin(4));
}

TEST(Traps, ASettingKeepsThemGoing) {
  Gallery game("", "traps: {stillWhenCleared: false}");
  game.place("spikes", {2, 3});
  game.winAFight();
  EXPECT_TRUE(game.hurtWithin(4));
}

TEST(Check, ReportsEachMistakeInWithAtItsLine) {
  const auto start = [] {
    Gallery(R"(fixtures:
  - {kind: spikes, x: 3, y: 3, with: {direction: east}}
  - {kind: flameJet, x: 1, y: 1, with: {length: 0}}
  - {kind: dartTrap, x: 1, y: 2, with: {direction: up}}
  - {kind: flameJet, x: 1, y: 4, with: {phase: -1}}
)");
  };
  EXPECT_THAT(start, testing::ThrowsMessage<std::exception>(
                         AllOf(HasSubstr("gallery.yaml:12:"), HasSubstr("gallery.yaml:13:"),
                               HasSubstr("gallery.yaml:14:"), HasSubstr("gallery.yaml:15:"))));
}

TEST(Reload, KeepsTheStateInEveryStage) {
  const auto play = [](bool reload) {
    Gallery game;
    for (const auto& [kind, at] : aimedAtThePlayer) game.place(kind, at);
    for (int i = 0; i < 4; ++i) {
      game.wait(0.9F);
      if (reload) game.reload("traps");
    }
    game.wait(1);
    return game.stateHash();
  };
  EXPECT_EQ(play(true), play(false));
}

} // namespace
} // namespace kata
