#include "arena.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/sound.hpp>

namespace kata::bosses {
namespace {

TEST(Demon, MakesATwoSecondEntranceAndIdlesWithNoTarget) {
  Arena game;
  EXPECT_EQ(game.health(game.boss), 1500);
  EXPECT_EQ(game.seen<ShowBanner>().size(), 1);
  EXPECT_TRUE(game.get<BossBar>(game.boss));
  EXPECT_TRUE(game.get<CameraFocus>(game.boss));
  EXPECT_EQ(game.get<Music>(game.boss)->track, Name("sounds/music/demon.ogg"));
  EXPECT_EQ(game.get<Music>(game.boss)->priority, 100);
  game.fighter({2, 0}, "beast");
  game.wait(10);
  ASSERT_EQ(game.states(), (std::vector{TRANSFORM, IDLE}));
  EXPECT_NEAR(toSeconds(game.changes()[1].atTick - game.changes()[0].atTick), 2, 0.02);
  EXPECT_FALSE(game.get<CameraFocus>(game.boss));
  EXPECT_EQ(game.position(game.boss), centre);
}

TEST(Demon, JumpsThreeUnitsWithASoundOntoTheCircleThatItMarked) {
  Arena game;
  const Entity human = game.fighter({5, 0});
  ASSERT_TRUE(game.shows("jump"));
  const Ticks marked = game.ticks();
  game.put(human, {-5, 0});
  const Shape circle = game.warnings().at(0);
  EXPECT_EQ(xy(circle), (centre + Vec2{3, 0}));
  EXPECT_EQ(circle.radius, 3);
  ASSERT_TRUE(game.reaches(SMASH));
  EXPECT_EQ(game.ticks() - marked, 78);
  EXPECT_EQ(game.position(game.boss), xy(circle));
  EXPECT_TRUE(game.warnings().empty());
  EXPECT_EQ(
      std::ranges::count(game.seen<PlaySound>(), Name("sounds/bosses/jump.wav"), &PlaySound::sound),
      1);
}

TEST(Demon, SmashesEveryHumanWithinThreeUnitsAndNobodyElse) {
  Arena game(pinned);
  const Entity beast = game.fighter({1.5F, 0}, "beast");
  const Entity near = game.fighter({2, 0});
  const Entity edge = game.fighter({0, 3});
  const Entity outside = game.fighter({-3.01F, 0});
  ASSERT_TRUE(game.reaches(CLEAVE));
  EXPECT_EQ(game.harm(near), 30);
  EXPECT_EQ(game.harm(edge), 30);
  EXPECT_EQ(game.harm(outside), 0);
  EXPECT_EQ(game.harm(beast), 0);
}

TEST(Demon, CleavesOnlyTheNearestHumanAfterASecondsWarning) {
  Arena game(pinned);
  game.fighter({1.5F, 0}, "beast");
  const Entity first = game.fighter({2, 0});
  const Entity second = game.fighter({0, 2.5F});
  ASSERT_TRUE(game.reaches(CLEAVE));
  EXPECT_EQ(game.warnings().at(0).radius, 3);
  game.put(first, {2.9F, 0});
  game.tick(59);
  EXPECT_EQ(game.harm(second), 30);
  game.tick();
  EXPECT_EQ(game.harm(second), 80);
  ASSERT_TRUE(game.reaches(IDLE));
  EXPECT_EQ(game.harm(first) + game.harm(second), 110);
}

TEST(Demon, TheCleaveMissesOneWhoHasSteppedJustOutOfReach) {
  for (const auto& [away, harm] : {std::pair{3.0F, 80.0F}, {3.01F, 30.0F}}) {
    Arena game(pinned);
    const Entity human = game.fighter({2, 0});
    ASSERT_TRUE(game.reaches(CLEAVE));
    game.put(human, {-away, 0});
    ASSERT_TRUE(game.reaches(IDLE));
    EXPECT_EQ(game.harm(human), harm);
  }
}

TEST(Demon, BreathesThreeBurningFireballsAlongItsLanes) {
  Arena game(pinned);
  game.fighter({3.01F, 0});
  ASSERT_TRUE(game.reaches(BREATH));
  auto lanes = game.warnings();
  std::erase_if(lanes, [](const Shape& shape) { return shape.form != Form::LANE; });
  game.tick(53);
  EXPECT_TRUE(game.seen<LaunchProjectile>().empty());
  game.tick();
  const auto shots = game.seen<LaunchProjectile>();
  ASSERT_EQ(shots.size(), 3);
  ASSERT_EQ(lanes.size(), 3);
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_NEAR(angleOf(shots[i].direction), (std::array{0, 30, -30})[i], 0.01);
    EXPECT_NEAR(angleOf(shots[i].direction), lanes[i].angle, 0.01);
    EXPECT_EQ(xy(shots[i]), xy(lanes[i]));
    EXPECT_EQ(shots[i].effect, Effect::BURN);
  }
}

TEST(Demon, AFireballBurnsABystanderOnlyWithTheAreaFlag) {
  for (const bool aoe : {true, false}) {
    Arena game(pinned);
    game.publish(ChangeBreathAttack{.count = 1, .aoe = aoe});
    const Entity human = game.fighter({6, 0});
    const Entity bystander = game.fighter({6, 0.9F});
    ASSERT_TRUE(game.reaches(BREATH));
    ASSERT_TRUE(game.reaches(IDLE));
    game.setHealth(game.boss, 0);
    game.publish(RemoveEntity{game.boss});
    game.wait(6);
    EXPECT_EQ(game.harm(human), 10 + 15);
    EXPECT_EQ(game.harm(bystander), aoe ? 10 + 15 : 0);
  }
}

TEST(Demon, SharesItsFireballsAmongTheHumansThatItSees) {
  Arena game(pinned);
  game.fighter({5, 0});
  game.fighter({0, 6});
  game.publish(Unseen{game.fighter({-4, 0})});
  ASSERT_TRUE(game.reaches(BREATH));
  ASSERT_TRUE(game.reaches(IDLE));
  const auto shots = game.seen<LaunchProjectile>();
  EXPECT_NEAR(angleOf(shots.at(0).direction), 0, 0.01);
  EXPECT_NEAR(angleOf(shots.at(1).direction), 90, 0.01);
}

TEST(Demon, ItsBreathChangesFromTheNextOneAndWithinBounds) {
  Arena game(pinned);
  game.fighter({8, 0});
  const auto breathAfter = [&](const ChangeBreathAttack& change) {
    game.reaches(BREATH);
    const std::size_t before = game.seen<LaunchProjectile>().size();
    game.publish(change);
    game.reaches(IDLE);
    return game.seen<LaunchProjectile>().size() - before;
  };
  EXPECT_EQ(breathAfter({game.boss, 1, Effect::SLOW, false}), 3);
  EXPECT_EQ(game.seen<LaunchProjectile>().back().effect, Effect::BURN);
  EXPECT_EQ(breathAfter({game.boss, 0}), 1);
  EXPECT_EQ(game.seen<LaunchProjectile>().back().effect, Effect::SLOW);
  EXPECT_EQ(breathAfter({game.mint(), 7}), 1);
  EXPECT_EQ(breathAfter({game.boss, 2'000'000'000, Effect::NONE, false}), 1);
  EXPECT_EQ(breathAfter({}), 64);
  EXPECT_EQ(breathAfter({}), 3);
  EXPECT_EQ(game.seen<LaunchProjectile>().back().effect, Effect::BURN);
}

TEST(Demon, WalksTowardATargetBeyondNineUnits) {
  Arena near;
  near.fighter({9, 0});
  ASSERT_TRUE(near.reaches(SMASH));
  EXPECT_EQ(near.states(), (std::vector{TRANSFORM, IDLE, SMASH}));

  Arena far;
  far.fighter({9.01F, 0});
  ASSERT_TRUE(far.reaches(WALK));
  ASSERT_TRUE(far.reaches(IDLE));
  far.wait(0.3F);
  EXPECT_NEAR(far.position(far.boss).x, centre.x + 4, 0.1);
}

TEST(Demon, ReelsOnceAtHalfHealthThenHealsTenEveryTenSeconds) {
  Arena game;
  game.reaches(IDLE);
  game.setHealth(game.boss, 751);
  game.wait(11);
  EXPECT_EQ(game.health(game.boss), 751);
  game.publish(DealDamage{game.boss, 1});
  ASSERT_TRUE(game.reaches(CAST));
  game.tick(599);
  EXPECT_EQ(game.health(game.boss), 750);
  game.tick();
  EXPECT_EQ(game.health(game.boss), 760);
  game.tick(600);
  EXPECT_EQ(game.health(game.boss), 770);
  game.setHealth(game.boss, 100);
  game.setHealth(game.boss, 1495);
  game.wait(20);
  EXPECT_EQ(game.health(game.boss), 1500);
  EXPECT_EQ(game.states(), (std::vector{TRANSFORM, IDLE, TAKE_HIT, CAST, IDLE}));
}

TEST(Demon, HalfHealthFollowsItsSettingAndItsMaximum) {
  Arena game("demon: {health: 400}");
  game.reaches(IDLE);
  game.setHealth(game.boss, 201);
  EXPECT_EQ(game.states().back(), IDLE);
  game.publish(SetMaxHealth{game.boss, 402});
  game.tick();
  EXPECT_EQ(game.states().back(), TAKE_HIT);
}

/// Brings it to the middle of an animation, with a human where that takes.
bool bringTo(Arena& game, Name animation) {
  game.fighter({animation == "walk" ? 12.0F : animation == "breath" ? 8.0F : 2.0F, 0});
  if (animation == "take_hit" || animation == "cast") game.setHealth(game.boss, 750);
  if (!game.shows(animation)) return false;
  game.tick(29);
  return game.animation() == animation;
}

TEST(Demon, HalfHealthBreaksOffWhateverItIsDoing) {
  for (const Name doing : {"idle", "walk", "jump", "smash", "cleave", "breath"}) {
    SCOPED_TRACE(doing.str());
    Arena game;
    ASSERT_TRUE(bringTo(game, doing));
    game.forget();
    game.setHealth(game.boss, 750);
    ASSERT_EQ(game.states(), std::vector{TAKE_HIT});
    EXPECT_TRUE(game.warnings().empty());
    const Vec2 stopped = game.position(game.boss);
    ASSERT_TRUE(game.reaches(IDLE));
    EXPECT_EQ(game.position(game.boss), stopped);
    EXPECT_TRUE(game.get<Body>(game.boss));
    EXPECT_EQ(game.get<Sprite>(game.boss, Name())->lift, 0);
    EXPECT_TRUE(game.seen<DealDamage>().empty());
    EXPECT_TRUE(game.seen<LaunchProjectile>().empty());
  }
}

TEST(Demon, DiesInEveryStateAndLeavesSlimeyBoyHoldingTheRoom) {
  for (const Name doing :
       {"transform", "idle", "walk", "jump", "smash", "cleave", "breath", "take_hit", "cast"}) {
    SCOPED_TRACE(doing.str());
    Arena game;
    ASSERT_TRUE(bringTo(game, doing));
    game.forget();
    game.publish(DealDamage{game.boss, 1500});
    game.tick(179);
    EXPECT_EQ(game.states(), std::vector{DEATH});
    EXPECT_EQ(game.animation(), Name("death"));
    EXPECT_TRUE(game.warnings().empty());
    EXPECT_FALSE(game.find("slimeyBoy"));
    const Vec2 fell = game.position(game.boss);
    game.tick();
    EXPECT_FALSE(game.exists(game.boss));
    ASSERT_TRUE(game.find("slimeyBoy"));
    EXPECT_EQ(game.position(game.find("slimeyBoy")), fell);
    EXPECT_EQ(game.all<Music>(game.find("slimeyBoy")).size(), 1);
    EXPECT_EQ(game.seen<SpawnEntity>().size(), 1);
    EXPECT_EQ(game.seen<DealDamage>().size(), 1);
    EXPECT_TRUE(game.seen<LaunchProjectile>().empty());
    EXPECT_TRUE(game.seen<RoomCleared>().empty());
  }
}

TEST(Demon, LeavesNothingBehindWhenTheRoomIsLeftOrANewGameBegins) {
  for (const Name doing : {"transform", "jump", "cleave", "breath", "death"}) {
    for (const bool anew : {false, true}) {
      SCOPED_TRACE(doing.str());
      Arena game;
      if (doing == "death") game.setHealth(game.boss, 0);
      ASSERT_TRUE(bringTo(game, doing));
      game.forget();
      if (anew)
        game.publish(GameStarted{"elsewhere"});
      else
        game.publish(EnterRoom{"elsewhere"});
      game.wait(4);
      EXPECT_TRUE(game.all<EntityKind>().empty() && game.all<BossBar>().empty() &&
                  game.all<CameraFocus>().empty() && game.warnings().empty());
      EXPECT_TRUE(game.seen<DealDamage>().empty() && game.seen<LaunchProjectile>().empty());
      EXPECT_EQ(game.snapshot("bosses").find("mind"), std::string::npos);
    }
  }
}

TEST(Demon, BurnsIsSlowedAndFreezesInMidBlow) {
  Arena game;
  const Entity human = game.fighter({13, 0});
  game.publish(ApplyEffect{game.boss, Effect::BURN});
  ASSERT_TRUE(game.reaches(WALK));
  game.publish(ApplyEffect{game.boss, Effect::SLOW, 1});
  game.wait(0.5F);
  EXPECT_NEAR(game.get<Position>(game.boss)->velocity.x, 1.5, 0.01);
  game.put(human, {4, 0});
  ASSERT_TRUE(game.reaches(CLEAVE));
  EXPECT_EQ(game.health(game.boss), 1500 - 15);

  game.publish(ApplyEffect{game.boss, Effect::FREEZE, 2});
  game.wait(1.9F);
  EXPECT_EQ(game.get<Sprite>(game.boss, Name())->frame, 0);
  game.wait(1);
  EXPECT_EQ(game.harm(human), 30);
  game.wait(0.2F);
  EXPECT_EQ(game.harm(human), 80);
}

TEST(Demon, BadSettingsAreAllReported) {
  try {
    const Arena game("demon: {helth: 5, breath: {count: 0}}");
    FAIL() << "it started";
  } catch (const std::exception& error) {
    for (const char* word : {"health", "count"})
      EXPECT_NE(std::string(error.what()).find(word), std::string::npos) << error.what();
  }
  EXPECT_ANY_THROW(Arena("demon: {flourishes: {smash: {animation: shok}}}"));
}

} // namespace
} // namespace kata::bosses
