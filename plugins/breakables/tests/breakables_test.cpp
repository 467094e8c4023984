#include <breakables/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The player stands at (2, 4) and faces south. There is a pillar at (5, 4).
const std::string cellar = R"(layout: |
  ###########
  #.........#
  #....#....#
  #.........#
  #.........#
  #.........#
  ###########
entryPoints: [{id: start, x: 2, y: 4}]
)";

struct Cellar : TestGame {
  explicit Cellar(const std::string& more = "")
      : TestGame({.plugins = {"breakables", "items", "player", "rooms", "enemies"},
                  .room = "cellar",
                  .documents = {{"rooms/cellar.yaml", cellar + more},
                                {"rooms/annex.yaml", cellar},
                                {"items/test.yaml",
                                 "loot: [{id: purse, drops: [{itemId: gold, count: 37}]}]"}},
                  .answerTicks = 2}) {
    tick(3);
  }

  Entity place(Name kind, Vec2 at, Text with = {}) {
    const Entity entity = mint();
    send(SpawnEntity{entity, kind, at.x, at.y, {}, {with}});
    return entity;
  }
  void tap(Name action, float seconds = 0.1F) {
    press(action);
    wait(seconds);
  }
  int gold() {
    const auto* held = get<ItemHeld>(Name("gold"));
    return held ? held->count : 0;
  }
  Name look(Entity entity) { return get<Sprite>(entity)->animation; }
  std::vector<SaveSection> save() {
    forget();
    send(SaveRequested{});
    const auto saved = seen<SaveSection>();
    return {saved.begin(), saved.end()};
  }
};

TEST(Urns, EveryAttackOfEveryWeaponSmashesOneOnceWithNoDamageNumber) {
  Cellar game;
  float x = 1.98F;
  for (const char* weapon : {"weapon1", "weapon2", "weapon3"}) {
    for (const char* attack : {"attack", "heavyAttack"}) {
      SCOPED_TRACE(std::string(weapon) + " " + attack);
      game.send(MoveEntity{game.player(), 2, 4});
      const Entity urn = game.place("urn", {x += 0.01F, 3});
      game.forget();
      game.tap(weapon);
      game.tap(attack, 1.5F);
      game.tap(attack, 1.5F);
      EXPECT_EQ(game.seen<UrnSmashed>().size(), 1);
      ASSERT_EQ(game.seen<DropLoot>().size(), 1);
      EXPECT_EQ(game.seen<DropLoot>()[0].lootId, Name("urn"));
      EXPECT_EQ(game.look(urn), Name("urn_shards"));
      EXPECT_EQ(game.get<Body>(urn), nullptr);
      EXPECT_NEAR(game.position(urn).y, 3, 0.01);
      EXPECT_TRUE(game.seen<FloatText>().empty());
    }
  }
}

TEST(Urns, AreSafeBehindThePlayerBehindAWallAndFromMonsters) {
  Cellar game;
  game.place("urn", {2, 5});
  game.place("urn", {6, 4});
  game.tap("attack", 1);
  game.send(HitArea{.faction = "human", .x = 4, .y = 4, .radius = 3, .arc = 60});
  game.send(HitArea{.faction = "monster", .x = 7, .y = 4, .radius = 2});
  game.send(LaunchProjectile{.faction = "monster", .x = 8, .y = 4, .direction = {-1, 0}});
  game.wait(1);
  EXPECT_TRUE(game.seen<UrnSmashed>().empty());
}

TEST(Urns, NeitherDrawTheAimNorShieldAnEnemy) {
  Cellar game;
  game.place("urn", {2, 3});
  const Entity enemy = game.mint();
  game.publish(Fighter{enemy, "monster", 100});
  game.send(Position{enemy, 2.6F, 1});
  game.tap("weapon3");
  game.tap("attack", 1);
  EXPECT_LT(game.health(enemy), 100);
  EXPECT_EQ(game.seen<UrnSmashed>().size(), 1);
}

