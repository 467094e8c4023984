#include "screen/hud_fading.hpp"
#include "screen/idle.hpp"
#include "screen/pacing.hpp"
#include "screen/viewport.hpp"
#include "world/camera.hpp"
#include "world/depth.hpp"
#include "world/frames.hpp"
#include "world/marks.hpp"
#include "world/motion.hpp"

#include <kata/random.hpp>

#include <gtest/gtest.h>

namespace kata::display {
namespace {

const CameraSettings cameraSettings{.margin = {1, 2, 2},
                                    .shake = 1,
                                    .cutDistance = 4,
                                    .lean = 2,
                                    .leanSeconds = 0.5F,
                                    .heroRoom = {4, 3, 3}};
const CameraFocus onHero{.entity = Entity{1}};

TEST(Viewport, ScalesByTheLargestWholeNumberAndCentres) {
  EXPECT_EQ(fitCanvas({1280, 720}, true).scale, 2);
  EXPECT_EQ(fitCanvas({1280, 720}, true).corner, Vec2{});
  EXPECT_EQ(fitCanvas({1919, 1200}, true).scale, 2);
  EXPECT_EQ(fitCanvas({1919, 1200}, true).corner, (Vec2{320, 240}));
  EXPECT_EQ(fitCanvas({3000, 400}, true).scale, 1);
}

TEST(Viewport, ShrinksToShowEverythingInASmallWindow) {
  EXPECT_EQ(fitCanvas({320, 300}, true).scale, 0.5F);
  EXPECT_EQ(fitCanvas({320, 300}, true).corner, (Vec2{0, 60}));
}

TEST(Viewport, FillsAWindowOfAnySize) {
  EXPECT_FLOAT_EQ(fitCanvas({1270, 700}, false).scale * canvasHeight, 700);
  EXPECT_EQ(fitCanvas({1270, 700}, false).toCanvas({635, 699}), (Vec2{319, 359}));
}

TEST(Pacing, KeepsToTheMonitorsRateAndLeavesThatToVerticalSyncIfThereIsAny) {
  const auto period = [](Pacing pacing, bool presented) {
    const auto first =
        pacing.next(Pacing::Clock::time_point(std::chrono::hours(1)), presented, false);
    return std::chrono::duration<double>(pacing.next(first, presented, false) - first).count();
  };
  EXPECT_NEAR(period({0, 144, false}, true), 1.0 / 144, 1e-6);
  EXPECT_NEAR(period({0, 0, false}, true), 1.0 / 60, 1e-6);
  EXPECT_LT(period({0, 144, true}, true), 0.9 / 144);
  EXPECT_NEAR(period({0, 144, true}, false), 1.0 / 144, 1e-6);
  EXPECT_NEAR(period({30, 144, true}, true), 1.0 / 30, 1e-6);
}

/// A room of that many tiles of floor, from (0, 0).
Area floorOfSize(float width, float height) {
  return {toPixels({-0.5F, height - 0.5F}), toPixels({width - 0.5F, -0.5F})};
}

TEST(Camera, StopsAMarginPastTheEdgeOfTheFloor) {
  const Area floor = floorOfSize(100, 100);
  EXPECT_EQ(keepToRoom({0, 0}, floor, {1, 2, 3}), (Vec2{320 - 36, 84 - 180}));
  EXPECT_EQ(keepToRoom({9999, -9999}, floor, {1, 2, 3}), (Vec2{2412 - 320, 180 - 2436}));
  EXPECT_EQ(keepToRoom({900, -900}, floor, {1, 2, 3}), (Vec2{900, -900}));
}

TEST(Camera, CentresARoomAlongAnAxisWhereItFits) {
  EXPECT_EQ(keepToRoom({900, -900}, floorOfSize(11, 100), {1, 2, 3}), (Vec2{120, -900}));
}

TEST(Camera, WallsBeyondTheFloorAreNoPartOfTheRoom) {
  const std::vector<std::uint8_t> walls{0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1};
  EXPECT_EQ(floorOf({{}, 4, 3, walls}).value().from, floorOfSize(2, 2).from);
  EXPECT_EQ(floorOf({{}, 4, 3, walls}).value().to, floorOfSize(2, 2).to);
  EXPECT_FALSE(floorOf({}));
}

TEST(Camera, LeansTowardTheAimByDegrees) {
  Camera camera(cameraSettings);
  camera.follow(onHero, {}, {}, 0);
  camera.lean(leanFrom({}, {1, 0}, {}, cameraSettings));
  EXPECT_NEAR(camera.follow(onHero, {}, {}, tickSeconds).place({}).x, 316, 2);
  EXPECT_EQ(camera.follow(onHero, {}, {}, 5).place({}).x, 320 - 2 * pixelsPerUnit);
}

TEST(Camera, FramesABossWithTheHeroButNeverLosesTheHero) {
  EXPECT_EQ(leanFrom({}, {}, Area{{-40, -200}, {40, -100}}, cameraSettings), (Vec2{0, -100}));
  EXPECT_EQ(leanFrom({}, {}, Area{{-40, -900}, {40, -800}}, cameraSettings), (Vec2{0, -108}));
}

TEST(Marks, WhatIsOffTheCanvasIsMarkedWhereItsLineCrossesTheEdge) {
  EXPECT_FALSE(edgeToward({639, 1}, 8));
  EXPECT_EQ(edgeToward({1000, 180}, 8), (Vec2{632, 180}));
  EXPECT_EQ(edgeToward({520, -164}, 8), (Vec2{420, 8}));
}

TEST(HudFading, PiecesThatTouchFadeTogetherOverASubjectAndOthersDoNot) {
  const std::vector<Area> pieces{
      {{0, 0}, {50, 20}}, {{50, 5}, {90, 15}}, {{200, 0}, {250, 20}}, {{0, 0}, canvasSize}};
  const auto over = [&](float y) {
    return givingWay(pieces, std::vector<Subject>{{{}, Role::ENEMY, {{10, y}, {30, y + 24}}}});
  };
  EXPECT_EQ(over(30), (std::vector<float>{0, 0, 0, 0}));
  EXPECT_EQ(over(16), (std::vector<float>{0.5F, 0.5F, 0, 0}));
  EXPECT_EQ(over(0), (std::vector<float>{1, 1, 0, 0}));
}

TEST(Camera, HoldsASteadilyMovingSpriteOnOnePixelWhateverTheFrameTimes) {
  Camera camera(cameraSettings);
  Random random{1};
  Vec2 hero;
  Vec2 settled;
  for (int frame = 0; frame < 400; ++frame) {
    const float seconds = random.range(0.008F, 0.03F);
    hero += Vec2{3.2F, -3.1F} * seconds;
    const Vec2 place = camera.follow(onHero, hero, {}, seconds).place(hero);
    if (frame <= 100) settled = place;
    ASSERT_EQ(place, settled) << "frame " << frame;
  }
}

TEST(Camera, NeverStepsBackWhileItGathersSpeed) {
  Camera camera(cameraSettings);
  float last = camera.follow(onHero, {}, {}, 0).corner.x;
  for (int frame = 1; frame < 100; ++frame) {
    const Vec2 hero{0.017F * static_cast<float>(frame), 0};
    const float corner = camera.follow(onHero, hero, {}, tickSeconds).corner.x;
    ASSERT_GE(corner, last);
    last = corner;
  }
}

TEST(Camera, EasesToANewFocusButCutsAfterATeleport) {
  Camera camera(cameraSettings);
  camera.follow(onHero, {}, {}, 0);
  EXPECT_EQ(camera.follow(onHero, {10, 0}, {}, tickSeconds).place({10, 0}), canvasSize / 2);

  const CameraFocus altar{.x = 20, .seconds = 1};
  EXPECT_GT(camera.follow(altar, {}, {}, tickSeconds).place({20, 0}).x, 500);
  EXPECT_NEAR(camera.follow(altar, {}, {}, 1).place({20, 0}).x, 320, 15);
}

TEST(Camera, ShakesForAWhileAndIgnoresNonsense) {
  Camera camera(cameraSettings);
  const Vec2 still = camera.follow(onHero, {}, {}, 0).corner;
  camera.shake({NAN, 1});
  camera.shake({1, INFINITY});
  EXPECT_EQ(camera.follow(onHero, {}, {}, 0).corner, still);
  camera.shake({0.5F, 0.2F});
  EXPECT_NE(camera.follow(onHero, {}, {}, 0.3F).corner, still);
  EXPECT_EQ(camera.follow(onHero, {}, {}, 0).corner, still);
}

TEST(Depth, OrdersByLayerAndThenFromNorthToSouth) {
  EXPECT_LT(depthOf(Layer::STANDING, 5), depthOf(Layer::STANDING, 4));
  EXPECT_LT(depthOf(Layer::STANDING, 4), depthOf(Layer::STANDING, 5, 1.5F));
  EXPECT_LT(depthOf(Layer::STANDING, -99), depthOf(Layer::AIR, 99));
  EXPECT_LT(depthOf(Layer::FLOOR, -99), shadowDepth(Layer::AIR));
  EXPECT_LT(shadowDepth(Layer::STANDING), depthOf(Layer::STANDING, 99));
  EXPECT_LT(shadowDepth(Layer::FLOOR), depthOf(Layer::FLOOR, 99));
}

TEST(Frames, ALoopStartsAtItsFrameAndWraps) {
  EXPECT_EQ(loopFrame(4, 0, 10, 2), 2U);
  EXPECT_EQ(loopFrame(4, 0.35, 10, 2), 1U);
  EXPECT_EQ(loopFrame(4, 99, 0, 3), 3U);
  EXPECT_EQ(loopFrame(4, 0, 10, -1), 3U);
  EXPECT_EQ(loopFrame(4, 5, NAN, 1), 1U);
}

TEST(Frames, AOneShotSpreadsOverItsTimeAndHolds) {
  EXPECT_EQ(onceFrame(4, -0.01, 2), 0U);
  EXPECT_EQ(onceFrame(4, 1.1, 2), 2U);
  EXPECT_EQ(onceFrame(4, 50, 2), 3U);
  EXPECT_EQ(onceFrame(4, 0, 0), 0U);
}

Vec2 halfwayThroughStep(Motion& motion, Vec2 to) {
  motion.beginTick();
  motion.move(Entity{1}, to);
  motion.beginFrame(0.5F);
  return motion.at(Entity{1});
}

TEST(Motion, GlidesBetweenTicksButJumpsOnArrivalTeleportAndCut) {
  Motion motion(1);
  EXPECT_EQ(halfwayThroughStep(motion, {0.5F, 0}), (Vec2{0.5F, 0}));
  EXPECT_EQ(halfwayThroughStep(motion, {1, 0}), (Vec2{0.75F, 0}));
  motion.cut();
  EXPECT_EQ(motion.at(Entity{1}), (Vec2{1, 0}));
  EXPECT_EQ(halfwayThroughStep(motion, {9, 0}), (Vec2{9, 0}));
}

TEST(Motion, RestsOnceATickPassesWithNoMove) {
  Motion motion(1);
  halfwayThroughStep(motion, {});
  halfwayThroughStep(motion, {1, 0});
  motion.beginTick();
  EXPECT_EQ(motion.at(Entity{1}), (Vec2{1, 0}));
}

TEST(Motion, AHoldStopsThePictureAndThenCatchesUpWithTheGame) {
  const Entity runner{1};
  Motion motion(1);
  float x = 0;
  const auto run = [&](int ticks, float holdSeconds) {
    for (int i = 0; i < ticks; ++i) {
      motion.beginTick();
      motion.move(runner, {x += 0.5F, 0});
      motion.hold(holdSeconds, 4 * tickSeconds);
      motion.endTick(false);
      motion.beginFrame(1);
    }
  };
  run(1, 0);
  run(4, 4 * tickSeconds);
  EXPECT_NEAR(motion.at(runner).x, 1, 1e-4);
  EXPECT_NEAR(motion.frameTime(), tickSeconds, 1e-4);
  run(2, 4 * tickSeconds); // further blows do not renew it
  EXPECT_NEAR(motion.at(runner).x, (1 + x) / 2, 1e-4);
  run(3, 0);
  EXPECT_EQ(motion.at(runner).x, x);
  EXPECT_EQ(motion.frameTime(), motion.tickTime());
}

TEST(Viewport, APointOfTheWindowIsFoundOnTheCanvas) {
  EXPECT_EQ(fitCanvas({1500, 900}, true).toCanvas({113, 90}), (Vec2{1, 0}));
  EXPECT_EQ(fitCanvas({1500, 900}, true).toCanvas({109, 90}), (Vec2{-1, 0}));
}

TEST(Idle, AQuietScreenIsSeldomLookedAtAndItsClockStopsUntilSomethingStirs) {
  Idle rest(1);
  const auto framesInASecond = [&] {
    int wanted = 0;
    for (int i = 0; i < 64; ++i) wanted += rest.wantsFrame(1.0F / 64) ? 1 : 0;
    return wanted;
  };
  EXPECT_EQ(framesInASecond(), 63);
  const double stopped = rest.clock();
  EXPECT_EQ(framesInASecond(), 4);
  EXPECT_EQ(rest.clock(), stopped);
  rest.stir();
  EXPECT_TRUE(rest.wantsFrame(0.01F));
  EXPECT_GT(rest.clock(), stopped);
}

TEST(Motion, WorldTimeStandsStillDuringAPause) {
  Motion motion(1);
  motion.endTick(false);
  motion.endTick(true);
  motion.beginFrame(0.25F);
  EXPECT_DOUBLE_EQ(motion.frameTime(), 1.0 / 60);
}

} // namespace
} // namespace kata::display
