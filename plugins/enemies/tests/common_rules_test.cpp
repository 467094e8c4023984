#include "arena.hpp"

#include <kata/events/sound.hpp>
#include <kata/tasks.hpp>

namespace kata::enemies {
namespace {

struct Diary {
  int wish = 0;
  std::string entries;
};

struct Early {
  static constexpr auto name = "early";
  static int priority(const Diary& it) { return it.wish < 0 ? -1 : 1; }
  static void start(Diary& it) { it.entries += "("; }
  static void run(Diary& it) { it.entries += "e"; }
  static void stop(Diary& it) { it.entries += ")"; }
};

struct Late {
  static constexpr auto name = "late";
  static int priority(const Diary& it) { return it.wish; }
  static void start(Diary& it) { it.entries += "["; }
  static void run(Diary& it) { it.entries += "l"; }
  static void stop(Diary& it) { it.entries += "]"; }
};

TEST(Tasks, TheHighestRunsATieGoesToTheEarlierAndANegativeNeverRuns) {
  Diary diary;
  Name current;
  for (const int wish : {0, 1, 2, 1, -5}) {
    diary.wish = wish;
    Tasks<Diary>::of<Early, Late>().run(current, diary);
  }
  EXPECT_EQ(diary.entries, "(ee)[l](e)");
}

TEST(Tasks, ACooldownSurvivesASwitch) {
  Arena game({9, 5}, "necromancer: {speed: 0, shot: {wakeTime: 0, cooldown: 8}}, "
                     "skeletonWarrior: {speed: 0}");
  game.spawn("necromancer", {5, 5});
  game.wait(10);
  ASSERT_EQ(game.summons().size(), 1);
  ASSERT_EQ(game.shots().size(), 2);
  EXPECT_EQ(game.shots()[1].atTick - game.shots()[0].atTick, toTicks(8.6F));
}

TEST(Shots, FlyOnAfterTheirOwnerHasDied) {
  Arena game({14, 5}, "spider: {speed: 0}");
  const Entity spider = game.spawn("spider", {1, 5});
  ASSERT_TRUE(game.shows(spider, "attack", 3));
  game.kill(spider);
  game.wait(1);
  EXPECT_FALSE(game.exists(spider));
  EXPECT_EQ(game.harm(), 0);
  game.wait(1);
  EXPECT_EQ(game.harm(), 8);
}

TEST(Summons, DoNotLandAfterADeathARoomChangeOrAHeavyBlow) {
  const std::vector<std::function<void(Arena&, Entity)>> mishaps{
      [](Arena& game, Entity it) { game.kill(it); },
      [](Arena& game, Entity) { game.publish(EnterRoom{"elsewhere"}); },
      [](Arena& game, Entity it) {
        game.publish(DealDamage{.target = it, .amount = 1, .interrupts = true});
      }};
  for (const auto& mishap : mishaps) {
    Arena game({9, 5});
    const Entity necromancer = game.spawn("necromancer", {5, 5});
    ASSERT_TRUE(game.shows(necromancer, "summon", 6));
    game.tick(toTicks(0.7F) - 2);
    mishap(game, necromancer);
    game.wait(2);
    EXPECT_TRUE(game.summons().empty());
    EXPECT_FALSE(game.get<Sprite>(necromancer, Name("circle")));
  }
}

/// One enemy, a step from the hero.
class EveryEnemy : public testing::TestWithParam<const char*> {
protected:
  void beginWindUp() { ASSERT_TRUE(game.shows(enemy, "windup", 3)); }
  bool attacked() { return game.harm() > 0 || !game.shots().empty(); }

