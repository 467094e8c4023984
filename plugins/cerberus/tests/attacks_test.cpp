#include "attack_turns.hpp"
#include "lair.hpp"

#include <kata/events/kernel.hpp>

namespace kata::cerberus {
namespace {

using enum Side;
using Sides = std::vector<Side>;

Sides grant(AttackTurns& turns, const Sides& ready = {LEFT, MIDDLE, RIGHT}) {
  return turns.grant([&](Side side) { return List<Side>(ready).contains(side); });
}

TEST(AttackTurns, GoRoundFromLeftToRightOneAtATime) {
  AttackTurns turns;
  for (const Side side : {LEFT, MIDDLE, RIGHT, LEFT}) {
    EXPECT_EQ(grant(turns), Sides{side});
    turns.finish(AttackTurns::after(side));
    EXPECT_EQ(grant(turns), Sides{});
    turns.finish(side);
  }
}

TEST(AttackTurns, SkipAHeadThatIsNotReadyAndKeepTheirPlaceWhenNoneIs) {
  AttackTurns turns;
  EXPECT_EQ(grant(turns, {MIDDLE, RIGHT}), Sides{MIDDLE});
  turns.finish(MIDDLE);
  EXPECT_EQ(grant(turns, {}), Sides{});
  EXPECT_EQ(grant(turns), Sides{RIGHT});
  turns.finish(RIGHT);
  EXPECT_EQ(grant(turns, {RIGHT}), Sides{RIGHT});
}

TEST(AttackTurns, OnceEnragedEveryReadyHeadGoesAtOnce) {
  AttackTurns turns;
  grant(turns);
  turns.enraged = true;
  EXPECT_EQ(grant(turns, {MIDDLE, RIGHT}), (Sides{MIDDLE, RIGHT}));
}

TEST(Rotation, MistThenBiteThenFireballEachWaitingForTheLastToEnd) {
  Lair lair(anchor + Vec2{0, -1.9F});
  lair.wait(4);
  EXPECT_EQ(lair.times<CerberusMistEntered>(), Times{0});
  EXPECT_EQ(lair.times<BiteWindup>(), Times{180});
  EXPECT_EQ(lair.times<CerberusProjectileSpawned>(), Times{180 + 30 + 21 + 1});
}

TEST(Rotation, AFireballInFlightHoldsNoTurn) {
  Lair lair(anchor + Vec2{0, -6}, "speed: 0, mist: {range: 0}");
  lair.put(anchor + Vec2{0, -2});
  lair.tick();
  EXPECT_EQ(lair.all<Projectile>().size(), 1);
  EXPECT_EQ(lair.times<BiteWindup>(), Times{1});
}

TEST(Rotation, EnragedHeadsAttackTogetherWithoutRestartingTheMist) {
  Lair lair(anchor + Vec2{0, -1.9F}, "speed: 0, bite: {speed: 0}");
  lair.tick(59);
  lair.publish(SetHealth{lair.middle, 1});
  lair.publish(SetHealth{lair.left, 1});
  lair.tick(200);
  EXPECT_EQ(lair.times<BiteWindup>(), (Times{60, 60 + 51 + 120}));
  EXPECT_EQ(lair.times<CerberusProjectileSpawned>(), (Times{61, 61 + 150}));
  EXPECT_EQ(lair.times<CerberusMistExited>(), Times{180});
}

TEST(Ranges, EachHeadMeasuresFromItsOwnCentre) {
  for (const float beyond : {0.0F, 0.01F}) {
    const std::size_t attacks = beyond > 0 ? 0 : 1;
    Lair mist(leftHead - Vec2{7 + beyond, 0}, mistOnly);
    EXPECT_EQ(mist.seen<CerberusMistEntered>().size(), attacks);
    Lair bite(anchor - Vec2{0, 2 + beyond}, biteOnly);
    EXPECT_EQ(bite.seen<BiteWindup>().size(), attacks);
    Lair fire(rightHead + Vec2{7 + beyond, 0}, fireOnly);
    fire.tick();
    EXPECT_EQ(fire.seen<CerberusProjectileSpawned>().size(), attacks);
  }
}

TEST(Mist, LastsThreeSecondsAndComesAgainFiveAfterThat) {
  Lair lair({12, 7}, mistOnly);
  lair.wait(9);
  EXPECT_EQ(lair.times<CerberusMistEntered>(), (Times{0, 480}));
  EXPECT_EQ(lair.times<CerberusMistExited>(), Times{180});
  EXPECT_EQ(lair.seen<CerberusMistEntered>().at(0).entity, lair.hero);
  EXPECT_EQ(lair.seen<CerberusMistEntered>().at(0).source, lair.left);
  EXPECT_EQ(lair.seen<CerberusMistExited>().at(0).source, lair.left);
}

TEST(Mist, StaysWhereItWasCastAndDoublesDamageWithinTwoUnitsWithoutStacking) {
  Lair lair({12, 7}, mistOnly);
  for (const float away : {2.0F, 2.01F, 0.0F, 3.0F, 1.0F}) {
    const float before = lair.harm();
    lair.put({12 + away, 7});
    lair.tick();
    lair.publish(DealDamage{lair.hero, 10});
    lair.tick();
    EXPECT_EQ(lair.harm() - before, away <= 2 ? 20 : 10) << away;
  }
  EXPECT_EQ(lair.seen<CerberusMistEntered>().size(), 3);
  EXPECT_EQ(lair.seen<CerberusMistExited>().size(), 2);
}

TEST(Mist, HalvesWalkingSpeed) {
  Lair lair({12, 7}, mistOnly);
  lair.publish(Body{lair.hero});
  lair.publish(Velocity{lair.hero, 2, 0});
  lair.wait(1);
  EXPECT_TRUE(isNear(lair.position(lair.hero), {13, 7}));
}

TEST(Mist, LetsGoAtOnceHoweverItEnds) {
  const std::vector<void (*)(Lair&)> endings{
      [](Lair& lair) { lair.kill(lair.left); },
      [](Lair& lair) { lair.kill(lair.hero); },
      [](Lair& lair) { lair.publish(RemoveEntity{lair.left}); },
      [](Lair& lair) { lair.publish(RemoveEntity{lair.middle}); },
      [](Lair& lair) { lair.publish(EnterRoom{"elsewhere"}); },
      [](Lair& lair) { lair.publish(StopPlugin{"cerberus"}); }};
  for (std::size_t i = 0; i < endings.size(); ++i) {
    SCOPED_TRACE(i);
    Lair lair({12, 7}, mistOnly);
    ASSERT_TRUE(lair.misted());
    endings[i](lair);
    lair.tick();
    EXPECT_FALSE(lair.misted());
    EXPECT_EQ(lair.seen<CerberusMistExited>().size(), 1);
    lair.wait(9);
    EXPECT_FALSE(lair.shows("mist"));
    EXPECT_EQ(lair.seen<CerberusMistEntered>().size(), 1);
  }
}

TEST(Rockfall, BeginsWithTheRageAndStrikesOnlyWhoeverStaysOnItsMark) {
  Lair lair({2, 2}, "speed: 0", R"({"rockfall": 1})");
  lair.wait(5);
  EXPECT_TRUE(lair.all<Shape>().empty());
  lair.kill(lair.middle);
  lair.wait(1);
  EXPECT_TRUE(lair.shows("stone"));
  EXPECT_EQ(lair.harm(), 0);
  lair.wait(1.5F);
  EXPECT_EQ(lair.harm(), 15);
  ASSERT_EQ(lair.all<Shape>().size(), 1);
  lair.put({3, 2});
  lair.wait(1.5F);
  EXPECT_EQ(lair.harm(), 15);
}

TEST(Mist, OfTwoHoundsIsTrackedApartAndDoesNotMultiply) {
  Lair lair({12, 7}, mistOnly);
  lair.put({13.5F, 7});
  lair.hound({18, 7});
  for (const float x : {13.0F, 15.0F, 10.5F}) {
    const float before = lair.harm();
    lair.put({x, 7});
    lair.tick();
    lair.publish(DealDamage{lair.hero, 10});
    lair.tick();
    EXPECT_EQ(lair.harm() - before, 20) << x;
  }
}

TEST(Bite, WindsUpForHalfASecondLungesAtSpeedSixAndRestsForTwo) {
  Lair lair({12, 10}, biteOnly);
  EXPECT_EQ(lair.animation(lair.middle), "middle_windup");
  lair.tick(29);
  EXPECT_TRUE(isNear(lair.position(lair.middle), anchor));
  EXPECT_NE(lair.get<Shape>(lair.middle, Name("warning")), nullptr);
  lair.tick(10);
  EXPECT_TRUE(isNear(lair.position(lair.middle), {12, 11}));
  EXPECT_TRUE(lair.all<Shape>(lair.middle).empty());
  lair.tick(11);
  EXPECT_EQ(lair.animation(lair.middle), "middle_attack");
  lair.tick();
  EXPECT_EQ(lair.animation(lair.middle), "middle_idle");
  EXPECT_TRUE(isNear(lair.position(lair.middle), {12, 9.9F}));
  EXPECT_EQ(lair.harm(), 20);
  lair.tick(130);
  EXPECT_EQ(lair.times<BiteWindup>(), (Times{0, 171}));
  EXPECT_EQ(lair.times<AttackStart>(), Times{30});
}

TEST(Bite, AimsOnceAndReachesOnePointTwo) {
  for (const float aside : {1.2F, 1.21F}) {
    Lair lair({12, 10}, biteOnly);
    lair.put({12 + aside, 10});
    lair.wait(1);
    EXPECT_TRUE(isNear(lair.position(lair.middle), {12, 9.9F}));
    EXPECT_EQ(lair.harm(), aside > 1.2F ? 0 : 20);
  }
}

TEST(Bite, FlingsItsPreyAsideOnlyIfTheSpawnAsks) {
  for (const bool asks : {false, true}) {
    Lair lair({12, 10}, biteOnly, asks ? R"({"toss": 3})" : "");
    lair.wait(1);
    EXPECT_TRUE(isNear(lair.seen<DealDamage>().at(0).push, {asks ? 3.0F : 0, -0.7F}));
  }
}

TEST(Bite, TakesPriorityOverPursuitAndNeverAimsPastTheTether) {
  Lair lair({12, 7.5F}, "mist: {range: 0}, fireball: {range: 0}");
  ASSERT_TRUE(lair.waitUntil([&] { return !lair.seen<BiteWindup>().empty(); }, 3));
  const Vec2 crouched = lair.position(lair.middle);
  lair.put({12, 3});
  lair.tick(29);
  EXPECT_TRUE(isNear(lair.position(lair.middle), crouched));
  lair.tick(22);
  EXPECT_TRUE(isNear(lair.position(lair.middle), {12, 9}));
  EXPECT_TRUE(lair.seen<MoveEntity>().empty());
}

TEST(Bite, IsCancelledInEitherStageByTheDeathOfTheHeadOrItsTarget) {
  for (const Ticks after : {10, 32})
    for (const bool head : {true, false}) {
      Lair lair({12, 10}, biteOnly);
      lair.tick(after);
      const Vec2 stopped = lair.position(lair.middle);
      lair.kill(head ? lair.middle : lair.hero);
      lair.wait(4);
      EXPECT_TRUE(lair.seen<DealDamage>().empty());
      EXPECT_TRUE(isNear(lair.position(lair.middle), stopped));
      EXPECT_TRUE(lair.all<Shape>(lair.middle).empty());
      EXPECT_EQ(lair.seen<BiteWindup>().size(), 1);
    }
}

TEST(Fireball, ComesAStepAfterTheDecisionAndEveryTwoAndAHalfSeconds) {
  Lair lair({12, 7}, fireOnly);
  lair.wait(3);
  EXPECT_EQ(lair.times<CerberusProjectileSpawned>(), (Times{1, 151}));
  EXPECT_EQ(lair.seen<CerberusProjectileSpawned>().at(0).source, lair.right);
  EXPECT_EQ(lair.all<RoomHold>().size(), 3);
}

TEST(Fireball, IsNotCreatedIfTheHeadOrItsTargetDiesInThatStep) {
  for (const bool head : {true, false}) {
    Lair lair({12, 7}, fireOnly);
    lair.kill(head ? lair.right : lair.hero);
    lair.wait(3);
    EXPECT_TRUE(lair.seen<LaunchProjectile>().empty());
  }
}

TEST(Fireball, SteersAtSpeedFiveAndEndsAfterSevenUnitsThoughItsHeadHasDied) {
  Lair lair(rightHead + Vec2{6, 0}, fireOnly);
  lair.tick(12);
  const Entity shot = lair.seen<CerberusProjectileSpawned>().at(0).entity;
  EXPECT_TRUE(isNear(lair.position(shot), rightHead + Vec2{1, 0}));
  lair.kill(lair.right);
  lair.put(rightHead + Vec2{1, -10});
  lair.wait(1.6F);
  EXPECT_EQ(lair.times<ProjectileRangeReached>(), Times{84});
  EXPECT_TRUE(isNear(xy(lair.seen<ProjectileHit>().at(0)), rightHead + Vec2{1, -6}));
  EXPECT_FALSE(lair.exists(shot));
}

TEST(Fireball, IsGoneByOnePointEightSecondsHoweverSlow) {
  Lair lair({12, 7}, "speed: 0, mist: {range: 0}, fireball: {speed: 1}");
  lair.wait(2);
  EXPECT_EQ(lair.times<ProjectileHit>(), Times{108});
}

TEST(Fireball, HurtsOnceForEachContactAndFliesOn) {
  Lair lair(rightHead + Vec2{2, 0}, fireOnly);
  lair.wait(0.8F);
  EXPECT_EQ(lair.harm(), 10);
  lair.put(rightHead + Vec2{4, 0});
  lair.wait(1);
  EXPECT_EQ(lair.harm(), 20);
}

TEST(Fireball, WithALimitedTurnCirclesBackOnWhoeverStandsStill) {
  Lair lair(rightHead + Vec2{2, 0}, fireOnly, R"({"fireballTurnRate": 800})");
  lair.wait(2);
  EXPECT_EQ(lair.harm(), 30);
}

TEST(Fireball, BurnsWhereItsPlacementSaysSo) {
  Lair lair(rightHead + Vec2{2, 0}, fireOnly, R"({"fireballEffect": "burn"})");
  lair.wait(2);
  ASSERT_EQ(lair.all<StatusEffect>().size(), 1);
  EXPECT_EQ(lair.all<StatusEffect>()[0].effect, Effect::BURN);
}

TEST(Effects, AFrozenHeadIsSkippedAndTheOthersFightOn) {
  Lair lair(farAway, "speed: 0");
  lair.publish(ApplyEffect{lair.left, Effect::FREEZE, 1});
  lair.put({12, 7});
  lair.wait(1.5F);
  EXPECT_EQ(lair.times<CerberusProjectileSpawned>(), Times{2});
  EXPECT_EQ(lair.times<CerberusMistEntered>(), Times{61});
}

TEST(Effects, FreezingHoldsAWindUpWhereItIs) {
  Lair lair({12, 10}, biteOnly);
  lair.publish(ApplyEffect{lair.middle, Effect::FREEZE, 1});
  lair.wait(2);
  EXPECT_EQ(lair.times<AttackStart>(), Times{90});
}

TEST(Effects, EachHeadBurnsAloneAndASlowedBodyWalksAtHalfSpeed) {
  Lair lair({12, 2}, harmless + ", speed: 2");
  const float from = lair.position(lair.middle).y;
  lair.publish(ApplyEffect{lair.right, Effect::BURN});
  lair.publish(ApplyEffect{lair.middle, Effect::SLOW});
  lair.wait(2);
  EXPECT_NEAR(from - lair.position(lair.middle).y, 2, 0.01);
  EXPECT_EQ(lair.health(lair.right), 119);
  EXPECT_EQ(lair.health(lair.left), 125);
}

} // namespace
} // namespace kata::cerberus
