#include "vault.hpp"

namespace kata {
namespace {

/// One treasure, `charm`, with this bonus.
VaultSetup charm(const std::string& bonus) {
  return {.items = "items: [{id: charm, name: Charm, kind: treasure, animation: gold, "
                   "texture: images/items/icons.atlas, bonus: " +
                   bonus + "}]"};
}

TEST(Bonus, AnArrowInFlightKeepsTheBowsBonusWhateverIsTakenInHand) {
  Vault game;
  game.give("swordUpgrade", 3);
  game.give("bowUpgrade");
  const Entity target = game.dummy({5, 0});
  game.send(Aim{0}, EquipWeapon{"bow"});
  game.tap("attack");
  game.tap("weapon1");
  game.wait(1);
  EXPECT_NEAR(1000 - game.health(target), 9.6, 0.001);
}

TEST(Bonus, LosingAndRegainingMaximumHealthHealsNothing) {
  Vault game;
  game.give("houndsCollar");
  game.send(SetHealth{game.player(), 10});
  for (int i = 0; i < 3; ++i) {
    game.send(TakeItem{"houndsCollar"});
    game.give("houndsCollar");
  }
  EXPECT_EQ(std::pair(game.life(), game.mostLife()), std::pair(10.0F, 125.0F));
}

TEST(Bonus, ModifiersCountForEachOneCarriedAndOutlastDeath) {
  Vault game(charm("{modifiers: {stat: damage_taken, add: -2}}"));
  game.give("charm", 2);
  game.dieAndRetry();
  game.hurt(10);
  EXPECT_EQ(game.life(), 94);
  game.send(TakeItem{"charm", 2});
  game.hurt(10);
  EXPECT_EQ(game.life(), 84);
}

TEST(Bonus, PricesFallButAGiftStaysFree) {
  Vault game(charm("{modifiers: [{stat: prices, factor: 0.5, add: 5}]}"));
  game.give("charm");
  game.give("gold", 100);
  for (const Name shop : {"merchant", "hecate"}) {
    game.send(OpenShop{shop});
    game.tap("confirm");
    game.tap("cancel");
  }
  const auto bought = game.seen<ItemBought>();
  ASSERT_EQ(bought.size(), 2);
  EXPECT_EQ(std::pair(bought[0].price, bought[1].price), std::pair(10, 0));
}

TEST(Bonus, NoShopSellsTheUpgradeOfAWeaponThatTheGameHasRemoved) {
  Vault game({.settings = "player: {weapons: {bow: {remove: true}}}"});
  game.send(OpenShop{"merchant"});
  game.tap("up"); // round to the last
  EXPECT_EQ(game.all<Browsing>().first()->itemId, Name("knifeUpgrade"));
  EXPECT_THAT(game.problems(), testing::Not(testing::HasSubstr("bow")));
}

TEST(Bonus, PickupRangeDrawsLootFromFurther) {
  Vault game(charm("{modifiers: {stat: pickup_range, add: 9}}"));
  game.send(RoomHold{game.mint()}, DropLoot{"richChest", 11, 4});
  game.wait(3);
  EXPECT_EQ(game.held("gold"), 0);
  game.give("charm");
  game.wait(3);
  EXPECT_GT(game.held("gold"), 0);
}

TEST(Bonus, LootThatRainsForEverIsHeapedAndNotLost) {
  Vault game({.items = "loot: [{id: rain, drops: {itemId: gold, count: 14}}]"});
  game.publish(RoomHold{game.mint()});
  for (int i = 0; i < 200; ++i) game.publish(DropLoot{"rain", 13, 4});
  game.tick(2);
  EXPECT_LT(game.all<Position>().size(), 1100);
  game.send(EnterRoom{"annex"});
  EXPECT_EQ(game.held("gold"), 2800);
}

TEST(Use, ItsTriggersAndImmunitiesLastAsLongAsItDoes) {
  Vault game({.items = R"(items:
  - {id: brew, name: Brew, kind: instant, texture: images/items/icons.atlas, animation: gold,
     use: {seconds: 2, immune: burn, triggers: {every: 0.6, publish: {heal: {target: $self, amount: 1}}}}})"});
  game.hurt(50);
  game.give("brew");
  game.send(ApplyEffect{game.player(), Effect::BURN});
  game.wait(5);
  EXPECT_EQ(game.life(), 53);
  EXPECT_TRUE(game.all<Immunity>().empty());
}

} // namespace
} // namespace kata
