#include "yard.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using Weapons = Yard;

TEST_F(Weapons, TheSwordSweepsACrowdInFront) {
  const std::array crowd{dummy({0, -1.2F}), dummy({0.9F, -0.8F}), dummy({-0.9F, -0.8F})};
  const Entity behind = dummy({0, 1});
  press("attack", 0.5F);
  for (const Entity one : crowd) EXPECT_EQ(damageTo(one), 10);
  EXPECT_EQ(damageTo(behind), 0);
}

TEST_F(Weapons, TheKnifeStabsOneAndHasTheShortestReach) {
  const Entity far = dummy({0, -1.6F});
  game.press("weapon2");
  press("attack", 0.5F);
  EXPECT_EQ(damageTo(far), 0);
  const Entity left = dummy({-0.36F, -0.9F});
  const Entity right = dummy({0.36F, -0.9F});
  press("attack", 0.5F);
  EXPECT_EQ(damageTo(left) + damageTo(right), 8);
}

TEST_F(Weapons, TheKnifeDoesMostDamageAndTheBowLeast) {
  const Entity target = dummy({0, -1});
  const auto damageWith = [&](Name weapon) {
    const float before = damageTo(target);
    press(weapon);
    for (int tick = 0; tick < 180; ++tick) press("attack");
    game.wait(1);
    return damageTo(target) - before;
  };
  const float sword = damageWith("weapon1");
  EXPECT_GT(damageWith("weapon2"), sword * 1.3F);
  EXPECT_LT(damageWith("weapon3"), sword * 0.8F);
}

TEST_F(Weapons, TheBowReachesAboutSixUnits) {
  const Entity target = dummy({0, -6.6F});
  game.press("weapon3");
  press("attack", 1);
  press("heavyAttack", 1.5F);
  EXPECT_EQ(damageTo(target), 0);
  game.publish(MoveEntity{target, 10, 4});
  press("attack", 1);
  EXPECT_EQ(damageTo(target), 8);
}

TEST_F(Weapons, EveryHeavyAttackIsSlowerAndStrongerAndInterrupts) {
  dummy({0, -1});
  for (const char* weapon : {"weapon1", "weapon2", "weapon3"}) {
    press(weapon);
    game.forget();
    const Ticks began = game.ticks();
    press("attack", 1);
    press("heavyAttack", 1.5F);
    const auto blows = game.seen<DamageTaken>();
    ASSERT_EQ(blows.size(), 2) << weapon;
    EXPECT_FALSE(blows[0].interrupts);
    EXPECT_TRUE(blows[1].interrupts);
    EXPECT_GT(blows[1].amount, 2 * blows[0].amount);
    EXPECT_LT(blows[0].atTick - began, toTicks(0.25F));
    EXPECT_GT(blows[1].atTick - began, toTicks(1.3F));
  }
}

TEST_F(Weapons, AimTurnsToAnEnemyInTheConeButNotToOneOutsideItOrUnseen) {
  const Entity aside = dummy({3, -3});
  const Entity unseen = dummy({-1, -4});
  game.publish(Unseen{unseen});
  game.press("weapon3");
  press("attack", 1);
  EXPECT_EQ(game.seen<PlayerAttacked>().at(0).direction, (Vec2{0, -1}));
  game.publish(MoveEntity{aside, 12, 5});
  press("attack", 1);
  EXPECT_EQ(damageTo(aside), 8);
}

TEST_F(Weapons, AimIgnoresAnEnemyBehindAWall) {
  dummy({0.5F, 4});
  game.hold("up");
  game.press("weapon3");
  press("attack", 0.5F);
  EXPECT_EQ(game.seen<PlayerAttacked>().at(0).direction, (Vec2{0, 1}));
}

