#include <kata/neighbours.hpp>
#include <kata/paths.hpp>
#include <kata/platform.hpp>
#include <kata/random.hpp>
#include <kata/tasks.hpp>
#include <kata/text.hpp>
#include <kata/time.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::ElementsAre;

struct Room {
  Room(std::initializer_list<std::string_view> rows) {
    for (const auto* row = rows.end(); row-- != rows.begin();)
      for (const char tile : *row) walls.push_back(tile == '#' ? 1 : 0);
    const RoomGrid state{
        {}, static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()), walls};
    grid = Grid(&state);
  }

  std::vector<std::uint8_t> walls;
  Grid grid;
};

TEST(Sight, WallsAndTheirCornersBlockItAndTheOutsideIsWall) {
  const Room room{".....", "..#..", "...#."};
  EXPECT_TRUE(room.grid.sees({0, 2}, {4, 2}));
  EXPECT_FLOAT_EQ(*room.grid.cast({0, 1}, {4, 1}), 1.5F / 4);
  EXPECT_FALSE(room.grid.sees({2, 0}, {3, 1}));
  EXPECT_FALSE(room.grid.sees({0, 0}, {-3, 0}));
  EXPECT_TRUE(room.grid.sees({0, 1.6F}, {4, 1.6F}));
  EXPECT_FALSE(room.grid.fits({0, 1.6F}, {4, 1.6F}, 0.3F));
  EXPECT_TRUE(Grid().sees({0, 0}, {99, 99}));
}

TEST(Sight, IsTheSameBothWays) {
  const Room room{"..#...", "....#.", ".#....", "...#.."};
  for (int a = 0; a < 24; ++a) {
    for (int b = 0; b < 24; ++b) {
      const Vec2 from = xy(Tile{a % 6, a / 6});
      const Vec2 to = xy(Tile{b % 6, b / 6});
      EXPECT_EQ(room.grid.sees(from, to), room.grid.sees(to, from)) << a << ' ' << b;
    }
  }
}

TEST(Paths, GoAroundWallsWithoutCuttingCorners) {
  const Room room{"...#.", ".#.#.", ".#.#."};
  const PathField field(room.grid, {2, 0});
  EXPECT_THAT(field.path({0, 0}),
              ElementsAre(Tile{0, 1}, Tile{0, 2}, Tile{1, 2}, Tile{2, 2}, Tile{2, 1}, Tile{2, 0}));
  EXPECT_EQ(field.distance({0, 0}), 6);
  EXPECT_EQ(field.distance({4, 0}), std::nullopt);
  EXPECT_EQ(field.next({2, 0}), std::nullopt);
}

TEST(Paths, KeepOffAvoidedTilesButMayStartOnOne) {
  const Room room{"...", "..."};
  const PathField field(room.grid, {2, 0}, [](Tile tile) { return tile == Tile{1, 0}; });
  EXPECT_THAT(field.path({0, 0}), ElementsAre(Tile{1, 1}, Tile{2, 0}));
  EXPECT_THAT(field.path({1, 0}), ElementsAre(Tile{2, 0}));
}

TEST(NeighbourSearch, FindsWhatLookingAtEveryoneWouldNearestFirst) {
  Random random{1};
  std::vector<Neighbour> everyone;
  for (KataEntity id = 1; id <= 200; ++id)
    everyone.push_back(
        {{id}, {}, {random.range(-10, 10), random.range(-10, 10)}, random.range(0, 1)});
  const Neighbours neighbours(everyone);
  for (int trial = 0; trial < 100; ++trial) {
    const Vec2 point{random.range(-12, 12), random.range(-12, 12)};
    const float radius = random.range(0, 5);
    const auto away = [&](const Neighbour& one) { return distance(point, one.position); };
    const auto found = neighbours.touching(point, radius);
    EXPECT_EQ(found.size(), std::ranges::count_if(everyone, [&](const auto& one) {
                return away(one) <= radius + one.radius;
              }));
    EXPECT_TRUE(std::ranges::is_sorted(found, {}, away));
  }
}

struct Mind {
  std::array<int, 2> wants{};
  bool finishing = false;
  std::string done;
};

