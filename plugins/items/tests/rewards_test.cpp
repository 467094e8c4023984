#include "vault.hpp"

namespace kata {
namespace {

void killOne(Vault& game) {
  game.send(SetHealth{game.all<RoomHold>()[0].entity, 0});
  game.wait(1);
}

void leaveAndReturn(Vault& game) {
  game.send(EnterRoom{"annex"});
  game.send(EnterRoom{"vault"});
}

TEST(Rewards, AnEnemyThatIsThereAgainLeavesNoMoreLoot) {
  Vault game({.room = "enemySpawns: [{kind: rat, x: 14, y: 1}, {kind: rat, x: 14, y: 1}]",
              .items = "items: [{id: tail, name: Tail, texture: images/items/icons.png}]\n"
                       "loot: [{id: tails, kinds: rat, drops: [{itemId: tail}]}]"});
  for (int visit = 0; visit < 3; ++visit) {
    killOne(game);
    leaveAndReturn(game);
    EXPECT_EQ(game.held("tail"), 1);
    game.saveAndLoad();
  }
  killOne(game);
  killOne(game);
  leaveAndReturn(game);
  EXPECT_EQ(game.held("tail"), 2);
}

TEST(Rewards, OneGivenAtTheLimitWaitsOnTheFloorThroughLeavingAndLoading) {
  Vault game;
  game.give("healthPotion", 7);
  EXPECT_EQ(game.lastStatus(), "No room, so it waits on the floor: Health Potion");
  game.wait(2);
  game.saveAndLoad();
  EXPECT_EQ(game.held("healthPotion"), 5);
  game.send(EnterRoom{"annex"});
  game.send(TakeItem{"healthPotion", 5});
  game.wait(2);
  EXPECT_EQ(game.held("healthPotion"), 0);
  game.saveAndLoad();
  game.wait(2);
  EXPECT_EQ(game.held("healthPotion"), 2);
  leaveAndReturn(game);
  game.wait(2);
  EXPECT_EQ(game.held("healthPotion"), 2);
}

TEST(Rewards, APrizeThatIsLeftLyingIsThereAtTheNextVisitAndThenNoMore) {
  const std::string prize = "onCleared: {spawnItem: {entity: $new, itemId: gold, x: 2, y: 4";
  EXPECT_THAT(Vault({.room = prize + "}}"}).problems(),
              testing::HasSubstr("`pickup: vault/prize`"));
  Vault game({.room = prize + ", pickup: vault/prize}}"});
  for (int visit = 0; visit < 2; ++visit) {
    leaveAndReturn(game);
    game.tap("interact");
    EXPECT_EQ(game.held("gold"), 1);
  }
}

TEST(Rewards, ThereIsNoSecondOfAThingThatIsOneOfAKind) {
  Vault game(
      {.items = "items: [{id: seal, name: Seal, texture: images/items/icons.png, limit: 1}]"});
  game.give("seal", 2);
  game.send(TakeItem{"seal"});
  game.wait(2);
  EXPECT_EQ(game.held("seal"), 0);
}

std::string wallAt3(int from) {
  std::string tiles = "tiles:\n";
  for (int y = from; y <= 7; ++y) tiles += "- {x: 3, y: " + std::to_string(y) + ", tile: wall}\n";
  return tiles;
}

TEST(Walls, KeepTheKeyAndLootFromReachingThrough) {
  Vault game({.room = wallAt3(1) + "itemSpawns: [{itemId: lyre, x: 3.55, y: 4}]",
              .items = "loot: [{id: coins, drops: [{itemId: gold, count: 10}]}]",
              .settings = "items: {pickups: {range: 3}}"});
  game.tap("interact");
  game.send(DropLoot{"coins", 4, 4});
  game.wait(3);
  EXPECT_EQ(game.held("lyre") + game.held("gold"), 0);
  game.send(MoveEntity{game.player(), 5, 4});
  game.tap("interact");
  game.wait(2);
  EXPECT_EQ(game.held("lyre") + game.held("gold"), 11);
}

TEST(Walls, AreFlownRoundByLootInAClearedRoom) {
  Vault game(
      {.room = wallAt3(2), .items = "loot: [{id: coins, drops: [{itemId: gold, count: 10}]}]"});
  game.send(DropLoot{"coins", 5, 6});
  game.wait(4);
  EXPECT_EQ(game.held("gold"), 10);
  for (const Position& at : game.seen<Position>())
    ASSERT_FALSE(std::abs(at.x - 3) < 0.45F && at.y > 1.55F) << at.x << ", " << at.y;
}

} // namespace
} // namespace kata