TEST_F(Weapons, AHeavyAttackCanBeTurnedWhileItWindsUpAndAQuickOneCannot) {
  press("attack");
  game.hold("left");
  game.wait(0.5F);
  game.release("left");
  press("heavyAttack");
  game.hold("right");
  game.tick();
  EXPECT_EQ(game.all<Shape>(hero).size(), 1);
  game.wait(1);
  EXPECT_TRUE(game.all<Shape>(hero).empty());
  EXPECT_EQ(game.seen<PlayerAttacked>().at(0).direction, (Vec2{0, -1}));
  EXPECT_EQ(game.seen<PlayerAttacked>().at(1).direction, (Vec2{1, 0}));
}

TEST_F(Weapons, APressALittleEarlyIsKeptAndOneMuchTooEarlyIsNot) {
  press("attack", 0.25F);
  press("attack", 1);
  EXPECT_EQ(game.seen<PlayerAttacked>().size(), 2);
  press("heavyAttack", 0.1F);
  press("attack", 2);
  EXPECT_EQ(game.seen<PlayerAttacked>().size(), 3);
}

TEST_F(Weapons, ALockADashANewRoomOrDeathCancelsAWindUp) {
  press("heavyAttack", 0.1F);
  game.publish(Pause{});
  game.publish(ControlLock{});
  game.tick();
  game.withdraw(ControlLock{});
  game.withdraw(Pause{});
  game.wait(1);
  press("heavyAttack", 0.1F);
  press("dash", 1);
  press("heavyAttack", 0.1F);
  game.publish(RoomEntered{});
  game.wait(1);
  press("heavyAttack", 0.1F);
  game.publish(DealDamage{hero, 100});
  game.wait(1);
  EXPECT_TRUE(game.seen<PlayerAttacked>().empty());
}

TEST_F(Weapons, TheHeavyBowMarksTheFloorOnlyAsFarAsTheArrowCanFly) {
  press("weapon3");
  press("heavyAttack", 0.1F);
  EXPECT_EQ(game.get<Shape>(hero)->length, 6);
  game.hold("up");
  game.tick(2);
  EXPECT_NEAR(game.position(hero).y + game.get<Shape>(hero)->length, 11.5, 0.01);
}

TEST_F(Weapons, TheChosenWeaponIsAnnouncedShownAndSaved) {
  const auto selected = [&](Name weapon) { return game.get<HudSlot>(hero, weapon)->selected; };
  press("weapon3");
  press("weapon3");
  ASSERT_EQ(game.seen<WeaponChanged>().size(), 1);
  EXPECT_EQ(game.seen<WeaponChanged>()[0].weapon, Name("bow"));
  EXPECT_TRUE(selected("bow"));
  EXPECT_FALSE(selected("sword"));

  game.publish(SaveRequested{});
  game.tick();
  const auto sections = game.seen<SaveSection>();
  const std::vector<SaveSection> save(sections.begin(), sections.end());
  game.publish(GameStarted{});
  game.tick();
  EXPECT_TRUE(selected("sword"));
  game.publish(GameStarted{.sections = save});
  game.tick();
  EXPECT_TRUE(selected("bow"));
}

std::string complaintAbout(const std::string& settings) {
  try {
    const TestGame game({.plugins = {"player"}, .settings = "player: " + settings});
  } catch (const std::exception& refusal) {
    return refusal.what();
  }
  return "";
}

TEST(WeaponSettings, MistakesAreExplained) {
  using testing::HasSubstr;
  EXPECT_THAT(complaintAbout("{startWeapon: swrod}"), HasSubstr("did you mean 'sword'"));
  EXPECT_THAT(complaintAbout("{weapons: {bow: {action: dash}}}"), HasSubstr("another use"));
  EXPECT_THAT(complaintAbout("{weapons: {bow: {quick: {damage: -1}}}}"), HasSubstr("damage"));
  EXPECT_THAT(complaintAbout("{weapons: {sword: {quick: {trail: swish}}}}"), HasSubstr("swish"));
}

} // namespace
} // namespace kata
