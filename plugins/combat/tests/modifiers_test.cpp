#include "arena.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/projectiles.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using enum Stat;
using testing::ElementsAre;

class Blows : public Arena {
protected:
  float loss(DealDamage blow) {
    const float before = game.health(target);
    blow.target = target;
    blow.source = dealer;
    game.send(blow);
    return before - game.health(target);
  }
  float loss(float amount = 10) { return loss({.amount = amount}); }
  float most() { return game.get<UpdateMaxHealth>(target)->maxHealth; }

  Entity target = fighter();
  Entity dealer = fighter({7, 5}, "human");
};

TEST_F(Blows, TheDealerAddsThenBothMultiplyThenTheTargetAdds) {
  game.send(Modifier{.entity = target, .tag = "a", .stat = DAMAGE_TAKEN, .add = -4},
            Modifier{target, "b", DAMAGE_TAKEN, 0.5F}, Modifier{dealer, "c", DAMAGE_DEALT, 3},
            Modifier{.entity = dealer, .tag = "d", .stat = DAMAGE_DEALT, .add = 2});
  EXPECT_FLOAT_EQ(loss(), (10 + 2) * 3 * 0.5F - 4);
}

TEST_F(Blows, ArmourNeverHealsAndNoAddMakesAShoveHurt) {
  game.send(DealDamage{target, 50},
            Modifier{.entity = dealer, .tag = "might", .stat = DAMAGE_DEALT, .add = 5});
  EXPECT_EQ(loss(0), 0);
  game.send(Modifier{.entity = target, .tag = "plate", .stat = DAMAGE_TAKEN, .add = -40});
  game.forget();
  EXPECT_EQ(loss(), 0);
  EXPECT_TRUE(game.seen<DamageTaken>().empty());
}

TEST_F(Blows, AModifierPicksItsBlowsByTypeMeansAndWeapon) {
  game.send(
      Modifier{
          .entity = target, .tag = "a", .stat = DAMAGE_TAKEN, .factor = 0.5F, .damageType = "fire"},
      Modifier{.entity = target, .tag = "b", .stat = DAMAGE_TAKEN, .add = -1, .via = "trap"},
      Modifier{.entity = dealer, .tag = "c", .stat = DAMAGE_DEALT, .factor = 2, .weapon = "bow"});
  EXPECT_EQ(loss(), 10);
  EXPECT_EQ(loss({.amount = 10, .damageType = "fire"}), 5);
  EXPECT_EQ(loss({.amount = 10, .via = "trap"}), 9);
  EXPECT_EQ(loss({.amount = 10, .weapon = "bow"}), 20);
}

TEST_F(Blows, OfAGroupTheStrongestCountsWhicheverCameFirst) {
  const Modifier weak{target, "a", DAMAGE_TAKEN, 0.8F, "ward"};
  const Modifier strong{target, "b", DAMAGE_TAKEN, 0.5F, "ward"};
  game.send(weak, strong);
  EXPECT_EQ(loss(), 5);
  game.withdraw(weak);
  game.send(weak);
  EXPECT_EQ(loss(), 5);
}

TEST_F(Blows, OfTwoAsStrongTheFirstTagCounts) {
  game.send(Modifier{target, "b", DAMAGE_TAKEN, 0.5F, "g"},
            Modifier{target, "a", DAMAGE_TAKEN, 2, "g"});
  EXPECT_EQ(loss(), 20);
}

TEST_F(Blows, DamageTakenSaysWhatWasLostHowAndWhetherItKilled) {
  loss({.amount = 70, .damageType = "fire", .via = "attack", .weapon = "bow"});
  loss(70);
  const auto taken = game.seen<DamageTaken>();
  ASSERT_EQ(taken.size(), 2);
  EXPECT_EQ(std::tuple(taken[0].lost, taken[0].killed), std::tuple(70.0F, false));
  EXPECT_EQ(std::tuple(taken[0].damageType, taken[0].via, taken[0].weapon),
            std::tuple(Name("fire"), Name("attack"), Name("bow")));
  EXPECT_EQ(std::tuple(taken[1].amount, taken[1].lost, taken[1].killed),
            std::tuple(70.0F, 30.0F, true));
}

