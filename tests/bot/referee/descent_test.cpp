// A sample of what tools/descents measures over hundreds of runs.

#include "descent_run.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace kata::bot {
namespace {

class WithThirtyBoons : public testing::TestWithParam<std::string> {};

TEST_P(WithThirtyBoons, ARunStopsNoPluginAndWarnsOfNothing) {
  const Outcome run = descend({.seed = static_cast<int>(GetParam().front() + GetParam().back()),
                               .weapon = GetParam(),
                               .randomBoons = 30});
  EXPECT_EQ(run.problems, "");
  EXPECT_TRUE(run.won);
}

INSTANTIATE_TEST_SUITE_P(Descent, WithThirtyBoons,
                         testing::Values("sword", "knife", "bow", "spear", "hammer"),
                         [](const auto& test) { return test.param; });

TEST(Descent, OneWhoOnlyTapsDies) {
  for (int seed = 1; seed <= 5; ++seed) {
    const Outcome run = descend({.seed = seed, .weapon = "knife", .style = "tap"});
    EXPECT_TRUE(run.ended && !run.won) << seed << run.problems;
  }
}

TEST(Descent, AWholeRunReplaysToTheSameHash) {
  const test::Scratch here;
  here.write("game.yaml", "{extends: default, pluginDirs: ['" +
                              (test::buildFolder() / "tests/bot/plugins").string() +
                              "'], plugins: {bot: {weapon: sword}, player: {health: 5000}}}");
  here.write("run.yaml", R"(
game: game.yaml
room: selection
steps:
  - wait: 0.1
  - publish: {startDescent: {seed: 20}}
  - {expect: {descentEnded: {won: true}}, within: 3000}
)");
  const test::Outcome played = here.katabasis("scenario run.yaml --record r");
  ASSERT_EQ(played.status, 0) << played.out << played.err;
  const test::Outcome replayed = here.katabasis("replay --game game.yaml r");
  EXPECT_EQ(replayed.err, "");
  EXPECT_THAT(replayed.out,
              testing::HasSubstr(played.out.substr(played.out.find("state hash"), 27)));
}

} // namespace
} // namespace kata::bot
