#include "yard.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/input.hpp>
#include <kata/events/sound.hpp>
#include <kata/events/spawning.hpp>

namespace kata {
namespace {

using Hero = Yard;

TEST_F(Hero, ItIsAHumanThatTheCameraFollowsAndThatCarriesALight) {
  EXPECT_EQ(game.player(), hero);
  EXPECT_EQ(game.health(hero), 100);
  EXPECT_EQ(game.get<EntityKind>(hero)->kind, Name("player"));
  EXPECT_EQ(game.get<Fighter>(hero)->faction, Name("human"));
  EXPECT_EQ(game.get<Body>(hero)->layer, Name("player"));
  EXPECT_NE(game.get<CameraFocus>(hero), nullptr);
  EXPECT_NE(game.get<Light>(hero), nullptr);
  EXPECT_EQ(game.all<Sprite>(hero).size(), 2);
}

TEST_F(Hero, ItIsNoFasterOnDiagonals) {
  game.hold("right");
  game.hold("down");
  game.wait(1);
  EXPECT_NEAR(length(moved()), 4.5, 0.01);
  EXPECT_NEAR(angleOf(moved()), -45, 0.1);
}

TEST_F(Hero, ItKeepsFacingADiagonalWhoseKeysAreLetGoAlmostTogether) {
  const auto facingAfter = [&](Ticks lingering) {
    game.hold("right");
    game.hold("down");
    game.tick(5);
    game.release("down");
    game.tick(lingering);
    game.release("right");
    game.tick();
    press("attack", 0.5F);
    return angleOf(game.seen<PlayerAttacked>().back().direction);
  };
  EXPECT_NEAR(facingAfter(3), -45, 0.1);
  EXPECT_NEAR(facingAfter(8), 0, 0.1);
}

TEST_F(Hero, AStickPushedHalfWayGivesHalfSpeed) {
  game.publish(ActionHeld{"left", 0.5F});
  game.wait(1);
  EXPECT_NEAR(moved().x, -2.25, 0.01);
  EXPECT_TRUE(game.get<Sprite>(hero, Name())->flip);
}

TEST_F(Hero, ADashCoversTwoUnitsAndThenCoolsDown) {
  press("dash", 0.25F);
  EXPECT_NEAR(moved().y, -2, 0.01);
  EXPECT_LT(game.get<HudSlot>(hero, Name("dash"))->readiness, 0.5F);
  for (int tick = 0; tick < 30; ++tick) press("dash");
  const auto dashes = game.seen<PlayerDashed>();
  ASSERT_EQ(dashes.size(), 2);
  EXPECT_EQ(dashes[1].atTick - dashes[0].atTick, toTicks(0.6F));
}

TEST_F(Hero, ADashIsBrieflyInvulnerableAndPassesThroughEnemies) {
  dummy({0, -1});
  press("dash");
  game.publish(DealDamage{hero, 10});
  game.wait(0.3F);
  EXPECT_EQ(game.health(hero), 100);
  EXPECT_NEAR(moved().y, -2, 0.01);
  game.publish(DealDamage{hero, 10});
  game.hold("up");
  game.wait(1);
  EXPECT_EQ(game.health(hero), 90);
  EXPECT_NEAR(moved().y, -1.65, 0.02);
}

TEST_F(Hero, AnOrdinaryHitGivesNoInvulnerabilityAndShakesTheCamera) {
  for (int blow = 0; blow < 2; ++blow) {
    game.publish(DealDamage{hero, 10});
    game.tick();
  }
  EXPECT_EQ(game.health(hero), 80);
  EXPECT_EQ(game.seen<ShakeCamera>().size(), 2);
}

/// Something that must keep the hero from doing anything at all.
class Hindered : public Yard {
protected:
  void tryEverything() {
    game.hold("left");
    for (const char* action : {"interact", "heavyAttack", "attack", "dash"}) press(action, 0.1F);
    game.release("left");
  }
  void expectNothingHappened() {
    game.wait(1);
    EXPECT_EQ(moved(), Vec2{});
    EXPECT_TRUE(game.seen<PlayerDashed>().empty());
    EXPECT_TRUE(game.seen<PlayerAttacked>().empty());
    EXPECT_TRUE(game.seen<Interact>().empty());
  }
  void SetUp() override {
    game.publish(Offer{dummy({1, 0}), "talk", 300, 1.5F, "Talk"});
    game.tick();
    ASSERT_EQ(game.all<Prompt>().size(), 1);
  }
};

TEST_F(Hindered, ByAnyLockUntilTheLastIsReleased) {
  game.publish(ControlLock{.tag = "one"});
  game.publish(ControlLock{hero, "two"});
  game.tick();
  game.withdraw(ControlLock{hero, "two"});
  tryEverything();
  EXPECT_TRUE(game.all<Prompt>().empty());
  game.withdraw(ControlLock{.tag = "one"});
  expectNothingHappened();
  press("dash");
  EXPECT_EQ(game.seen<PlayerDashed>().size(), 1);
}

TEST_F(Hindered, ByAPauseWithNothingSavedUpForAfterIt) {
  game.press("attack");
  game.publish(Pause{});
  tryEverything();
  press("weapon2");
  game.withdraw(Pause{});
  expectNothingHappened();
  EXPECT_TRUE(game.seen<WeaponChanged>().empty());
}

TEST_F(Hindered, ByFreezing) {
  game.publish(ApplyEffect{hero, Effect::FREEZE, 0.45F});
  tryEverything();
  expectNothingHappened();
}

TEST_F(Hindered, ByAHigherClaim) {
  game.publish(ActionClaim{.tag = "menu", .priority = 1, .exclusive = true});
  tryEverything();
  expectNothingHappened();
}

TEST_F(Hindered, ByDeathWhichLeavesTheEntityWithoutItsBody) {
  game.publish(DealDamage{hero, 100});
  tryEverything();
  expectNothingHappened();
  EXPECT_EQ(game.player(), hero);
  EXPECT_EQ(game.get<Body>(hero), nullptr);
  EXPECT_TRUE(game.all<Prompt>().empty());
  ASSERT_EQ(game.all<Sprite>(hero).size(), 1);
  EXPECT_EQ(game.get<Sprite>(hero)->animation, Name("death"));
}

TEST_F(Hero, ANewOneReplacesTheOld) {
  game.publish(DealDamage{hero, 100});
  game.tick();
  const Entity heir = game.spawn("player", {3, 3});
  game.hold("right");
  game.wait(1);
  EXPECT_FALSE(game.exists(hero));
  EXPECT_EQ(game.player(), heir);
  EXPECT_NEAR(game.position(heir).x, 7.5, 0.01);
}

TEST_F(Hero, ItLeavesPauseConfirmAndCancelToOthers) {
  const ActionClaim& claim = game.all<ActionClaim>()[0];
  EXPECT_EQ(claim.priority, 0);
  for (const char* action : {"pause", "confirm", "cancel"})
    EXPECT_FALSE(claim.actions.contains(action));
}

TEST_F(Hero, OffersRankByPriorityThenDistanceThenId) {
  const auto offer = [&](Vec2 offset, int priority, const char* prompt) {
    const Entity entity = game.mint();
    game.publish(Position{entity, start.x + offset.x, start.y + offset.y});
    game.publish(Offer{entity, "use", priority, 1.5F, prompt});
    return entity;
  };
  offer({1.6F, 0}, 900, "out of range");
  const Entity exit = offer({0.1F, 0}, 100, "exit");
  const Entity far = offer({1.5F, 0}, 300, "far");
  const Entity older = offer({1, 0}, 300, "older");
  const Entity newer = offer({-1, 0}, 300, "newer");
  for (const Entity expected : {older, newer, far, exit}) {
    game.forget();
    press("interact");
    ASSERT_EQ(game.seen<Interact>().size(), 1);
    EXPECT_EQ(game.seen<Interact>()[0].entity, expected);
    EXPECT_EQ(game.seen<Interact>()[0].player, hero);
    EXPECT_EQ(game.all<Prompt>()[0].text, game.get<Offer>(expected)->prompt);
    game.publish(RemoveEntity{expected});
    game.tick();
  }
  EXPECT_TRUE(game.all<Prompt>().empty());
}

TEST_F(Hero, WhatItDoesAndSuffersIsHeard) {
  game.hold("left");
  game.wait(0.5F);
  game.release("left");
  for (const char* action : {"dash", "attack", "weapon3", "heavyAttack"}) press(action, 1);
  game.publish(DealDamage{hero, 1000});
  game.wait(1);
  std::string heard;
  for (const auto& sound : game.seen<PlaySound>())
    if (sound.publisher == "player" && sound.source == hero)
      heard += sound.sound.str().substr(std::strlen("sounds/player/")) + ' ';
  EXPECT_EQ(heard, "step.wav step.wav dash.wav sword.wav bow_ready.wav bow_draw.wav "
                   "bow_heavy.wav hurt.wav death.wav ");
}

} // namespace
} // namespace kata
