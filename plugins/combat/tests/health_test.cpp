#include "arena.hpp"

#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/events/preferences.hpp>

namespace kata {
namespace {

using Health = Arena;
using Effects = Arena;

TEST_F(Health, BlowsInOneRoundAddUpAndDeathComesOnce) {
  const Entity victim = fighter();
  const Entity killer = fighter({8, 8}, "human");
  game.publish(DealDamage{victim, 10});
  game.send(DealDamage{victim, 15});
  EXPECT_EQ(game.health(victim), 75);
  for (int blow = 0; blow < 4; ++blow) game.publish(DealDamage{victim, 40, killer});
  game.send(SetHealth{victim, 0});
  EXPECT_EQ(game.health(victim), 0);
  ASSERT_EQ(game.seen<EntityDied>().size(), 1);
  EXPECT_EQ(game.seen<EntityDied>()[0].killer, killer);
  EXPECT_TRUE(game.exists(victim));
}

TEST_F(Health, DifficultyScalesDamageToThePlayerAlone) {
  const Entity hero = fighter({8, 8}, "human");
  const Entity monster = fighter();
  game.send(Player{hero});
  ASSERT_NE(game.get<Option>(Name("difficulty")), nullptr);
  float expected = 100;
  for (const auto& [choice, harm] :
       {std::pair("normal", 10.0F), {"gentle", 5}, {"harsh", 15}, {"no longer offered", 10}}) {
    game.send(Preference{"difficulty", choice});
    game.publish(DealDamage{monster, 10});
    game.send(DealDamage{hero, 10});
    EXPECT_EQ(game.health(hero), expected -= harm) << choice;
  }
  EXPECT_EQ(game.health(monster), 60);
}

TEST_F(Health, OnGentleAloneEachDeathEasesTheNextTryUntilARoomIsCleared) {
  const auto harmInANewLife = [&](const char* difficulty) {
    const Entity hero = fighter({8, 8}, "human");
    game.send(Player{hero}, Preference{"difficulty", difficulty});
    game.send(DealDamage{hero, 10});
    const float harm = 100 - game.health(hero);
    game.send(SetHealth{hero, 0});
    game.withdraw(Player{hero});
    return harm;
  };
  EXPECT_FLOAT_EQ(harmInANewLife("gentle"), 5);
  EXPECT_FLOAT_EQ(harmInANewLife("gentle"), 4);
  EXPECT_FLOAT_EQ(harmInANewLife("normal"), 10);
  game.send(RoomEntered{}, RoomCleared{});
  EXPECT_NEAR(harmInANewLife("gentle"), 2.56F, 1e-4F) << "nobody held that room";
  game.send(RoomHold{fighter()}, RoomCleared{});
  EXPECT_FLOAT_EQ(harmInANewLife("gentle"), 5);
}

TEST_F(Health, TheAssistScalesWhatThePlayerTakesOnTopOfTheDifficulty) {
  const Entity hero = fighter({8, 8}, "human");
  game.send(Player{hero});
  game.send(Preference{"difficulty", "harsh"});
  game.send(Preference{"damageTaken", "50"});
  game.send(DealDamage{hero, 20});
  EXPECT_EQ(game.health(hero), 85);
  game.send(Preference{"damageTaken", "0"});
  game.send(DealDamage{hero, 20});
  EXPECT_EQ(game.health(hero), 85);
}

TEST_F(Health, ModifiersOfBothSidesScaleABlow) {
  const Entity victim = fighter();
  const Entity source = fighter({8, 8});
  game.publish(Modifier{victim, "mist", Stat::DAMAGE_TAKEN, 2});
  game.publish(Modifier{source, "potion", Stat::DAMAGE_DEALT, 1.5F});
  game.send(DealDamage{victim, 10, source});
  EXPECT_EQ(game.health(victim), 70);
  EXPECT_EQ(game.seen<DamageTaken>().at(0).amount, 30);
}

TEST_F(Health, TheInvulnerableTakeNoDamagePushOrEffect) {
  const Entity victim = fighter();
  game.publish(Invulnerable{victim, "dash"});
  game.send(DealDamage{victim, 10, {}, {1, 0}, Effect::BURN});
  game.withdraw(Invulnerable{victim, "dash"});
  game.wait(2);
  EXPECT_EQ(game.health(victim), 100);
  EXPECT_EQ(game.position(victim), (Vec2{5, 5}));
}

TEST_F(Health, AHitFlashesSparksKnocksBackAndShowsItsNumber) {
  const Entity victim = fighter();
  game.send(DealDamage{victim, 12.4F, {}, {1, 0}});
  game.wait(1);
  EXPECT_EQ(game.seen<FlashEntity>().at(0).entity, victim);
  EXPECT_EQ(game.seen<EmitParticles>().size(), 1);
  EXPECT_EQ(game.seen<FloatText>().at(0).text.view(), "12");
  EXPECT_NEAR(game.position(victim).x, 6, 0.02);
}

TEST_F(Health, HealingStopsAtTheMaximumAndDoesNotRaiseTheDead) {
  const Entity patient = fighter();
  game.send(DealDamage{patient, 30});
  game.send(Heal{patient, 10});
  EXPECT_EQ(game.health(patient), 80);
  game.send(Heal{patient, 500});
  EXPECT_EQ(game.health(patient), 100);
  game.send(SetHealth{patient, 0});
  EXPECT_EQ(game.seen<EntityDied>().size(), 1);
  game.send(Heal{patient, 10});
  game.send(SetHealth{patient, 10});
  game.send(UpdateHealth{patient, 10});
  EXPECT_EQ(game.health(patient), 0);
}

TEST_F(Health, ALowerMaximumTakesHealthAndAHigherOneGivesNone) {
  const Entity one = fighter();
  game.send(SetMaxHealth{one, 60});
  game.send(SetMaxHealth{one, 200});
  EXPECT_EQ(game.health(one), 60);
  EXPECT_EQ(game.get<UpdateMaxHealth>(one)->maxHealth, 200);
}

TEST_F(Health, ValuesThatAnotherPluginRetainsAreAdopted) {
  const Entity one = fighter();
  game.send(UpdateHealth{one, 500});
  EXPECT_EQ(game.health(one), 100);
  game.send(UpdateHealth{one, 40});
  game.send(DealDamage{one, 10});
  EXPECT_EQ(game.health(one), 30);
  game.send(UpdateMaxHealth{one, 300});
  game.send(Heal{one, 1000});
  EXPECT_EQ(game.health(one), 300);
  game.send(UpdateHealth{one, 0});
  EXPECT_EQ(game.seen<EntityDied>().size(), 1);
}

TEST_F(Health, ChangingAFighterDoesNotHealIt) {
  const Entity one = fighter();
  game.send(DealDamage{one, 10});
  game.send(Fighter{one, "human", 100});
  EXPECT_EQ(game.health(one), 90);
}

TEST_F(Health, NonsenseAndRequestsForTheGoneAreIgnored) {
  const Entity one = fighter();
  const Entity gone = fighter({8, 8});
  game.send(RemoveEntity{gone});
  game.send(DealDamage{gone, 5});
  game.send(ApplyEffect{gone, Effect::BURN});
  game.send(DealDamage{one, notANumber});
  game.send(DealDamage{one, -5});
  game.send(Heal{one, -5});
  game.send(SetHealth{one, notANumber});
  game.send(SetMaxHealth{one, 0});
  EXPECT_EQ(game.health(one), 100);
  EXPECT_TRUE(game.seen<DamageTaken>().empty());
  EXPECT_TRUE(game.seen<PluginStopped>().empty());
}

TEST_F(Effects, BurnDealsThreeASecondForFiveSeconds) {
  const Entity victim = fighter();
  game.send(DealDamage{.target = victim, .effect = Effect::BURN});
  game.wait(2);
  EXPECT_EQ(game.health(victim), 94);
  EXPECT_NE(game.get<Sprite>(victim, Name("burn")), nullptr);
  game.wait(6);
  EXPECT_EQ(game.health(victim), 85);
  EXPECT_TRUE(game.all<StatusEffect>(victim).empty());
  EXPECT_TRUE(game.all<Sprite>(victim).empty());
  EXPECT_TRUE(game.all<Light>(victim).empty());
}

TEST_F(Effects, BurnRefreshesAndDoesNotStack) {
  const Entity victim = fighter();
  for (int time = 0; time < 5; ++time) {
    game.publish(ApplyEffect{victim, Effect::BURN});
    game.wait(0.5F);
  }
  EXPECT_EQ(game.health(victim), 94);
  game.wait(10);
  EXPECT_EQ(game.health(victim), 100 - 7 * 3);
}

TEST_F(Effects, SlowHalvesMovementAndFreezeStopsItUntilTheyWearOff) {
  const Entity slowed = fighter({1, 1});
  const Entity frozen = fighter({1, 3});
  game.publish(ApplyEffect{slowed, Effect::SLOW, 1});
  game.publish(ApplyEffect{slowed, Effect::SLOW, 1});
  game.publish(ApplyEffect{frozen, Effect::FREEZE, 1});
  for (const Entity one : {slowed, frozen}) game.publish(Velocity{one, 2, 0});
  game.wait(2);
  EXPECT_NEAR(game.position(slowed).x, 4, 0.01);
  EXPECT_NEAR(game.position(frozen).x, 3, 0.01);
}

TEST_F(Effects, TheyStandStillDuringAPause) {
  const Entity victim = fighter();
  game.publish(ApplyEffect{victim, Effect::BURN});
  game.publish(Pause{});
  game.wait(10);
  EXPECT_EQ(game.health(victim), 100);
  EXPECT_EQ(game.all<StatusEffect>(victim).size(), 1);
}

TEST_F(Effects, TheyEndOnDeathAndWithANewGame) {
  const Entity dying = fighter();
  const Entity living = fighter({8, 8});
  for (const Entity one : {dying, living}) {
    game.send(ApplyEffect{one, Effect::SLOW});
    game.send(ApplyModifier{one, "potion", Stat::DAMAGE_DEALT, 2, 60});
  }
  game.send(DealDamage{dying, 100});
  EXPECT_TRUE(game.all<StatusEffect>(dying).empty());
  EXPECT_EQ(game.all<Modifier>().size(), 2);
  game.send(GameStarted{});
  EXPECT_TRUE(game.all<Modifier>().empty());
}

TEST_F(Effects, ATimedModifierIsReplacedByItsTagAndExpires) {
  const Entity one = fighter();
  game.send(ApplyModifier{one, "shield", Stat::DAMAGE_TAKEN, 0.1F, 60});
  game.send(ApplyModifier{one, "shield", Stat::DAMAGE_TAKEN, 0.5F, 1});
  game.send(DealDamage{one, 10});
  game.wait(1);
  game.send(DealDamage{one, 10});
  EXPECT_EQ(game.health(one), 85);
}

} // namespace
} // namespace kata
