#include "input/gamepad.hpp"

#include <gmock/gmock.h>

namespace kata::display {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Pad : testing::Test {
  /// The buttons newly pressed. `held` follows all strengths.
  std::vector<std::string> read(const std::vector<PadState>& pads) {
    const Gamepad::News news = gamepad.read(pads);
    unplugged = news.unplugged;
    std::vector<std::string> pressed;
    for (const Gamepad::Change& change : news.changes) {
      held[change.button] = change.strength;
      if (change.strength == 0) held.erase(change.button);
      if (change.pressed) pressed.push_back(change.button);
    }
    return pressed;
  }
  std::vector<std::string> tilt(float x, float y) { return read({{.stick = {x, y}}}); }

  Gamepad gamepad{{.deadZone = 0.2F,
                   .fullTilt = 1,
                   .press = 0.5F,
                   .trigger = 0.3F,
                   .families = {{"playStation", {{"A", "Cross"}}}}}};
  std::map<std::string, float> held;
  bool unplugged = false;
};

TEST_F(Pad, AStickThatDriftsWithinItsDeadZoneIsAtRest) {
  EXPECT_THAT(tilt(0.13F, -0.13F), IsEmpty());
  EXPECT_THAT(held, IsEmpty());
}

TEST_F(Pad, AStickPushedPartWayHoldsWeaklyAndPressesNothing) {
  EXPECT_THAT(tilt(-0.4F, 0), IsEmpty());
  EXPECT_THAT(held, ElementsAre(testing::Pair("StickLeft", 0.25F)));
}

TEST_F(Pad, ADiagonalHoldsBothWaysButPressesOnlyTheGreater) {
  EXPECT_THAT(tilt(0.6F, -0.8F), ElementsAre("StickUp"));
  EXPECT_NEAR(held["StickRight"], 0.6, 0.04);
  EXPECT_NEAR(held["StickUp"], 0.8, 0.04);
}

TEST_F(Pad, AStickThatTremblesAtTheThresholdPressesOnce) {
  EXPECT_THAT(tilt(0, 0.62F), ElementsAre("StickDown"));
  EXPECT_THAT(tilt(0, 0.54F), IsEmpty());
  EXPECT_THAT(tilt(0, 0.62F), IsEmpty());
  tilt(0, 0);
  EXPECT_THAT(tilt(0, 0.62F), ElementsAre("StickDown"));
}

TEST_F(Pad, ATriggerIsAButtonThatDoesNotStutter) {
  EXPECT_THAT(read({{.leftTrigger = 0.25F}}), IsEmpty());
  EXPECT_THAT(read({{.leftTrigger = 0.31F}}), ElementsAre("LT"));
  EXPECT_THAT(read({{.leftTrigger = 0.29F}}), IsEmpty());
  EXPECT_THAT(read({{.leftTrigger = 0.31F}}), IsEmpty());
}

TEST_F(Pad, AStickKeepsItsAngleAtAnyTilt) {
  for (int degrees = 1; degrees < 90; degrees += 7) {
    const Vec2 way = fromAngle(static_cast<float>(degrees));
    read({{.stick = way * 0.5F, .rightStick = way}});
    EXPECT_NEAR(angleOf({held["StickRight"], held["StickDown"]}), degrees, 2);
    EXPECT_NEAR(angleOf(gamepad.aim()), -degrees, 0.01);
  }
}

TEST_F(Pad, ButtonsAreLabelledAsOnThePadLastPressed) {
  read({{.buttons = {"X"}}});
  EXPECT_EQ(gamepad.label("A"), "A");
  read({{.family = "playStation", .buttons = {"Y"}}});
  EXPECT_EQ(gamepad.label("A"), "Cross");
}

TEST_F(Pad, UnpluggingThePadInUseLetsGoAndIsNewsButAnIdleOneIsNot) {
  const PadState used{.id = 1, .buttons = {"A"}};
  EXPECT_THAT(read({}), IsEmpty());
  EXPECT_THAT(read({{.id = 0}, used}), ElementsAre("A"));
  EXPECT_THAT(read({used}), IsEmpty());
  EXPECT_FALSE(unplugged);
  read({});
  EXPECT_TRUE(unplugged);
  EXPECT_THAT(held, IsEmpty());
  read({});
  EXPECT_FALSE(unplugged);
}

} // namespace
} // namespace kata::display