template <int N>
struct Chore {
  static constexpr auto name = N == 0 ? "first" : "second";
  static int priority(const Mind& mind) { return mind.wants[N]; }
  static void start(Mind& mind) { mind.done += "(" + std::to_string(N); }
  static void stop(Mind& mind) { mind.done += ')'; }
  static Outcome run(Mind& mind) {
    mind.done += '.';
    return mind.finishing ? Outcome::DONE : Outcome::RUNNING;
  }
};

TEST(PriorityTasks, TheHighestRunsATieGoesToTheEarlierAndNegativeMeansNotNow) {
  const auto tasks = Tasks<Mind>::of<Chore<0>, Chore<1>>();
  Mind mind;
  Name current;
  for (const std::array<int, 2> wants : {std::array{0, 0}, {3, 3}, {3, 4}, {notNow, -5}}) {
    mind.wants = wants;
    tasks.run(current, mind);
  }
  EXPECT_EQ(mind.done, "(0..)(1.)");
  mind = {{1, 0}, true};
  tasks.run(current, mind);
  tasks.run(current, mind);
  EXPECT_EQ(mind.done, "(0.)(0.)");
}

TEST(Timers, CountWholeTicks) {
  Timer timer;
  EXPECT_TRUE(timer.done(0));
  timer.start(100, 0.35F);
  EXPECT_TRUE(timer.running(120));
  EXPECT_TRUE(timer.done(121));
  EXPECT_FLOAT_EQ(timer.progress(107), 1.0F / 3);
}

TEST(Chance, IsSplitMix64AndStaysInRange) {
  Random random;
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  for (int i = 0; i < 1000; ++i)
    EXPECT_THAT(random.range(2, 3), testing::AllOf(testing::Ge(2), testing::Lt(3)));
}

TEST(Names, SortByTheirTextAndTheEmptyOneIsFalse) {
  std::vector<Name> names{"pear", "apple", "", "quince"};
  std::ranges::sort(names);
  EXPECT_THAT(names, ElementsAre(Name(), Name("apple"), Name("pear"), Name("quince")));
  EXPECT_FALSE(names[0]);
}

TEST(Wrapping, BreaksAtSpacesAndCountsCharactersNotBytes) {
  const auto wrap = [](std::string_view text, int cells) {
    return wrapText(text, cells * 8, TextSize::NORMAL);
  };
  EXPECT_THAT(wrap("the long road  down\n\nend", 8),
              ElementsAre("the long", "road", "down", "", "end"));
  EXPECT_THAT(wrap("κατάβασις στον Άδη", 9), ElementsAre("κατάβασις", "στον Άδη"));
  EXPECT_THAT(wrap("abcdefg", 3), ElementsAre("abc", "def", "g"));
  EXPECT_THAT(wrap("e\u0301e\u0301e\u0301", 2), ElementsAre("e\u0301e\u0301", "e\u0301"));
  EXPECT_THAT(wrap("冥界", 1), ElementsAre("冥", "界"));
  EXPECT_EQ(textWidth("é—\nabc", TextSize::SMALL), 18);
}

TEST(Wrapping, WhatDoesNotFitEndsInAnEllipsis) {
  EXPECT_THAT(wrapWithin("ab cd ef", 16, TextSize::NORMAL, 3), ElementsAre("ab", "cd", "ef"));
  EXPECT_THAT(wrapWithin("ab cd ef", 16, TextSize::NORMAL, 2), ElementsAre("ab", "c…"));
  EXPECT_THAT(wrapWithin("", 16, TextSize::NORMAL, 2), ElementsAre());
  EXPECT_EQ(cutToFit("Άδης\nbelow", 32, TextSize::NORMAL), "Άδης");
  EXPECT_EQ(cutToFit("Άδης", 24, TextSize::NORMAL), "Άδ…");
}

TEST(Wildcards, LetterCaseDoesNotCount) {
  EXPECT_TRUE(platform::matchesWildcard("*damage*", "dealDamage"));
  EXPECT_FALSE(platform::matchesWildcard("damage*", "dealDamage"));
}

} // namespace
} // namespace kata
