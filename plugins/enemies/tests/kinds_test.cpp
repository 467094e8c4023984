#include "arena.hpp"
#include <kata/events/player.hpp>

namespace kata::enemies {
namespace {

TEST(Rat, WarnsAlongItsLaneThenChargesFastAndStraight) {
  Arena game({12, 8});
  const Entity rat = game.spawn("rat", {4, 2});
  ASSERT_TRUE(game.shows(rat, "windup", 2));
  ASSERT_TRUE(game.warning(rat));
  EXPECT_EQ(game.warning(rat)->form, Form::LANE);
  EXPECT_NEAR(game.warning(rat)->length, 10, 0.01);
  EXPECT_NEAR(game.warning(rat)->angle, angleOf({8, 6}), 0.01);
  EXPECT_NEAR(game.timeShowing(rat), 0.55, 0.02);
  EXPECT_FALSE(game.warning(rat));
  game.tick(29);
  EXPECT_TRUE(isNear(game.position(rat), Vec2{4, 2} + Vec2{0.8F, 0.6F} * 5.5F, 0.05F));
}

TEST(Rat, BitesOnceAndRestsWhenItReachesThePlayer) {
  Arena game({8, 5});
  const Entity rat = game.spawn("rat", {3, 5});
  ASSERT_TRUE(game.shows(rat, "attack", 3));
  const Ticks bitten = game.ticks();
  ASSERT_TRUE(game.shows(rat, "windup", 2));
  EXPECT_NEAR(toSeconds(game.ticks() - bitten), 0.9, 0.02);
  EXPECT_EQ(game.harm(), 8);
}

TEST(Rat, MissesAPlayerWhoStepsAsideThenLiesStunnedAndChargesAgain) {
  Arena game({8, 5});
  const Entity rat = game.spawn("rat", {3, 5});
  ASSERT_TRUE(game.shows(rat, "windup", 2));
  game.put(game.hero, {8, 6});
  ASSERT_TRUE(game.shows(rat, "stunned", 2));
  const Vec2 fallen = game.position(rat);
  EXPECT_TRUE(isNear(fallen, {8, 5}, 0.2F));
  EXPECT_NEAR(game.timeShowing(rat), 1.5, 0.02);
  EXPECT_TRUE(isNear(game.position(rat), fallen));
  EXPECT_EQ(game.harm(), 0);
  EXPECT_TRUE(game.shows(rat, "attack", 1));
}

TEST(Rat, HasMissedWhenAWallStopsIt) {
  Arena game({12, 5}, "", hall(16, 11, {{6, 5}}));
  const Entity rat = game.spawn("rat", {3, 5});
  ASSERT_TRUE(game.shows(rat, "charge", 2));
  EXPECT_LT(game.timeShowing(rat), 0.3);
  EXPECT_EQ(game.animation(rat), Name("stunned"));
}

TEST(Rat, HasMissedWhenABodyStopsIt) {
  Arena game({12, 5});
  game.solid({6, 5});
  const Entity rat = game.spawn("rat", {3, 5});
  ASSERT_TRUE(game.shows(rat, "stunned", 2.2F));
  EXPECT_LT(game.position(rat).x, 6);
  EXPECT_EQ(game.harm(), 0);
}

TEST(Rat, StillReachesThePlayerWhenSlowedToACrawl) {
  Arena game({6, 5});
  const Entity rat = game.spawn("rat", {3, 5});
  game.publish(Modifier{rat, "tar", Stat::MOVE_SPEED, 0.2F});
  EXPECT_TRUE(game.shows(rat, "attack", 3));
}

TEST(Spider, GoesToTheFarthestTileThatSeesThePlayer) {
  // The pillar hides the far corner and its neighbours.
  Arena game({1, 1}, "", hall(10, 7, {{6, 4}, {7, 4}}));
  const Entity spider = game.spawn("spider", {4, 2});
  game.wait(6);
  EXPECT_TRUE(isNear(game.position(spider), {8, 3}, 0.05F));
}

TEST(Spider, WalksAroundThePlayerAndPlansAgainAsTheyMove) {
  Arena game({4, 3}, "spider: {shot: {wakeTime: 1000}}", hall(16, 7));
  const Entity spider = game.spawn("spider", {1, 3});
  float nearest = 99;
  for (int i = 0; i < 7 * ticksPerSecond; ++i) {
    game.tick();
    nearest = std::min(nearest, distance(game.position(spider), {4, 3}));
  }
  EXPECT_GT(nearest, 1.5);
  EXPECT_NEAR(game.position(spider).x, 14, 0.05);

  game.put(game.hero, {11, 3});
  game.wait(7);
  EXPECT_NEAR(game.position(spider).x, 1, 0.05);
}

TEST(Spider, FiresStraightAtThePlayerOnlyWithLineOfSight) {
  Arena game({10, 5}, "spider: {speed: 0}", hall(16, 11, {{6, 5}}));
  game.spawn("spider", {2, 5});
  game.wait(4);
  EXPECT_TRUE(game.shots().empty());
  game.put(game.hero, {6, 8});
  game.wait(1.5F);
  ASSERT_EQ(game.shots().size(), 1);
  EXPECT_TRUE(isNear(game.shots()[0].direction, {0.8F, 0.6F}));
  EXPECT_EQ(game.harm(), 8);
}

TEST(Spider, HoldsItsFireIfThePlayerTakesCoverDuringTheWindUp) {
  Arena game({10, 9}, "spider: {speed: 0}", hall(16, 11, {{6, 5}}));
  ASSERT_TRUE(game.shows(game.spawn("spider", {2, 5}), "windup", 2));
  game.put(game.hero, {10, 5});
  game.wait(2);
  EXPECT_TRUE(game.shots().empty());
}

TEST(Spider, ShotsEndOnWalls) {
  Arena game({10, 5}, "spider: {speed: 0}", hall(16, 11, {{12, 5}}));
  ASSERT_TRUE(game.shows(game.spawn("spider", {2, 5}), "attack", 3));
  game.put(game.hero, {13, 5});
  game.wait(2);
  ASSERT_EQ(game.seen<ProjectileHit>().size(), 1);
  EXPECT_LT(game.seen<ProjectileHit>()[0].x, 12);
  EXPECT_EQ(game.harm(), 0);
}

TEST(Spider, StaysPutAndShootsWhenCornered) {
  Arena game({2, 1}, "", hall(12, 3));
  const Entity spider = game.spawn("spider", {1, 1});
  game.wait(3);
  EXPECT_TRUE(isNear(game.position(spider), {1, 1}));
  EXPECT_GT(game.harm(), 0);
}

TEST(Spider, KeepsAGoalThatIsNearlyAsGoodAsTheBest) {
  Arena game({2, 4});
  const Entity spider = game.spawn("spider", {13, 8});
  game.wait(2);
  ASSERT_TRUE(isNear(game.position(spider), {14, 9}, 0.05F));
  game.put(game.hero, {2, 7});
  game.wait(2);
  EXPECT_TRUE(isNear(game.position(spider), {14, 9}, 0.05F));
}

TEST(Spider, PlansAfreshInANewRoom) {
  Arena game({1, 1}, "", hall(8, 6));
  game.spawn("spider", {4, 3});
  game.wait(1);
  game.publish(EnterRoom{"elsewhere"});
  game.tick();
  const Entity spider = game.spawn("spider", {12, 8});
  game.wait(3);
  EXPECT_TRUE(isNear(game.position(spider), {14, 9}));
}

TEST(SkeletonWarrior, ChasesAroundAWallAndStrikes) {
  Arena game({7, 2}, "", hall(16, 11, {{5, 1}, {5, 2}, {5, 3}, {5, 4}, {5, 5}}));
  const Entity skeleton = game.spawn("skeletonWarrior", {3, 2});
  ASSERT_TRUE(game.shows(skeleton, "windup", 6));
  EXPECT_TRUE(game.warning(skeleton));
  EXPECT_EQ(game.harm(), 0);
  EXPECT_NEAR(game.timeShowing(skeleton), 0.5, 0.02);
  game.wait(1);
  EXPECT_EQ(game.harm(), 10);
}

TEST(SkeletonWarrior, MissesAPlayerWhoStepsOutOfItsArc) {
  Arena game({6, 5});
  const Entity skeleton = game.spawn("skeletonWarrior", {5, 5});
  ASSERT_TRUE(game.shows(skeleton, "windup", 1));
  game.put(game.hero, {5, 6});
  ASSERT_TRUE(game.shows(skeleton, "attack", 1));
  game.tick(5);
  EXPECT_EQ(game.harm(), 0);
}

TEST(SkeletonWarrior, OutlivesItsSummonerAndHoldsTheRoom) {
  Arena game({9, 5});
  const Entity necromancer = game.spawn("necromancer", {5, 5});
  game.wait(6);
  ASSERT_EQ(game.summons().size(), 1);
  const Entity skeleton = game.summons()[0].entity;
  EXPECT_EQ(game.animation(skeleton), Name("rise"));
  game.forget();
  game.kill(necromancer);
  EXPECT_TRUE(game.shows(skeleton, "attack", 4));
  EXPECT_FALSE(game.exists(necromancer));
  EXPECT_TRUE(game.seen<RoomCleared>().empty());
  game.kill(skeleton);
  game.tick(2);
  EXPECT_EQ(game.seen<RoomCleared>().size(), 1);
}

const std::string rooted = "necromancer: {speed: 0}, skeletonWarrior: {speed: 0}";

TEST(Necromancer, ChasesUntilInRangeThenShoots) {
  Arena game({14, 5});
  const Entity necromancer = game.spawn("necromancer", {2, 5});
  ASSERT_TRUE(game.shows(necromancer, "windup", 4));
  EXPECT_TRUE(isNear(game.position(necromancer), {8, 5}, 0.1F));
  game.wait(1.7F);
  EXPECT_EQ(game.harm(), 10);
}

TEST(Necromancer, BreaksOffAShotToSummon) {
  Arena game({9, 5}, "necromancer: {shot: {wakeTime: 0, windup: 20}}");
  const Entity necromancer = game.spawn("necromancer", {5, 5});
  ASSERT_TRUE(game.shows(necromancer, "windup", 1));
  EXPECT_NEAR(game.timeShowing(necromancer), 5, 0.05);
  EXPECT_EQ(game.animation(necromancer), Name("summon"));
  EXPECT_FALSE(game.warning(necromancer));
  EXPECT_TRUE(game.get<Sprite>(necromancer, Name("summoning")));
  game.wait(1);
  EXPECT_FALSE(game.get<Sprite>(necromancer, Name("summoning")));
}

TEST(Necromancer, CountsItsCooldownFromItsOwnSpawn) {
  Arena game({9, 5}, rooted);
  game.wait(7);
  game.spawn("necromancer", {5, 5});
  game.wait(5);
  EXPECT_TRUE(game.summons().empty());
  game.wait(1);
  ASSERT_EQ(game.summons().size(), 1);
  game.wait(5);
  ASSERT_EQ(game.summons().size(), 2);
  EXPECT_EQ(game.summons()[1].atTick - game.summons()[0].atTick, toTicks(5));
}

TEST(Necromancer, SummonsOnlyWithThePlayerInRange) {
  Arena game({11.1F, 5}, rooted);
  game.spawn("necromancer", {5, 5});
  game.wait(8);
  EXPECT_TRUE(game.summons().empty());
  game.put(game.hero, {11, 5});
  game.wait(1);
  EXPECT_EQ(game.summons().size(), 1);
}

TEST(Necromancer, FillsItsEightSpotsInOrderAndThenSkips) {
  Arena game({9, 5}, "necromancer: {speed: 0, maxSummons: 99}, skeletonWarrior: {speed: 0}");
  const Vec2 centre{3.3F, 4.7F}; // not exact in binary
  game.spawn("necromancer", centre);
  game.wait(56);
  const std::vector<Vec2> offsets{{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                  {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
  ASSERT_EQ(game.summons().size(), 8);
  for (std::size_t i = 0; i < offsets.size(); ++i)
    EXPECT_TRUE(isNear(xy(game.summons()[i]), centre + offsets[i]));

  // It skipped at 55 s, so a spot that comes free now waits for the next cooldown.
  game.kill(game.summons()[2].entity);
  game.wait(4);
  EXPECT_EQ(game.summons().size(), 8);
  game.wait(1);
  ASSERT_EQ(game.summons().size(), 9);
  EXPECT_TRUE(isNear(xy(game.summons()[8]), centre + offsets[2]));
}

TEST(Necromancer, SkipsAtItsCapOfLivingSummonsAndStartsItsCooldownAgain) {
  Arena game({9, 5}, "necromancer: {speed: 0, maxSummons: 1}, skeletonWarrior: {speed: 0}");
  game.spawn("necromancer", {5, 5});
  game.wait(11);
  ASSERT_EQ(game.summons().size(), 1);
  game.kill(game.summons()[0].entity);
  game.wait(4);
  EXPECT_EQ(game.summons().size(), 1);
  game.wait(1);
  EXPECT_EQ(game.summons().size(), 2);
}

TEST(Necromancer, PassesOverWallsAndTheEdgeOfTheMap) {
  Arena game({3, 2}, rooted, {".....", ".....", ".#...", "....."});
  game.spawn("necromancer", {0, 1});
  game.wait(6);
  ASSERT_EQ(game.summons().size(), 1);
  EXPECT_TRUE(isNear(xy(game.summons()[0]), {0, 2}));
}

TEST(Necromancer, SummonsNothingWhereThePlayerCannotGet) {
  Arena game({0, 0}, rooted, {"####.", "###.#", "...##", ".####"});
  game.publish(Player{game.hero});
  game.fighter("monster", {1, 1});
  game.spawn("necromancer", {2, 1});
  game.wait(6);
  EXPECT_TRUE(game.summons().empty()) << "(3, 2) is floor, but only its corner touches the rest";
}

TEST(Necromancer, CountsAnyPluginsMonsterNearerThanOneAsTakingASpot) {
  Arena game({5, 9}, rooted);
  game.fighter("monster", {6.95F, 5});
  game.fighter("monster", {3, 5});
  game.spawn("necromancer", {5, 5});
  game.wait(6);
  ASSERT_EQ(game.summons().size(), 1);
  EXPECT_TRUE(isNear(xy(game.summons()[0]), {4, 5}));
}

TEST(Necromancer, IgnoresItselfFriendsAndShotsWhenChoosingASpot) {
  Arena game({6, 5.9F}, "necromancer: {speed: 0, summonSpacing: 1.2}");
  game.solid({6, 5});
  game.spawn("necromancer", {5, 5});
  game.publish(LaunchProjectile{
      .faction = "monster", .x = 6, .y = 4.8F, .direction = {1, 0}, .speed = 0.01F});
  game.wait(6);
  ASSERT_EQ(game.summons().size(), 1);
  EXPECT_TRUE(isNear(xy(game.summons()[0]), {6, 5}));
}

TEST(Necromancer, TwoThatSummonInOneTickChooseDifferentSpots) {
  // The wall sends the second one to its west, which is the first one's east.
  Arena game({6, 9}, rooted, hall(16, 11, {{8, 5}}));
  game.spawn("necromancer", {5, 5});
  game.spawn("necromancer", {7, 5});
  game.wait(6);
  ASSERT_EQ(game.summons().size(), 2);
  EXPECT_EQ(game.summons()[0].atTick, game.summons()[1].atTick);
  EXPECT_TRUE(isNear(xy(game.summons()[0]), {6, 5}));
  EXPECT_TRUE(isNear(xy(game.summons()[1]), {7, 6}));
}

} // namespace
} // namespace kata::enemies
