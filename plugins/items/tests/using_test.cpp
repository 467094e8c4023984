// Potions, gifts and how the HUD shows them.

#include "vault.hpp"

#include <kata/events/drawing.hpp>

namespace kata {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

void drink(Vault& game, Name potion) {
  game.give(potion);
  game.tap("usePotion");
}

float walkedInHalfASecond(Vault& game) {
  game.send(MoveEntity{game.player(), 2, 4});
  game.hold("right");
  game.wait(0.5F);
  game.release("right");
  return game.position(game.player()).x - 2;
}

TEST(Potions, HealthRestoresTwentyFiveAndIsNotWastedAtFullHealth) {
  Vault game;
  drink(game, "healthPotion");
  EXPECT_EQ(game.held("healthPotion"), 1);
  EXPECT_THAT(game.lastStatus(), HasSubstr("full health"));
  game.hurt(40);
  game.tap("usePotion");
  EXPECT_EQ(game.life(), 85);
  EXPECT_EQ(game.held("healthPotion"), 0);
  game.wait(1);
  game.tap("usePotion");
  EXPECT_THAT(game.lastStatus(), HasSubstr("no potions"));
}

TEST(Potions, ADoubleTapUsesOne) {
  Vault game;
  game.give("healthPotion", 3);
  game.hurt(80);
  game.tap("usePotion");
  game.tap("usePotion");
  EXPECT_EQ(game.held("healthPotion"), 2);
}

TEST(Potions, SpeedIsOneAndAHalfTimesForEightSeconds) {
  Vault game;
  drink(game, "speedPotion");
  game.wait(7.3F);
  EXPECT_NEAR(walkedInHalfASecond(game), 2.25 * 1.5, 0.15);
  game.wait(0.2F);
  EXPECT_NEAR(walkedInHalfASecond(game), 2.25, 0.15);
}

TEST(Potions, StrengthIsRenewedByAnotherAndDoesNotStack) {
  Vault game;
  drink(game, "strengthPotion");
  game.wait(5);
  drink(game, "strengthPotion");
  EXPECT_NEAR(game.quickAttack(), 15, 0.01);
  game.wait(6.5F);
  EXPECT_NEAR(game.quickAttack(), 15, 0.01);
  game.wait(0.5F);
  EXPECT_NEAR(game.quickAttack(), 10, 0.01);
}

TEST(Potions, AShieldGoesThroughDoorsAndEndsWithDeath) {
  Vault game;
  drink(game, "shieldPotion");
  game.send(EnterRoom{"annex"});
  game.hurt(40);
  EXPECT_EQ(game.life(), 90);
  game.send(SetHealth{game.player(), 0});
  EXPECT_TRUE(game.all<Modifier>().empty());
}

TEST(Potions, TheBombFreezesEnemiesInReachAndNotThePlayer) {
  Vault game;
  const Entity near = game.dummy({3.5F, 0});
  const Entity far = game.dummy({5, 0});
  drink(game, "freezeBomb");
  EXPECT_NE(game.get<StatusEffect>(near, Name("freeze")), nullptr);
  EXPECT_TRUE(game.all<StatusEffect>(far).empty());
  EXPECT_TRUE(game.all<StatusEffect>(game.player()).empty());
}

TEST(Potions, CyclingVisitsThoseCarriedAndAFindDoesNotChangeTheChoice) {
  Vault game;
  const auto chosen = [&] { return game.get<PotionChosen>()->itemId.str(); };
  for (const char* id : {"speedPotion", "freezeBomb", "healthPotion"}) game.give(id);
  for (const char* id : {"speedPotion", "freezeBomb", "healthPotion"}) {
    EXPECT_EQ(chosen(), id);
    EXPECT_EQ(game.get<HudSlot>(game.player(), Name("potion"))->animation, Name(id));
    game.tap("cyclePotion");
  }
  game.tap("usePotion");
  EXPECT_EQ(chosen(), "healthPotion");
}

TEST(Potions, CannotBeUsedWhileLockedPausedFrozenOrDead) {
  Vault game;
  game.give("speedPotion");
  game.give("areaSpell");
  const auto tryBoth = [&] {
    game.tap("usePotion");
    game.tap("ability");
  };
  game.send(ControlLock{});
  tryBoth();
  game.withdraw(ControlLock{});
  game.send(Pause{});
  tryBoth();
  game.withdraw(Pause{});
  game.send(ApplyEffect{game.player(), Effect::FREEZE});
  tryBoth();
  game.send(SetHealth{game.player(), 0});
  tryBoth();
  EXPECT_TRUE(game.seen<ItemUsed>().empty());
  EXPECT_EQ(game.held("speedPotion"), 1);
}

TEST(Potions, OneWrittenAsDataCanPublishAnyEvent) {
  Vault game({.items = R"(items:
  - {id: homing, name: Homing Draught, kind: potion, texture: images/items/icons.atlas,
     animation: heart, use: {publish: {enterRoom: {roomId: annex}}}})"});
  drink(game, "homing");
  EXPECT_EQ(game.all<CurrentRoom>()[0].roomId, Name("annex"));
}

TEST(Gifts, UnderTheVeilAnEnemyLeavesThePlayerAloneUntilItEnds) {
  Vault game;
  game.give("invisibility");
  game.tap("ability");
  const Entity skeleton = game.spawn("skeletonWarrior", {4, 4});
  game.wait(3.8F);
  EXPECT_NEAR(game.position(skeleton).x, 4, 0.01);
  EXPECT_EQ(game.life(), 100);
  EXPECT_TRUE(game.waitUntil([&] { return game.life() < 100; }, 3));
}

TEST(Gifts, WitchfireHitsAllAroundWhateverTheWeapon) {
  Vault game;
  game.give("areaSpell");
  game.give("swordUpgrade", 3);
  game.send(MoveEntity{game.player(), 8, 4});
  const Entity west = game.dummy({-3, 0});
  const Entity east = game.dummy({3, 0});
  const Entity far = game.dummy({5, 0});
  game.tap("ability");
  EXPECT_NEAR(game.health(west), 975, 0.01);
  EXPECT_NEAR(game.health(east), 975, 0.01);
  EXPECT_NE(game.get<StatusEffect>(east, Name("burn")), nullptr);
  EXPECT_EQ(game.health(far), 1000);
  EXPECT_EQ(game.life(), 100);
}

TEST(Gifts, TheLastStandAnswersOnlyAtLowHealth) {
  Vault game;
  game.give("lastStand");
  game.hurt(64);
  game.tap("ability");
  EXPECT_THAT(game.lastStatus(), HasSubstr("35% health"));
  EXPECT_EQ(game.get<HudSlot>(game.player(), Name("gift"))->readiness, 0);
  game.hurt(1);
  game.tap("ability");
  EXPECT_EQ(game.life(), 50);
  EXPECT_NEAR(game.quickAttack(), 15, 0.01);
  game.wait(4);
  game.hurt(500);
  EXPECT_EQ(game.life(), 50);
  game.wait(0.4F);
  game.hurt(10);
  EXPECT_EQ(game.life(), 40);
}

TEST(Gifts, TheCooldownShowsAndIsNotEscapedByChangingGifts) {
  Vault game;
  game.give("areaSpell");
  game.tap("ability");
  game.wait(9);
  const HudSlot* slot = game.get<HudSlot>(game.player(), Name("gift"));
  EXPECT_NEAR(slot->readiness, 0.5, 0.01);
  EXPECT_EQ(slot->count, 9);
  game.give("invisibility");
  game.wait(8.7F);
  game.tap("ability");
  EXPECT_EQ(game.seen<ItemUsed>().size(), 1);
  game.wait(0.3F);
  game.tap("ability");
  EXPECT_EQ(game.seen<ItemUsed>().size(), 2);
}

TEST(Gifts, LeaveNoArtOrLightBehind) {
  Vault game;
  const auto shown = [&] { return game.all<Sprite>().size() + game.all<Light>().size(); };
  const std::size_t before = shown();
  game.give("invisibility");
  game.tap("ability");
  EXPECT_EQ(shown(), before + 4);
  game.wait(4.1F);
  EXPECT_EQ(shown(), before);
}

TEST(Gauges, ShowGoldAndTimeLeftUnlessTheHudIsHidden) {
  Vault game;
  game.give("gold", 123);
  drink(game, "speedPotion");
  game.wait(2.5F);
  EXPECT_THAT(game.words(), testing::UnorderedElementsAre("123", "6"));
  game.send(HudHidden{});
  EXPECT_TRUE(game.words().empty());
  EXPECT_TRUE(game.all<ScreenImage>().empty());
  game.withdraw(HudHidden{});
  game.wait(6);
  EXPECT_THAT(game.words(), testing::ElementsAre("123"));
}

TEST(Gauges, TimeStandsStillInTheInventory) {
  Vault game;
  drink(game, "speedPotion");
  game.tap("inventory");
  game.wait(10);
  EXPECT_THAT(game.words(), Not(Contains("8")));
  game.tap("inventory");
  EXPECT_THAT(game.words(), Contains("8"));
}

} // namespace
} // namespace kata