  Arena game{{6, 5}};
  Entity enemy = game.spawn(GetParam(), {5, 5});
};

INSTANTIATE_TEST_SUITE_P(Kinds, EveryEnemy,
                         testing::Values("rat", "spider", "skeletonWarrior", "necromancer"),
                         [](const auto& kind) { return std::string(kind.param); });

TEST_P(EveryEnemy, WindsUpVisiblyBeforeItAttacks) {
  beginWindUp();
  game.wait(0.45F);
  EXPECT_EQ(game.animation(enemy), Name("windup"));
  EXPECT_TRUE(game.warning(enemy));
  EXPECT_FALSE(attacked());
  game.wait(0.3F);
  EXPECT_TRUE(attacked());
}

TEST_P(EveryEnemy, LandsNothingAfterItsDeath) {
  beginWindUp();
  game.wait(0.45F);
  game.kill(enemy);
  game.tick();
  EXPECT_EQ(game.animation(enemy), Name("death"));
  EXPECT_FALSE(game.warning(enemy));
  game.wait(2);
  EXPECT_FALSE(attacked());
  EXPECT_FALSE(game.exists(enemy));
}

TEST_P(EveryEnemy, LandsNothingAfterARoomChange) {
  beginWindUp();
  game.wait(0.45F);
  game.publish(EnterRoom{"elsewhere"});
  game.wait(2);
  EXPECT_FALSE(attacked());
  EXPECT_FALSE(game.exists(enemy));
}

TEST_P(EveryEnemy, IdlesWithNoLivingTarget) {
  beginWindUp();
  game.kill(game.hero);
  game.tick(2);
  game.forget();
  const Vec2 stood = game.position(enemy);
  game.wait(7);
  EXPECT_EQ(game.animation(enemy), Name("idle"));
  EXPECT_TRUE(isNear(game.position(enemy), stood));
  EXPECT_TRUE(game.seen<Sprite>().empty());
  EXPECT_TRUE(game.summons().empty());
}

TEST_P(EveryEnemy, LosesAnUnseenTarget) {
  game.publish(Unseen{game.hero});
  game.wait(4);
  EXPECT_FALSE(attacked());
}

TEST_P(EveryEnemy, IsInterruptedByAHeavyBlow) {
  beginWindUp();
  game.publish(DealDamage{.target = enemy, .amount = 1, .interrupts = true});
  game.tick();
  EXPECT_EQ(game.animation(enemy), Name("stunned"));
  EXPECT_FALSE(game.warning(enemy));
  game.wait(1);
  EXPECT_FALSE(attacked());
}

TEST_P(EveryEnemy, IsNotInterruptedByAQuickBlow) {
  beginWindUp();
  game.publish(DealDamage{.target = enemy, .amount = 1});
  game.wait(0.75F);
  EXPECT_TRUE(attacked());
}

TEST_P(EveryEnemy, Burns) {
  game.tick();
  const float whole = game.health(enemy);
  game.publish(ApplyEffect{enemy, Effect::BURN});
  game.wait(2.1F);
  EXPECT_NEAR(whole - game.health(enemy), 6, 1.6);
}

TEST_P(EveryEnemy, DoesNotAttackWhileFrozen) {
  beginWindUp();
  game.publish(ApplyEffect{enemy, Effect::FREEZE, 2});
  game.wait(2);
  EXPECT_FALSE(attacked());
  game.wait(1);
  EXPECT_TRUE(attacked());
}

/// How far an enemy that is under way goes in a third of a second.
float strideUnder(Name kind, Effect effect) {
  Arena game({14, 5});
  const Entity enemy = game.spawn(kind, {5, 5});
  game.tick();
  EXPECT_TRUE(game.waitUntil([&] { return game.position(enemy) != Vec2{5, 5}; }, 3));
  game.publish(ApplyEffect{enemy, effect});
  const Vec2 from = game.position(enemy);
  game.tick(20);
  return distance(from, game.position(enemy));
}

TEST_P(EveryEnemy, MovesLessWhenSlowedAndNotAtAllWhenFrozen) {
  const float slowed = strideUnder(GetParam(), Effect::SLOW);
  EXPECT_GT(slowed, 0.1);
  EXPECT_LT(slowed, 0.8 * strideUnder(GetParam(), Effect::NONE));
  EXPECT_LT(strideUnder(GetParam(), Effect::FREEZE), 0.001);
}

TEST_P(EveryEnemy, IsPinnedByASpeedOfZero) {
  Arena pinned({12, 5}, std::string(GetParam()) + ": {speed: 0}");
  const Entity it = pinned.spawn(GetParam(), {5, 5});
  pinned.wait(1);
  pinned.publish(DealDamage{.target = it, .amount = 1, .push = {1, 0}});
  pinned.wait(4);
  EXPECT_TRUE(isNear(pinned.position(it), {5, 5}));
}

TEST(Sounds, EachIsHeardOnceAsItsAnimationBeginsPlayedOrLooped) {
  Arena game({9, 5});
  const Entity rat = game.spawn("rat", {3, 5});
  ASSERT_TRUE(game.shows(rat, "attack", 3));
  game.kill(rat);
  game.wait(1);
  std::string heard;
  for (const auto& sound : game.seen<PlaySound>())
    if (sound.source == rat) heard += sound.sound.str() + ' ';
  EXPECT_EQ(heard, "sounds/enemies/rat_squeak.wav sounds/enemies/rat_charge.wav "
                   "sounds/enemies/rat_bite.wav sounds/enemies/rat_death.wav ");
}

TEST(Sounds, OneForAnAnimationThatTheAtlasLacksIsAMistake) {
  EXPECT_THROW(Arena({9, 5}, "rat: {animationSounds: {wnidup: sounds/a.wav}}"), std::exception);
}

} // namespace
} // namespace kata::enemies
