#include "playthrough.hpp"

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
