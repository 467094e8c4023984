#include "world/chains.hpp"

#include <gtest/gtest.h>

namespace kata::display {
namespace {

float lowest(const std::vector<Link>& links) {
  float y = links.at(0).at.y;
  for (const Link& link : links) y = std::min(y, link.at.y);
  return y;
}

TEST(Chain, IsStraightWhenTautAndStretchesBeyondThat) {
  for (const float length : {5.0F, 2.0F}) {
    const auto links = hang({1, 1}, {5, 4}, length, 0.25F);
    ASSERT_EQ(links.size(), 20);
    for (const Link& link : links) {
      EXPECT_NEAR(link.at.y - 1, (link.at.x - 1) * 0.75F, 1e-3);
      EXPECT_NEAR(link.angle, 36.87, 0.01);
    }
  }
}

TEST(Chain, SagsFurtherTheNearerItsEndsAre) {
  const float slight = lowest(hang({0, 0}, {4.9F, 0}, 5, 0.25F));
  const float deep = lowest(hang({0, 0}, {3, 0}, 5, 0.25F));
  EXPECT_NEAR(slight, -0.43, 0.02);
  EXPECT_NEAR(deep, -1.86, 0.05);
}

TEST(Chain, KeepsItsLinksAndTheirSpacingWhileSlack) {
  for (const Vec2 to : {Vec2{4, 0}, Vec2{-3, -2}, Vec2{2, 3}}) {
    const auto links = hang({0, 0}, to, 5, 0.25F);
    ASSERT_EQ(links.size(), 20);
    EXPECT_NEAR(length(links.front().at), 0.125, 0.01);
    EXPECT_NEAR(distance(links.back().at, to), 0.125, 0.01);
    for (std::size_t i = 1; i < links.size(); ++i)
      EXPECT_NEAR(distance(links[i - 1].at, links[i].at), 0.25, 0.01);
  }
}

TEST(Chain, NonsenseGivesNoLinksOrABoundedNumber) {
  EXPECT_TRUE(hang({0, 0}, {1, 0}, 2, 0).empty());
  EXPECT_TRUE(hang({0, 0}, {NAN, 0}, 2, 0.25F).empty());
  EXPECT_TRUE(hang({0, 0}, {0, 0}, -1, 0.25F).empty());
  EXPECT_EQ(hang({0, 0}, {1, 0}, 9e4F, 1e-30F).size(), 1024);
}

} // namespace
} // namespace kata::display