TEST_F(Blows, ACriticalHitComesAsOftenAsItsChanceAndIsMarked) {
  game.send(Modifier{.entity = dealer, .tag = "eye", .stat = CRITICAL_CHANCE, .add = 0.25F},
            Modifier{.entity = dealer, .tag = "edge", .stat = CRITICAL_DAMAGE, .add = 1});
  for (int i = 0; i < 400; ++i) game.publish(DealDamage{target, 0.01F, dealer});
  game.tick();
  int critical = 0;
  for (const DamageTaken& blow : game.seen<DamageTaken>()) {
    critical += blow.critical ? 1 : 0;
    EXPECT_FLOAT_EQ(blow.amount, blow.critical ? 0.03F : 0.01F);
  }
  EXPECT_NEAR(critical, 100, 30);
}

TEST_F(Blows, AFactorThatComesByChanceIsACriticalHitToo) {
  game.send(Modifier{.entity = dealer, .stat = DAMAGE_DEALT, .factor = 2, .chance = 0.5F});
  for (int i = 0; i < 40; ++i) loss(1);
  int critical = 0;
  for (const DamageTaken& blow : game.seen<DamageTaken>()) {
    critical += blow.critical ? 1 : 0;
    EXPECT_EQ(blow.amount, blow.critical ? 2 : 1);
  }
  EXPECT_NEAR(critical, 20, 12);
}

TEST_F(Blows, ADodgeBlocksItsShareOfBlows) {
  game.send(Modifier{
      .entity = target, .tag = "nimble", .stat = DAMAGE_TAKEN, .chance = 0.5F, .blocks = true});
  for (int i = 0; i < 200; ++i) game.publish(DealDamage{target, 0.1F, dealer});
  game.tick();
  EXPECT_NEAR(static_cast<double>(game.seen<DamageBlocked>().size()), 100, 25);
  EXPECT_EQ(game.seen<DamageBlocked>().size() + game.seen<DamageTaken>().size(), 200);
}

TEST_F(Blows, OneChargeStopsOneOfTwoBlowsWithItsPushAndItsStatus) {
  const Modifier shield{
      .entity = target, .tag = "shield", .stat = DAMAGE_TAKEN, .blocks = true, .charges = 1};
  game.send(shield);
  game.send(DealDamage{target, 10, dealer, {1, 0}, Effect::BURN}, DealDamage{target, 7, dealer});
  EXPECT_EQ(game.health(target), 93);
  ASSERT_EQ(game.seen<DamageBlocked>().size(), 1);
  EXPECT_EQ(game.seen<DamageBlocked>()[0].tag, Name("shield"));
  EXPECT_TRUE(game.seen<PushEntity>().empty());
  EXPECT_TRUE(game.all<StatusEffect>().empty());

  game.send(shield);
  EXPECT_EQ(loss(), 10) << "retaining what is held already is no change";
  game.withdraw(shield);
  game.send(shield);
  EXPECT_EQ(loss(), 0);
}

TEST_F(Blows, ATimedModifierOfTheSameTagBringsItsChargesBack) {
  const ApplyModifier shield{.target = target,
                             .tag = "s",
                             .stat = DAMAGE_TAKEN,
                             .seconds = 9,
                             .blocks = true,
                             .charges = 2};
  for (int round = 0; round < 2; ++round) {
    game.send(shield);
    EXPECT_THAT((std::array{loss(), loss(), loss()}), ElementsAre(0, 0, 10));
  }
}

TEST_F(Blows, AShieldThatFacesOneWayCanBeFlanked) {
  game.send(Modifier{.entity = target, .stat = DAMAGE_TAKEN, .blocks = true, .arc = 120});
  EXPECT_EQ(loss(), 0);
  EXPECT_EQ(loss({.amount = 10, .via = "effect"}), 10);
  game.send(MoveEntity{dealer, 5, 7});
  EXPECT_EQ(loss(), 10);
}

TEST_F(Blows, LosingAndRegainingMaximumHealthHealsNothing) {
  const Modifier collar{.entity = target, .tag = "collar", .stat = MAX_HEALTH, .add = 25};
  game.send(collar);
  EXPECT_EQ(std::pair(game.health(target), most()), std::pair(125.0F, 125.0F));
  for (const float health : {125.0F, 110.0F, 10.0F}) {
    game.send(SetHealth{target, health});
    for (int i = 0; i < 3; ++i) {
      game.withdraw(collar);
      game.tick();
      EXPECT_EQ(game.health(target), std::min(health, 100.0F));
      game.send(collar);
      EXPECT_EQ(game.health(target), health);
    }
  }
}

TEST_F(Blows, SetMaxHealthSetsTheBaseAndNoModifierKills) {
  game.send(Modifier{target, "giant", MAX_HEALTH, 2});
  game.send(SetMaxHealth{target, 30});
  EXPECT_EQ(most(), 60);
  game.send(Modifier{target, "curse", MAX_HEALTH, 0});
  EXPECT_EQ(game.health(target), 1);
}

