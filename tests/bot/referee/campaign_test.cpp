#include "playthrough.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace kata::bot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Campaign, IsPlayedFromTheTitleToTheCreditsThroughEveryRoomWithKeysAlone) {
  const Playthrough game = play({});
  ASSERT_TRUE(game.finished) << game.problems;
  EXPECT_THAT(game.published, ElementsAre("actionHeld", "actionPressed"));
  EXPECT_THAT(game.missedRooms, IsEmpty());
  for (const char* deed : {"saw title", "dashed", "struck with sword", "struck with knife",
                           "struck with bow", "heard tutorial_guide", "bought swordUpgrade",
                           "used areaSpell", "used strengthPotion", "looted urn", "looted chest"})
    EXPECT_TRUE(game.deeds.contains(deed)) << deed;
}

class WithoutOnePlugin : public testing::TestWithParam<std::string> {};

TEST_P(WithoutOnePlugin, TheCampaignCanStillBeFinished) {
  const Playthrough game = play({.seed = 2, .without = {GetParam()}});
  EXPECT_TRUE(game.finished) << game.problems;
}

INSTANTIATE_TEST_SUITE_P(Campaign, WithoutOnePlugin,
                         testing::Values("enemies", "bosses", "cerberus", "narrative", "npcs"),
                         [](const auto& test) { return test.param; });

class FromVersionOne : public testing::TestWithParam<std::pair<std::string, std::string>> {};

TEST_P(FromVersionOne, ASaveInEachDungeonCanBeFinished) {
  const auto& [player, room] = GetParam();
  const test::Scratch user;
  std::filesystem::copy(test::sourceFolder() / "tests/released/1.0.0/players" / player, user.path,
                        std::filesystem::copy_options::recursive);
  const Playthrough game = play({.withLampad = player != "kennels", .userFolder = user.path});
  EXPECT_TRUE(game.finished) << game.problems;
  EXPECT_EQ(game.rooms.at(0).roomId, room);
}

INSTANTIATE_TEST_SUITE_P(Campaign, FromVersionOne,
                         testing::Values(std::pair("kennels", "kennels3"),
                                         std::pair("cerberus", "ossuary1"),
                                         std::pair("abyss", "abyss3")),
                         [](const auto& test) { return test.param.second; });

TEST(Bot, TriesAgainAfterDyingAndAtLastSaysWhereItIsStuck) {
  const Playthrough game =
      play({.settings = "{bot: {attacks: [], uses: [], lapses: 1, stuckAfter: 120},"
                        " player: {health: 10}}"});
  EXPECT_FALSE(game.finished);
  EXPECT_GT(game.deaths(), 1);
  EXPECT_THAT(game.problems, HasSubstr("stuck in " + game.rooms.back().roomId + " at ("));
}

} // namespace
} // namespace kata::bot