TEST(Containers, StopThePlayerButNoEnemyAndHoldNoRoom) {
  Cellar game;
  for (int y = 1; y <= 5; ++y)
    game.place(y % 2 ? "richChest" : "chest", {3, static_cast<float>(y)});
  game.place("urn", {2, 2});
  EXPECT_TRUE(game.all<CurrentRoom>().first()->cleared);
  game.hold("right");
  game.wait(1);
  game.release("right");
  EXPECT_LT(game.position(game.player()).x, 3);
  game.send(MoveEntity{game.player(), 1, 3});
  game.spawn("skeletonWarrior", {7, 3});
  EXPECT_TRUE(game.waitUntil([&] { return game.health(game.player()) < 100; }, 8));
}

TEST(Chests, OpenOnceByTheInteractKeyAndOnlyInAClearRoom) {
  for (const char* kind : {"chest", "richChest"}) {
    Cellar game;
    const Entity enemy = game.mint();
    game.send(RoomHold{enemy});
    game.place(kind, {2, 3});
    game.tap("attack", 1);
    game.tap("interact");
    EXPECT_TRUE(game.seen<DropLoot>().empty());
    EXPECT_THAT(game.seen<ShowStatus>().back().text.str(), HasSubstr("enemies remain"));
    game.send(RemoveEntity{enemy});
    game.tap("interact");
    game.tap("interact", 3);
    ASSERT_EQ(game.seen<DropLoot>().size(), 1);
    EXPECT_EQ(game.seen<DropLoot>()[0].lootId, Name(kind));
    EXPECT_GE(game.gold(), 25);
    EXPECT_TRUE(game.all<Offer>().empty());
  }
}

TEST(Containers, StaySpentByRoomAndPlaceUntilANewGame) {
  Cellar game;
  game.place("urn", {2, 3});
  game.tap("attack", 1);
  const auto saved = game.save();
  game.send(EnterRoom{"annex"});
  EXPECT_EQ(game.look(game.place("urn", {2, 3})), Name("urn"));
  game.send(GameStarted{"cellar"});
  EXPECT_EQ(game.look(game.place("urn", {2, 3})), Name("urn"));
  game.send(GameStarted{"cellar", saved});
  EXPECT_EQ(game.look(game.place("urn", {2, 3})), Name("urn_shards"));
  EXPECT_EQ(game.look(game.place("urn", {3, 3})), Name("urn"));
}

TEST(Chests, PayExactlyOnceHoweverTheVisitEnds) {
  const std::vector<std::function<void(Cellar&)>> endings{
      [](Cellar& game) {
        game.send(EnterRoom{"annex"});
        game.send(EnterRoom{"cellar"});
      },
      [](Cellar& game) {
        game.send(SetHealth{game.player(), 0});
        game.send(RestartRoom{});
      },
      [](Cellar& game) { game.send(GameStarted{"cellar", game.save()}); }};
  for (const auto& end : endings) {
    Cellar game;
    game.place("chest", {2, 3}, R"({"loot": "purse"})");
    game.tap("interact");
    ASSERT_EQ(game.gold(), 0) << "it is still in the air";
    end(game);
    game.place("chest", {2, 3}, R"({"loot": "purse"})");
    game.tap("interact", 3);
    EXPECT_EQ(game.gold(), 37);
  }
}

TEST(Check, ReportsAMistakeInWithAtItsLine) {
  EXPECT_THAT([] { Cellar("fixtures:\n  - {kind: urn, x: 3, y: 3, with: {lot: chest}}\n"); },
              testing::ThrowsMessage<std::exception>(
                  AllOf(HasSubstr("cellar.yaml:11:"), HasSubstr("did you mean 'loot'"))));
}

TEST(Check, ReportsAnUnknownLootTableAtItsLine) {
  const Cellar game("fixtures:\n  - {kind: chest, x: 3, y: 3, with: {loot: purze}}\n");
  EXPECT_THAT(game.problems(),
              AllOf(HasSubstr("cellar.yaml:11:"), HasSubstr("did you mean 'purse'")));
}

TEST(Reload, KeepsTheStateWhileAnUrnIsBreaking) {
  const auto play = [](bool reload) {
    Cellar game;
    game.place("urn", {2, 3});
    game.place("chest", {3, 4});
    game.tap("attack", 0.25F);
    if (reload) game.reload("breakables");
    game.tap("interact", 2);
    return game.stateHash();
  };
  EXPECT_EQ(play(true), play(false));
}

} // namespace
} // namespace kata
