#include "input/tapping.hpp"

#include <gtest/gtest.h>

namespace kata::display {
namespace {

constexpr Ticks restTicks = 24;

TEST(Tapping, AKeyIsBusyUntilItHasBeenUpForTheWholeRest) {
  Tapping key;
  EXPECT_EQ(key.press(5, restTicks), 0);
  key.release(200);
  EXPECT_EQ(key.press(223, restTicks), 218) << "holding it was no rest";
  key.release(225);
  EXPECT_EQ(key.press(249, restTicks), 0);
}

} // namespace
} // namespace kata::display
