#include "input/gamepad.hpp"

#include <gmock/gmock.h>

namespace kata::display {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int otherMaker = 7;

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
                   .layouts = {{"usual", {0, {"A", "B", "X"}, {}}},
                               {"other", {otherMaker, {"A", "none", "Y"}, {{"A", "Cross"}}}}}}};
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

TEST_F(Pad, TheDpadAndTriggersAreButtons) {
  EXPECT_THAT(read({{.leftTrigger = 0}}), IsEmpty());
  EXPECT_THAT(read({{.dpad = {-1, -1}, .rightTrigger = 1}}),
              ElementsAre("DpadLeft", "DpadUp", "RT"));
}

TEST_F(Pad, ButtonsAreNumberedAndLabelledByTheMakersLayout) {
  EXPECT_THAT(read({{.vendor = 99, .buttons = 0b100}}), ElementsAre("X"));
  EXPECT_EQ(gamepad.label("A"), "A");
  EXPECT_THAT(read({{.vendor = otherMaker, .buttons = 0b1110}}), ElementsAre("Y"));
  EXPECT_EQ(gamepad.label("A"), "Cross");
}

TEST_F(Pad, UnpluggingThePadInUseLetsGoAndIsNewsButAnIdleOneIsNot) {
  const PadState used{.slot = 1, .buttons = 1};
  EXPECT_THAT(read({}), IsEmpty());
  EXPECT_THAT(read({{.slot = 0}, used}), ElementsAre("A"));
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
