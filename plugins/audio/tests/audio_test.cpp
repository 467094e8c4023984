// The rules that need no device. tests/window/sound.sh listens to the whole plugin.

#include "hearing.hpp"
#include "voice_pool.hpp"

#include <gtest/gtest.h>

#include <set>

namespace kata::audio {
namespace {

constexpr VoiceSettings voices{.count = 4, .perSound = 2, .gap = 0.04F};
constexpr HearingSettings hearing{.pan = 0.6F, .near = 7, .halving = 9};

TEST(VoicePool, ASoundDoesNotBeginAgainWithinTheGap) {
  VoicePool pool(voices);
  EXPECT_TRUE(pool.assign("hit", 0, 1));
  EXPECT_FALSE(pool.assign("hit", 0, 1));
  EXPECT_FALSE(pool.assign("hit", 0.03, 1));
  EXPECT_TRUE(pool.assign("step", 0.03, 1));
  EXPECT_TRUE(pool.assign("hit", 0.05, 1));
}

TEST(VoicePool, OneCopyTooManyTakesThePlaceOfTheOldest) {
  VoicePool pool(voices);
  const auto first = pool.assign("hit", 0, 1);
  const auto second = pool.assign("hit", 0.1, 1);
  EXPECT_NE(first, second);
  EXPECT_EQ(pool.assign("hit", 0.2, 1), first);
  EXPECT_EQ(pool.assign("hit", 0.3, 1), second);
}

TEST(VoicePool, AFullPoolGivesUpTheVoiceThatIsNearestItsEnd) {
  VoicePool pool(voices);
  const auto brief = pool.assign("b", 0, 2);
  const std::set taken{pool.assign("a", 0, 5), brief, pool.assign("c", 0, 4),
                       pool.assign("d", 0, 3)};
  EXPECT_EQ(taken.size(), 4);
  EXPECT_EQ(pool.assign("e", 1, 9), brief);
}

TEST(Hearing, ASoundIsHeardFromItsSideAndNoWiderThanTheViewsEdge) {
  EXPECT_EQ(bearingOf({0, 5}, hearing).pan, 0);
  EXPECT_NEAR(bearingOf({-6.67F, 0}, hearing).pan, -0.3, 0.01);
  EXPECT_FLOAT_EQ(bearingOf({90, 0}, hearing).pan, 0.6F);
}

TEST(Hearing, ASoundFadesOnlyBeyondTheNearGround) {
  EXPECT_EQ(bearingOf({0, 7}, hearing).gain, 1);
  EXPECT_FLOAT_EQ(bearingOf({0, -16}, hearing).gain, 0.5F);
  EXPECT_FLOAT_EQ(bearingOf({25, 0}, hearing).gain, 0.25F);
  EXPECT_EQ(bearingOf({std::numeric_limits<float>::quiet_NaN(), 0}, hearing).gain, 1);
}

TEST(Hearing, TheViewRestsInASmallRoomAndFollowsThroughALargeOne) {
  EXPECT_EQ(viewWithin({1, 1}, {11, 9}), (Vec2{5, 4}));
  EXPECT_EQ(viewWithin({30, 1}, {60, 40}), (Vec2{30, 7}));
}

} // namespace
} // namespace kata::audio
