#include "support/probes.hpp"

#include <kata/events/game.hpp>

namespace kata::test {
namespace {

using SavedState = Probes;
using Claims = Probes;

TEST_F(SavedState, IsSavedOnRequestRestoredOnStartAndResetByANewGame) {
  TestGame& game = start();
  order("a", "count");
  order("a", "count");
  game.publish(SaveRequested{});
  game.tick();
  const SaveSection section = game.seen<SaveSection>().at(0);
  EXPECT_EQ(section.data.json.view(), R"({"count":2})");
  EXPECT_THAT(game.snapshot("a"), HasSubstr(R"("$saved":{"count":2})"));

  game.publish(GameStarted{});
  order("a", "count");
  game.publish(GameStarted{{}, {section}});
  order("a", "count");
  order("b", "count");
  EXPECT_THAT(reports("counted"), ElementsAre("a 1", "a 2", "a 1", "a 3", "b 1"));
}

TEST_F(SavedState, AnOlderSectionIsMigratedAndANewerOrDamagedOneStopsThePlugin) {
  mods.plugin("a", "probe", "settings: {saveVersion: 2}");
  mods.plugin("b", "probe");
  mods.plugin("c", "probe");
  start().publish(GameStarted{
      {}, {{"a", 1, {R"({"tally": 40})"}}, {"b", 2, {"{}"}}, {"c", 1, {R"({"count": "x"})"}}}});
  order("a", "count");
  EXPECT_THAT(reports("counted"), ElementsAre("a 41"));
  EXPECT_THAT(stopped(), ElementsAre(HasSubstr("it reads version 1 of its saved progress, not 2"),
                                     HasSubstr("its saved progress cannot be read")));
}

TEST_F(Claims, APressGoesToTheHighestClaimAlone) {
  TestGame& game = start();
  order("a", "claimDash", {}, 0);
  game.press({"dash", "confirm"});
  order("b", "claimConfirm", {}, 200);
  game.press({"dash", "confirm"});
  game.press("up");
  game.tick();
  EXPECT_THAT(reports("pressed"), ElementsAre("a 0 dash", "a 0 up", "b 0 confirm"));
}

TEST_F(Claims, AnExclusiveClaimSwallowsPressesAndHolds) {
  TestGame& game = start();
  game.hold("up");
  order("a", "claimDash", {}, 0);
  order("a", "held");
  order("b", "claimAll", {}, 1000);
  game.press("dash");
  order("a", "held");
  EXPECT_THAT(reports("held"), ElementsAre("a 1", "a 0"));
  EXPECT_THAT(reports("pressed"), IsEmpty());
}

} // namespace
} // namespace kata::test
