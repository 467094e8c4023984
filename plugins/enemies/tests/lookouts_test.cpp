#include "lookouts.hpp"

#include <kata/random.hpp>

#include <gtest/gtest.h>

#include <utility>

namespace kata::enemies {
namespace {

/// A random room with a prey in it, and the Spider's rules worked out the slow way.
struct Cave {
  Cave(Random& random, int width, int height, float rock)
      : walls(static_cast<std::size_t>(width) * height) {
    for (auto& wall : walls) wall = random.chance(rock) ? 1 : 0;
    prey = {random.below(width), random.below(height)};
    walls[prey.y * width + prey.x] = 0;
    preyAt = xy(prey) + Vec2{random.range(-0.3F, 0.3F), random.range(-0.3F, 0.3F)};
    const RoomGrid room{{}, width, height, walls};
    grid = Grid(&room);
    for (int y = 0; y < height; ++y)
      for (int x = 0; x < width; ++x)
        if (!grid.isWall(Tile{x, y})) floor.push_back({x, y});
  }

  Tile anyFloor(Random& random) const {
    return floor[random.below(static_cast<int>(floor.size()))];
  }
  float range(Tile tile) const { return distance(xy(tile), xy(prey)); }
  bool inBerth(Tile tile) const { return range(tile) < 1.5F; }
  bool canStep(Tile from, Tile to) const {
    return distance(xy(from), xy(to)) < 1.5F && !inBerth(to) && !grid.isWall(to) &&
           !grid.isWall(Tile{from.x, to.y}) && !grid.isWall(Tile{to.x, from.y});
  }

  /// The length of the shortest walk to each tile that has one.
  std::map<Tile, float> walksFrom(Tile start) const {
    std::map<Tile, float> walks{{start, 0.0F}};
    for (bool improved = true; std::exchange(improved, false);)
      for (const auto& [from, walked] : walks)
        for (int i = 0; i < 9; ++i) {
          const Tile to{from.x + i % 3 - 1, from.y + i / 3 - 1};
          const float total = walked + distance(xy(from), xy(to));
          if (!canStep(from, to) || (walks.contains(to) && walks[to] < total + 1e-3F)) continue;
          walks[to] = total;
          improved = true;
        }
    return walks;
  }

  std::vector<std::uint8_t> walls;
  Grid grid;
  std::vector<Tile> floor;
  Tile prey;
  Vec2 preyAt;
};

TEST(Lookouts, AgreeWithBruteForceInRandomRooms) {
  int goals = 0;
  int stranded = 0;
  int keptGoals = 0;
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random{seed};
    const Cave cave(random, 3 + random.below(10), 2 + random.below(8), random.range(0, 0.35F));
    Lookouts plan(cave.grid, cave.prey, 1);
    for (int spider = 0; spider < 4; ++spider) {
      const Tile from = cave.anyFloor(random);
      const auto walks = cave.walksFrom(from);
      const auto serves = [&](Tile tile) {
        return walks.contains(tile) && !cave.inBerth(tile) && cave.grid.sees(xy(tile), cave.preyAt);
      };
      float farthest = 0;
      for (const Tile tile : cave.floor)
        if (serves(tile) && cave.grid.sees(xy(tile), xy(cave.prey)))
          farthest = std::max(farthest, cave.range(tile));

      const auto goal = plan.choose(cave.grid, cave.preyAt, from, {}, 0.8F);
      ASSERT_EQ(goal.has_value(), farthest > 0);
      ++(goal ? goals : stranded);
      if (!goal) continue;
      ASSERT_TRUE(serves(*goal));
      ASSERT_EQ(cave.range(*goal), farthest);

      Tile at = from;
      float walked = 0;
      for (const Tile step : plan.waysTo(cave.grid, *goal).path(from)) {
        ASSERT_TRUE(cave.canStep(at, step));
        walked += distance(xy(std::exchange(at, step)), xy(step));
      }
      ASSERT_EQ(at, *goal);
      ASSERT_NEAR(walked, walks.at(*goal), 0.01);

      const Tile old = cave.anyFloor(random);
      const bool keeps = serves(old) && cave.range(old) >= 0.8F * farthest;
      keptGoals += keeps ? 1 : 0;
      ASSERT_EQ(plan.choose(cave.grid, cave.preyAt, from, old, 0.8F), keeps ? old : *goal);
    }
  }
  EXPECT_GT(goals, 500);
  EXPECT_GT(stranded, 20);
  EXPECT_GT(keptGoals, 20);
}

TEST(Lookouts, AHundredSpidersShareOneSearch) {
  Random random{1};
  const Cave cave(random, 30, 20, 0);
  Lookouts plan(cave.grid, cave.prey, 1);
  for (int spider = 0; spider < 100; ++spider) {
    const Tile from = cave.anyFloor(random);
    if (const auto goal = plan.choose(cave.grid, cave.preyAt, from, {}, 0.8F))
      plan.waysTo(cave.grid, *goal);
  }
  EXPECT_EQ(plan.searches(), 1);
}

} // namespace
} // namespace kata::enemies
