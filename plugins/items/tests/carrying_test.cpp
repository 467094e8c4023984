// Pickups, the satchel, lasting bonuses, loot and saves.

#include "vault.hpp"

#include <kata/events/drawing.hpp>

namespace kata {
namespace {

using testing::HasSubstr;

const std::string keyNearby = "itemSpawns: [{itemId: boneKey, x: 3, y: 4}]";
const std::string purse = "loot: [{id: purse, drops: [{itemId: gold, count: 37}]}]";

TEST(Pickups, AreTakenWithTheInteractKeyAndNotByTouch) {
  Vault game({.room = keyNearby});
  game.send(MoveEntity{game.player(), 3, 4});
  game.wait(1);
  EXPECT_FALSE(game.isFact("has.boneKey"));
  EXPECT_EQ(game.all<Offer>()[0].priority, 200);
  EXPECT_THAT(game.all<Prompt>()[0].text.str(), HasSubstr("Take Bone Key"));

  game.tap("interact");
  EXPECT_TRUE(game.isFact("has.boneKey"));
  ASSERT_EQ(game.seen<ItemPickedUp>().size(), 1);
  EXPECT_EQ(game.seen<ItemPickedUp>()[0].itemId, Name("boneKey"));
  EXPECT_EQ(game.seen<Checkpoint>().size(), 1);
  EXPECT_TRUE(game.all<Offer>().empty());
}

TEST(Pickups, AskForNoSaveInTheMiddleOfAFight) {
  Vault game({.room = keyNearby});
  game.send(RoomHold{game.mint()});
  game.tap("interact");
  EXPECT_EQ(game.held("boneKey"), 1);
  EXPECT_TRUE(game.seen<Checkpoint>().empty());
}

TEST(Pickups, StayTakenThroughVisitsDeathAndLoadingButNotANewGame) {
  Vault game({.room = keyNearby});
  game.send(EnterRoom{"vault"});
  ASSERT_EQ(game.all<Offer>().size(), 1);
  game.tap("interact");
  game.send(TakeItem{"boneKey"});
  game.send(EnterRoom{"annex"});
  game.send(EnterRoom{"vault"});
  EXPECT_TRUE(game.all<Offer>().empty());
  game.dieAndRetry();
  EXPECT_TRUE(game.all<Offer>().empty());
  game.saveAndLoad();
  EXPECT_TRUE(game.all<Offer>().empty());
  game.send(GameStarted{"vault"});
  EXPECT_EQ(game.all<Offer>().size(), 1);
}

TEST(Pickups, MayHoldSeveral) {
  Vault game({.room = "itemSpawns: [{itemId: gold, x: 3, y: 4, with: {count: 25}}]"});
  game.tap("interact");
  EXPECT_EQ(game.held("gold"), 25);
}

TEST(Pickups, OneThatDoesNotFitStaysAndLetsADoorGoFirst) {
  Vault game({.room = "itemSpawns: [{itemId: healthPotion, x: 3, y: 4}]"});
  game.give("healthPotion", 5);
  game.tap("interact");
  EXPECT_THAT(game.lastStatus(), HasSubstr("no room"));
  EXPECT_LT(game.all<Offer>()[0].priority, 100);
  game.send(TakeItem{"healthPotion"});
  game.tap("interact");
  EXPECT_EQ(game.held("healthPotion"), 5);
  EXPECT_TRUE(game.all<Offer>().empty());
}

TEST(Pickups, OneAskedForTwiceByNameAppearsOnce) {
  Vault game;
  for (int i = 0; i < 2; ++i) game.send(SpawnItem{{}, "lyre", 3, 4, "reward"});
  EXPECT_EQ(game.all<Offer>().size(), 1);
}

TEST(Pickups, AnIdANameAndATextureMakeAQuestItem) {
  Vault game({.room = "itemSpawns: [{itemId: map, x: 3, y: 4}]",
              .items = "items: [{id: map, name: '{name} {0}', texture: images/items/icons.png}]"});
  EXPECT_NE(game.get<Sprite>(game.all<Offer>()[0].entity, Name("beacon")), nullptr);
  const Sprite* sprite = game.get<Sprite>(game.all<Offer>()[0].entity, Name());
  EXPECT_GT(sprite->width, 0) << "a large picture is shrunk to a tile";
  game.tap("interact");
  EXPECT_TRUE(game.isFact("has.map"));
  game.tap("inventory");
  EXPECT_THAT(game.words(), testing::Contains("{name} {0}"));
}

TEST(Satchel, TheFactLastsUntilTheLastIsTaken) {
  Vault game;
  game.give("lyre", 3);
  game.send(TakeItem{"lyre", 2});
  EXPECT_EQ(game.held("lyre"), 1);
  EXPECT_TRUE(game.isFact("has.lyre"));
  game.send(TakeItem{"lyre", 9});
  EXPECT_FALSE(game.isFact("has.lyre"));
  game.give("lyre");
  EXPECT_EQ(game.held("lyre"), 1);
}

TEST(Satchel, RequestsThatMakeNoSenseChangeNothing) {
  Vault game;
  game.give("gold", 5);
  game.give("gold", -3);
  game.send(TakeItem{"gold", -3});
  game.give("lyer");
  game.send(DropLoot{"urm"});
  game.send(DropLoot{"chest", std::nanf("")});
  game.send(OpenShop{"marchant"});
  game.wait(3);
  EXPECT_EQ(game.held("gold"), 5);
  EXPECT_EQ(game.all<ItemHeld>().size(), 1);
  for (const char* name : {"'lyre'", "'urn'", "'merchant'"})
    EXPECT_THAT(game.problems(), HasSubstr(std::string("did you mean ") + name));
  game.give("gold", std::numeric_limits<int>::max());
  EXPECT_EQ(game.held("gold"), 99999);
}

TEST(Satchel, StartItemsComeWithANewGameAndNotWithALoadedOne) {
  Vault game({.settings = "player: {startItems: [healthPotion, healthPotion]}"});
  EXPECT_EQ(game.held("healthPotion"), 2);
  game.send(TakeItem{"healthPotion"});
  game.saveAndLoad();
  EXPECT_EQ(game.held("healthPotion"), 1);
  EXPECT_TRUE(Vault().all<ItemHeld>().empty());
}

TEST(Saves, KeepTheGoldTheChosenPotionTheGiftAndTheWeapon) {
  Vault game;
  for (const char* id : {"healthPotion", "speedPotion", "areaSpell", "knifeUpgrade"}) game.give(id);
  game.give("gold", 42);
  game.tap("cyclePotion");
  game.tap("weapon2");
  game.saveAndLoad();
  EXPECT_EQ(game.held("gold"), 42);
  EXPECT_TRUE(game.isFact("has.areaSpell"));
  EXPECT_EQ(game.get<PotionChosen>()->itemId, Name("speedPotion"));
  EXPECT_NEAR(game.quickAttack(), 8 * 1.2, 0.01);
  game.send(GameStarted{"vault"});
  EXPECT_TRUE(game.all<ItemHeld>().empty());
  EXPECT_FALSE(game.isFact("has.areaSpell"));
}

TEST(Saves, KeepAnItemThatNoContentDefinesAnyLonger) {
  Vault game;
  const SaveSection old{"items", 1, {R"({"carried": {"moly": 2, "gold": 7}, "potion": "moly"})"}};
  game.send(GameStarted{"vault", {old}});
  game.tap("usePotion");
  game.tap("inventory");
  game.saveAndLoad();
  EXPECT_EQ(game.held("moly"), 2);
  EXPECT_EQ(game.held("gold"), 7);
}

TEST(Bonuses, HealthStacksAndSurvivesRoomsDeathAndLoading) {
  Vault game;
  game.hurt(30);
  game.give("houndsCollar");
  game.give("pomegranateSeed", 2);
  EXPECT_EQ(game.mostLife(), 145);
  EXPECT_EQ(game.life(), 115);
  game.send(EnterRoom{"annex"});
  EXPECT_EQ(game.mostLife(), 145);
  EXPECT_EQ(game.life(), 115);
  game.dieAndRetry();
  EXPECT_EQ(game.life(), 115);
  game.hurt(30);
  game.saveAndLoad();
  EXPECT_EQ(game.life(), 85);
  game.send(TakeItem{"houndsCollar"});
  EXPECT_EQ(game.mostLife(), 120);
  game.send(GameStarted{"vault"});
  EXPECT_EQ(game.mostLife(), 100);
}

TEST(Bonuses, TheSealStrengthensEveryWeaponAndOutlivesDeath) {
  Vault game;
  game.give("covenSeal");
  EXPECT_NEAR(game.quickAttack(), 11.5, 0.01);
  game.dieAndRetry();
  game.tap("weapon3");
  EXPECT_NEAR(game.quickAttack(), 9.2, 0.01);
}

TEST(Bonuses, AnUpgradeCountsOnlyForItsWeapon) {
  Vault game;
  game.give("swordUpgrade", 2);
  EXPECT_NEAR(game.quickAttack(), 14, 0.01);
  game.tap("weapon2");
  EXPECT_NEAR(game.quickAttack(), 8, 0.01);

  const Entity target = game.dummy({0, -1});
  game.tap("heavyAttack");
  game.tap("weapon1");
  game.wait(1);
  EXPECT_NEAR(game.health(target), 1000 - 32, 0.01) << "the knife's blow was already under way";
}

TEST(Loot, AnEnemyDropsByItsKindAndCoinsNeedNoKey) {
  Vault game;
  const Entity necromancer = game.spawn("necromancer", {13, 4});
  game.tick(2);
  game.send(SetHealth{necromancer, 0});
  EXPECT_EQ(game.held("gold"), 0) << "they scatter first";
  game.wait(3);
  EXPECT_GE(game.held("gold"), 8);
  EXPECT_LE(game.held("gold"), 12);
}

TEST(Loot, InAFightCoinsWaitUntilThePlayerIsNear) {
  Vault game({.items = purse});
  game.send(RoomHold{game.mint()});
  game.send(DropLoot{"purse", 13, 4});
  game.wait(3);
  EXPECT_EQ(game.held("gold"), 0);
  game.send(MoveEntity{game.player(), 13, 4});
  game.wait(1);
  EXPECT_EQ(game.held("gold"), 37);
}

TEST(Loot, NeverLandsInAWall) {
  Vault game({.items = purse});
  game.send(RoomHold{game.mint()});
  for (int i = 0; i < 8; ++i) game.send(DropLoot{"purse", 15.2F, 7.2F});
  game.wait(1);
  int coins = 0;
  for (const Sprite& sprite : game.all<Sprite>()) {
    if (sprite.animation != Name("gold")) continue;
    ++coins;
    EXPECT_LT(game.position(sprite.entity).x, 15.5);
    EXPECT_LT(game.position(sprite.entity).y, 7.5);
  }
  EXPECT_EQ(coins, 8 * 14);
}

TEST(Loot, IsNotLostByLeavingOrDyingButIsByStartingAgain) {
  Vault game({.items = purse});
  game.send(DropLoot{"purse", 13, 4});
  game.send(EnterRoom{"annex"});
  EXPECT_EQ(game.held("gold"), 37);
  game.send(DropLoot{"purse", 13, 4});
  game.dieAndRetry();
  game.wait(3);
  EXPECT_EQ(game.held("gold"), 74);
  game.send(DropLoot{"purse", 13, 4});
  game.send(GameStarted{"vault"});
  game.wait(3);
  EXPECT_EQ(game.held("gold"), 0);
}

TEST(Loot, ASaveAtAnyMomentOfItsFlightHoldsAllOfItOnce) {
  Vault game({.items = purse});
  int expected = 0;
  for (Ticks ticks = 0; ticks < 120; ticks += 4) {
    game.send(DropLoot{"purse", 8, 4});
    game.tick(ticks);
    game.saveAndLoad();
    ASSERT_EQ(game.held("gold"), expected += 37) << "after " << ticks << " ticks";
  }
}

TEST(Loot, ATableThatAsksForASaveWaitsForTheEndOfTheFight) {
  Vault game(
      {.items = "loot: [{id: prize, kinds: rat, checkpoint: true, drops: [{itemId: lyre}]}]"});
  const auto killOneOfTwo = [&] {
    const Entity room = game.all<CurrentRoom>().first()->entity;
    const Entity other = game.mint(room);
    game.publish(RoomHold{other});
    const Entity rat = game.spawn("rat", {3, 4});
    game.tick(2);
    game.send(SetHealth{rat, 0});
    game.wait(3);
    return other;
  };
  killOneOfTwo();
  game.dieAndRetry();
  game.wait(3);
  const Entity other = killOneOfTwo();
  EXPECT_EQ(game.held("lyre"), 0);
  EXPECT_TRUE(game.seen<Checkpoint>().empty());
  game.send(RemoveEntity{other});
  game.wait(3);
  EXPECT_EQ(game.held("lyre"), 1);
  EXPECT_EQ(game.seen<ItemPickedUp>().back().count, 1);
  EXPECT_EQ(game.seen<Checkpoint>().size(), 1);
}

TEST(Reload, KeepsTheStateWithLootInTheAirAPotionAtWorkAndTheInventoryOpen) {
  const auto play = [](bool reload) {
    Vault game({.room = "itemSpawns: [{itemId: boneKey, x: 9, y: 4}]", .items = purse});
    game.give("speedPotion", 2);
    game.tap("usePotion");
    game.send(DropLoot{"purse", 13, 4});
    if (reload) game.reload("items");
    game.tap("inventory");
    if (reload) game.reload("items");
    game.tap("right");
    game.tap("cancel");
    game.wait(2);
    return game.stateHash();
  };
  EXPECT_EQ(play(true), play(false));
}

TEST(Loot, AHeartWaitsUntilItIsNeeded) {
  Vault game({.items = "loot: [{id: mercy, drops: [{itemId: heart, count: 3}]}]"});
  game.send(DropLoot{"mercy", 2, 4});
  game.wait(2);
  EXPECT_TRUE(game.seen<ItemPickedUp>().empty());
  game.hurt(40);
  game.wait(1);
  EXPECT_EQ(game.life(), 84);
  EXPECT_EQ(game.held("heart"), 0);
}

TEST(Loot, SummonedEnemiesYieldOnlySoMuchInARoomEver) {
  Vault game;
  const auto killSummons = [&] {
    const int before = game.held("gold");
    for (int i = 0; i < 4; ++i) {
      const Entity skeleton = game.mint();
      game.send(SpawnEntity{skeleton, "skeletonWarrior", 13, 4, game.mint()});
      game.send(SetHealth{skeleton, 0});
    }
    game.wait(3);
    return game.held("gold") - before;
  };
  EXPECT_GE(killSummons(), 12);
  EXPECT_EQ(killSummons(), 0);
  game.saveAndLoad();
  EXPECT_EQ(killSummons(), 0);
  game.send(EnterRoom{"annex"});
  EXPECT_GE(killSummons(), 12);
}

TEST(Loot, DefiningARoomAnewRenewsNoLootInOneWhoseIdBeginsAlike) {
  Vault game({.items = "loot: [{id: prize, kinds: spider, drops: [{itemId: gold}]}]"});
  const auto visit = [&] {
    game.send(EnterRoom{"crypt/hall"});
    const Entity spider = game.spawn("spider", {3, 4});
    game.tick(2);
    game.send(SetHealth{spider, 0});
    game.wait(3);
    game.send(EnterRoom{"annex"});
    return game.held("gold");
  };
  const Data room{R"({"layout": [".....", ".....", ".....", ".....", "....."],
                      "entryPoints": [{"id": "start", "x": 2, "y": 4}]})"};
  game.send(DefineRoom{"crypt/hall", room});
  const int first = visit();
  ASSERT_GT(first, 0);
  game.send(DefineRoom{"crypt", room});
  EXPECT_EQ(visit(), first);
}

TEST(Loot, AChestAsksForASaveOnceItsGoldIsIn) {
  Vault game;
  game.send(DropLoot{"urn", 8, 4});
  game.wait(3);
  EXPECT_TRUE(game.seen<Checkpoint>().empty());
  game.send(DropLoot{"chest", 8, 4});
  game.wait(3);
  ASSERT_EQ(game.seen<Checkpoint>().size(), 1);
  EXPECT_GE(game.seen<Checkpoint>()[0].atTick, game.seen<ItemPickedUp>().back().atTick);
}

TEST(Loot, AThoroughCampaignPaysForMostUpgradesButNotForAllAndPotionsToo) {
  Vault game;
  const std::vector<std::pair<Name, int>> campaign{
      {"rat", 40}, {"spider", 28}, {"skeletonWarrior", 30}, {"necromancer", 12},
      {"urn", 60}, {"chest", 6},   {"richChest", 2},        {"cerberus", 1}};
  for (const auto& [table, count] : campaign)
    for (int i = 0; i < count; ++i) game.publish(DropLoot{table, 8, 4});
  game.tick();
  game.send(EnterRoom{"annex"});
  RecordProperty("gold", game.held("gold"));
  EXPECT_GT(game.held("gold"), 850);
  EXPECT_LT(game.held("gold"), 1100);
}

} // namespace
} // namespace kata
