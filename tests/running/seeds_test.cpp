#include "process.hpp"

#include <regex>

namespace kata::test {
namespace {

using testing::Each;
using testing::SizeIs;

std::vector<std::string> allIn(const std::string& text, const std::string& pattern) {
  const std::regex wanted(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), wanted, 1), {}};
}

/// Three new games in one run, each after some play.
class Seeds : public Played {
protected:
  Seeds() {
    window("[{at: 2, what: newGame}, {at: 10, what: newGame}, {at: 20, what: newGame},"
           " {at: 30, what: quit}]");
    withSaves();
    plugin("dice", "dice");
  }

  std::vector<std::string> rolls(const std::string& options) {
    std::filesystem::remove_all(here.path / "me/saves");
    EXPECT_EQ(play(options).status, 0);
    return allIn(file("trace"), R"("rolled","n":(\d+))");
  }
};

TEST_F(Seeds, EachNewGameHasItsOwnWhichIsLoggedAndGivesThatGameAgain) {
  const std::vector<std::string> first = rolls("");
  const std::vector<std::string> seeds = allIn(log(), R"(a new game, with seed (\d+))");
  ASSERT_THAT(seeds, SizeIs(3));
  EXPECT_THAT(std::set(first.begin(), first.end()), SizeIs(3));
  EXPECT_THAT(rolls("--seed " + seeds[2]), AllOf(SizeIs(3), Each(first.at(2))));
}

TEST_F(Seeds, ARecordingOfSeveralGamesReplays) {
  for (const std::string seed : {"", " --seed 5"}) {
    ASSERT_THAT(rolls("--record r" + seed), SizeIs(3));
    const Outcome replayed = run("replay r --game game.yaml");
    EXPECT_EQ(replayed.status, 0) << replayed.err;
  }
}

} // namespace
} // namespace kata::test
