// The state machine and the aiming, with no bus.

#include "aim.hpp"
#include "demon_mind.hpp"

#include <gtest/gtest.h>

namespace kata::bosses {
namespace {

using enum DemonState;

class Mind : public testing::Test {
protected:
  Mind() { mind.begin(settings); }

  /// The ticks until that cue, or -1.
  int until(Cue cue, std::optional<float> distance, float pace = 1) {
    for (int ticks = 1; ticks <= 1000; ++ticks)
      if (mind.tick({distance, pace}, settings) == cue) return ticks;
    return -1;
  }
  DemonState next(std::optional<float> distance) {
    until(Cue::ENTERED, distance);
    return mind.state;
  }
  Cue hurt(float health) { return mind.healthChanged(health, 600, settings); }

  const DemonSettings settings{.transformTime = 2,
                               .restTime = 1,
                               .takeHitShare = 0.5F,
                               .takeHitTime = 1,
                               .castTime = 1,
                               .deathTime = 3,
                               .healing = {10, 10},
                               .walk = {9, 5, 3},
                               .jump = {3, 0.5F, 1, 2},
                               .smash = {30, 3, 1},
                               .cleave = {50, 0, 1, 1}};
  DemonMind mind;
};

TEST_F(Mind, CleavesAtThreeUnitsAndBreathesBeyond) {
  ASSERT_EQ(next(3), IDLE);
  ASSERT_EQ(next(3), SMASH);
  EXPECT_EQ(next(3), CLEAVE);
  ASSERT_EQ(next(3), IDLE);
  ASSERT_EQ(next(3), SMASH);
  EXPECT_EQ(next(3.001F), BREATH);
  EXPECT_EQ(next(3.001F), IDLE);
}

TEST_F(Mind, WalksOnlyBeyondNineUnitsUntilItIsNearOrTired) {
  next(9);
  EXPECT_EQ(next(9), SMASH);
  next(std::nullopt);
  EXPECT_EQ(next(9.001F), WALK);
  EXPECT_EQ(until(Cue::ENTERED, 5.001F), 180);
  EXPECT_EQ(next(9.001F), WALK);
  EXPECT_EQ(until(Cue::ENTERED, 5), 1);
  EXPECT_EQ(mind.state, IDLE);
}

TEST_F(Mind, RestsCrouchesAndFliesAndSlownessStretchesOnlyTheFlight) {
  EXPECT_EQ(until(Cue::ENTERED, 4), 120);
  EXPECT_EQ(until(Cue::CROUCHED, 4, 0.5F), 60);
  EXPECT_EQ(until(Cue::LEAPT, 4, 0.5F), 30);
  EXPECT_EQ(until(Cue::ENTERED, 4, 0.5F), 120);
}

TEST_F(Mind, WithNoTargetItIdlesAndDropsAWindUp) {
  next(std::nullopt);
  EXPECT_EQ(until(Cue::CROUCHED, std::nullopt), -1);
  next(2);
  ASSERT_EQ(next(2), CLEAVE);
  EXPECT_EQ(mind.tick({}, settings), Cue::ENTERED);
  EXPECT_EQ(mind.state, IDLE);
}

TEST_F(Mind, AWoundDuringTransformWaitsForItsEndEvenIfHealed) {
  EXPECT_EQ(hurt(300), Cue::NONE);
  hurt(600);
  EXPECT_EQ(next(2), IDLE);
  EXPECT_EQ(until(Cue::ENTERED, 2), 1);
  EXPECT_EQ(mind.state, TAKE_HIT);
  EXPECT_EQ(next(2), CAST);
  EXPECT_EQ(next(2), IDLE);
  EXPECT_EQ(hurt(100), Cue::NONE);
}

TEST_F(Mind, NothingInterruptsDeath) {
  hurt(300);
  EXPECT_EQ(hurt(0), Cue::ENTERED);
  EXPECT_EQ(hurt(0), Cue::NONE);
  EXPECT_EQ(until(Cue::COLLAPSED, 2), 180);
  EXPECT_EQ(mind.state, DEATH);
}

TEST(Aim, ALandingIsThreeUnitsAwayOnOpenFloorWhateverTheWalls) {
  Random random{7};
  int jumps = 0;
  for (int room = 0; room < 300; ++room) {
    std::vector<std::uint8_t> walls(144);
    for (auto& wall : walls) wall = random.chance(0.12F) ? 1 : 0;
    const RoomGrid published{{}, 12, 12, walls};
    const Grid grid(&published);
    const Vec2 from{random.range(0, 11), random.range(0, 11)};
    const Vec2 spot = landingSpot(grid, from, {random.range(-5, 16), 5}, 3, 0.85F);
    if (spot == from) continue;
    ++jumps;
    EXPECT_NEAR(distance(from, spot), 3, 1e-4);
    EXPECT_TRUE(grid.sees(from, spot));
    for (int turn = 0; turn < 36; ++turn)
      EXPECT_FALSE(grid.isWall(spot + fromAngle(static_cast<float>(turn) * 10) * 0.84F));
  }
  EXPECT_GT(jumps, 200);
}

TEST(Aim, InACellTooSmallItJumpsOnTheSpot) {
  const std::vector<std::uint8_t> walls(9);
  const RoomGrid cell{{}, 3, 3, walls};
  EXPECT_EQ(landingSpot(Grid(&cell), {1, 1}, {2, 2}, 3, 0.85F), (Vec2{1, 1}));
}

TEST(Aim, AnyCountFansOutWithOneFireballStraightAndNoTwoAlike) {
  BreathSettings breath;
  breath.spread = 30;
  for (int count = 1; count <= 64; ++count) {
    const auto lanes = fan({}, {}, 1, {{0, 5}}, count, breath);
    ASSERT_EQ(std::ssize(lanes), count);
    EXPECT_FLOAT_EQ(lanes[0].angle, 90);
    for (int a = 0; a < count; ++a)
      for (int b = 0; b < a; ++b)
        ASSERT_GT(std::abs(std::remainder(lanes[a].angle - lanes[b].angle, 360.0F)), 5);
  }
}

} // namespace
} // namespace kata::bosses
