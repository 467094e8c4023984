#include "assets/packer.hpp"
#include "assets/picture.hpp"
#include "screen/frame_times.hpp"
#include "world/lanes.hpp"
#include "world/light_map.hpp"
#include "world/spans.hpp"

#include <kata/random.hpp>

#include <gtest/gtest.h>

namespace kata::display {
namespace {

TEST(Packer, KeepsRectanglesInsideAndApartUntilItIsFull) {
  constexpr int side = 128;
  Packer packer(side);
  Random random{7};
  std::array<std::array<bool, side>, side> taken{};
  int area = 0;
  for (int i = 0; i < 400; ++i) {
    const int width = 1 + random.below(20);
    const int height = 1 + random.below(20);
    const auto spot = packer.place(width, height);
    if (!spot) continue;
    area += width * height;
    for (int y = spot->y; y < spot->y + height; ++y)
      for (int x = spot->x; x < spot->x + width; ++x)
        ASSERT_FALSE(std::exchange(taken.at(y).at(x), true));
  }
  EXPECT_GT(area, side * side / 2);
  EXPECT_FALSE(Packer(side).place(side + 1, 1));
  EXPECT_TRUE(Packer(side).place(side, side));
}

TEST(Picture, TrimmedArtKeepsItsPlaceAboutThePivotWhenFlippedOrTurned) {
  const Picture picture{.size = {4, 6}, .offset = {10, 2}, .fullSize = {16, 16}, .pivot = {8, 12}};
  EXPECT_EQ(cornersOf(picture, {.at = {100, 50}})[0], (Vec2{102, 40}));
  EXPECT_EQ(cornersOf(picture, {.at = {100, 50}, .flip = true})[0], (Vec2{98, 40}));
  EXPECT_EQ(whole(cornersOf(picture, {.at = {100, 50}, .angle = 90})[0]), (Vec2{90, 48}));
}

TEST(Picture, RotatedArtHasItsTopRightAtTheTopLeftOnTheSheet) {
  const Picture picture{.source = {10, 20}, .size = {4, 6}, .rotated = true};
  EXPECT_EQ(picture.onSheet({4, 0}), (Vec2{10, 20}));
  EXPECT_EQ(picture.onSheet({0, 6}), (Vec2{16, 24}));
}

/// How far inside the shape a point is, in pixels; negative outside.
float inset(const Shape& shape, Vec2 point) {
  const Vec2 along = fromAngle(shape.angle);
  if (shape.form == Form::LANE)
    return std::min({dot(point, along), shape.length * pixelsPerUnit - dot(point, along),
                     shape.width * pixelsPerUnit / 2 - std::abs(dot(point, {-along.y, along.x}))});
  const float turn = std::abs(std::remainder(angleOf(point) - shape.angle, 360.0F));
  return std::min(shape.radius * pixelsPerUnit - length(point), shape.arc / 2 - turn);
}

TEST(Figure, CoversExactlyThePixelsWhoseCentresAreInTheShape) {
  Random random{3};
  for (int i = 0; i < 120; ++i) {
    const Shape shape{.form = i % 2 == 0 ? Form::CIRCLE : Form::LANE,
                      .radius = random.range(0, 2),
                      .angle = 15.0F * static_cast<float>(random.below(48) - 24),
                      .arc = 30.0F * static_cast<float>(random.below(14)),
                      .length = random.range(0, 2),
                      .width = random.range(0, 1)};
    const Figure figure(shape, {60, 60});
    for (int y = 0; y < 120; ++y) {
      const Spans row = figure.row(y);
      for (int x = 0; x < 120; ++x) {
        const float inside =
            inset(shape, {static_cast<float>(x) - 59.5F, 59.5F - static_cast<float>(y)});
        if (std::abs(inside) < 0.01F) continue;
        ASSERT_EQ(!common(row, {{x, x + 1}}).empty(), inside > 0) << i << ": " << x << ", " << y;
      }
    }
  }
}

TEST(Figure, AHugeOneIsCutToTheCanvas) {
  EXPECT_EQ(Figure({.radius = 9e4F}, {}).row(5), (Spans{{-4, canvasWidth + 4}}));
}

TEST(Figure, ItsInteriorLeavesAnOutlineWithNoGaps) {
  EXPECT_EQ(interior({{4, 6}}, {{0, 10}}, {{0, 10}}), (Spans{{4, 6}}));
  EXPECT_EQ(without({{0, 10}}, {{4, 6}}), (Spans{{0, 4}, {6, 10}}));
}

Color texelAt(const LightMap& map, Vec2 at) {
  const Vec2 cell = (at - map.corner()) / LightMap::cell;
  return map.texels()[static_cast<int>(cell.y) * LightMap::width + static_cast<int>(cell.x)];
}

TEST(LightMap, ALightAddsItsColourToTheAmbientWithinItsRadius) {
  LightMap map({.brightest = 1.5F});
  map.begin({{-7, 13}}, {0, 0, 102});
  map.add({.radius = 2, .color = {255, 0, 0}}, {100, 100}, 0);
  map.add({.radius = NAN}, {150, 100}, 0);
  map.finish();
  EXPECT_GT(texelAt(map, {100, 100}).r, LightMap::neutral);
  EXPECT_LT(texelAt(map, {100, 100}).b, 25);
  EXPECT_NEAR(texelAt(map, {124, 100}).r, 40, 12);
  EXPECT_EQ(texelAt(map, {152, 100}), (Color{0, 0, 50}));
}

TEST(LightMap, PiledUpLightsKeepTheirHueAndStayUnderTheBrightest) {
  LightMap map({.brightest = 1.5F});
  map.begin({}, {0, 0, 0});
  for (int i = 0; i < 50; ++i) map.add({.color = {200, 100, 0}}, {100, 100}, 0);
  map.finish();
  EXPECT_NEAR(texelAt(map, {100, 100}).r, 1.5 * LightMap::neutral, 2);
  EXPECT_NEAR(texelAt(map, {100, 100}).g, 0.75 * LightMap::neutral, 2);
}

/// A room of 12 by 9 tiles with a north wall, and a pillar at (6, 4).
struct Shadowed : testing::Test {
  /// How red the light leaves each of these places, from 0 to 255.
  std::vector<int> lit(Vec2 light, const std::vector<Vec2>& places, View view = {{-50, -250}}) {
    std::vector<std::uint8_t> walls(std::size_t{12} * 9);
    std::fill(walls.end() - 12, walls.end(), 1);
    walls[4 * 12 + 6] = 1;
    const RoomGrid room{{}, 12, 9, walls};
    LightMap map({.brightest = 2, .shadows = 1});
    map.begin(view, {0, 0, 0});
    map.add({.radius = 9}, view.place(light), 0, Grid(&room));
    map.finish();
    std::vector<int> reds;
    reds.reserve(places.size());
    for (const Vec2 place : places) reds.push_back(texelAt(map, view.place(place)).r);
    return reds;
  }
};

TEST_F(Shadowed, APillarIsLitAndShadesTheFloorBehindItFromEverySide) {
  const Vec2 pillar{6, 4};
  for (int angle = 0; angle < 360; angle += 15) {
    const Vec2 light = pillar - fromAngle(static_cast<float>(angle)) * 1.5F;
    const auto reds = lit(light, {pillar, lerp(light, pillar, 2), lerp(light, pillar, -1)});
    EXPECT_GT(reds[0], 100) << angle;
    EXPECT_LT(reds[1], 20) << angle;
    EXPECT_GT(reds[2], 100) << angle;
  }
}

TEST_F(Shadowed, ATorchOnAWallLightsTheFloorAlongThatWall) {
  EXPECT_GT(lit({3, 8}, {{6, 7}})[0], 60);
}

TEST_F(Shadowed, ALightAndAPillarOffTheCanvasStillCastOnIt) {
  const auto reds = lit({4, 4}, {{8, 4}, {7.5F, 6.5F}}, {{170, -250}});
  EXPECT_LT(reds[0], 8);
  EXPECT_GT(reds[1], 25);
}

TEST(Lanes, WordsThatRiseTogetherStepAsideButOthersDoNot) {
  const Vec2 size{20, 30};
  std::vector<Lane> lanes;
  for (const float expected : {0.0F, 20.0F, -20.0F}) {
    const float step = sidestep({{}, size}, lanes, 60);
    EXPECT_EQ(step, expected);
    lanes.push_back({{step, 0}, size});
  }
  EXPECT_EQ(sidestep({{0, 30}, size}, lanes, 60), 0);
}

TEST(FrameTimes, ThePercentileLeavesOutTheSlowestFrames) {
  FrameTimes times;
  EXPECT_EQ(times.percentile(99), 0);
  for (int i = 0; i < 99; ++i) times.add(4.95, 2);
  times.add(5000, 102);
  EXPECT_NEAR(times.percentile(99), 5, 1e-9);
  EXPECT_NEAR(times.mean(), 54.9, 0.01);
  EXPECT_EQ(times.drawCalls(), 3);
}

} // namespace
} // namespace kata::display