TEST_F(Blows, AnAddToSpeedIsInUnitsASecond) {
  game.send(Body{.entity = target, .walkSpeed = 2}, Velocity{target, 0, 2},
            Modifier{.entity = target, .stat = MOVE_SPEED, .add = 1});
  const float before = game.position(target).y;
  game.wait(1);
  EXPECT_NEAR(game.position(target).y - before, 3, 0.05);
}

TEST_F(Blows, TheArithmeticIsToldOnlyWhileItIsWatched) {
  game.send(Modifier{dealer, "rage", DAMAGE_DEALT, 2});
  loss();
  EXPECT_TRUE(game.seen<BlowExplained>().empty());
  game.send(BlowsWatched{});
  loss();
  const auto told = game.seen<BlowExplained>();
  ASSERT_EQ(told.size(), 1);
  ASSERT_EQ(told[0].steps.size(), 2);
  EXPECT_THAT(told[0].steps[1].str(), testing::EndsWith("×2 = 20"));
}

TEST_F(Blows, ModifiersMultiplyShotsAndLetThemPierce) {
  const Entity behind = fighter({3, 5});
  const Entity last = fighter({1, 5});
  game.send(Modifier{.entity = dealer, .tag = "a", .stat = PIERCING, .add = 1});
  const LaunchProjectile shot{.source = dealer,
                              .faction = "human",
                              .x = 7,
                              .y = 5,
                              .direction = {-1, 0},
                              .speed = 20,
                              .damage = 1};
  game.send(shot);
  game.wait(1);
  EXPECT_THAT((std::array{game.health(target), game.health(behind), game.health(last)}),
              ElementsAre(99, 99, 100));
  game.send(Modifier{.entity = dealer, .tag = "b", .stat = PROJECTILE_COUNT, .add = 2});
  game.send(shot);
  EXPECT_EQ(game.all<Projectile>().size(), 3);
}

TEST_F(Blows, AShotBouncesOffAWallAsOftenAsItMay) {
  const Entity victim = fighter({12, 12.5F});
  LaunchProjectile shot{.source = dealer,
                        .faction = "human",
                        .x = 8,
                        .y = 12.5F,
                        .direction = {1, 1},
                        .speed = 20,
                        .damage = 1};
  game.send(shot);
  game.wait(1);
  EXPECT_EQ(game.health(victim), 100);
  game.send(Modifier{.entity = dealer, .stat = BOUNCES, .add = 1}, shot);
  game.wait(1);
  EXPECT_EQ(game.health(victim), 99);
}

TEST_F(Blows, ALobFliesOverEveryoneAndMarksWhereItLands) {
  const Entity victim = fighter({2, 5});
  game.send(LaunchProjectile{.source = dealer,
                             .faction = "human",
                             .x = 7,
                             .y = 5,
                             .direction = {-1, 0},
                             .speed = 5,
                             .range = 5,
                             .damage = 4,
                             .blastRadius = 1,
                             .height = 2});
  game.wait(0.5F);
  ASSERT_EQ(game.all<Shape>().size(), 1);
  EXPECT_NEAR(game.all<Shape>()[0].x, 2, 0.01);
  game.wait(0.6F);
  EXPECT_EQ(std::pair(game.health(target), game.health(victim)), std::pair(100.0F, 96.0F));
  EXPECT_TRUE(game.all<Shape>().empty());
}

TEST_F(Blows, AThingIsStruckOnceByEachBlowOrShotOfItsFaction) {
  const Entity lever = game.mint();
  game.send(Position{lever, 6, 5}, Strikable{lever, 0.3F, "human"});
  game.send(HitArea{.faction = "monster", .x = 6, .y = 5});
  EXPECT_TRUE(game.seen<ThingStruck>().empty());
  game.send(HitArea{.source = dealer,
                    .faction = "human",
                    .x = 7,
                    .y = 5,
                    .radius = 3,
                    .amount = 1,
                    .maxTargets = 1});
  game.send(LaunchProjectile{
      .source = dealer, .faction = "human", .x = 7, .y = 5, .direction = {-1, 0}, .damage = 1});
  game.wait(1);
  EXPECT_EQ(game.seen<ThingStruck>().size(), 2);
  EXPECT_EQ(game.health(target), 98) << "it shields nobody";
}

} // namespace
} // namespace kata
