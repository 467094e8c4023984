// Plugins by people who have never met, put together by a third.

#include "support/probes.hpp"

namespace kata::test {
namespace {

using testing::Not;

class Teams : public testing::Test {
protected:
  Outcome check(const std::string& game, const std::string& options = "") {
    here.write("game.yaml", "pluginDirs: [mods]\n" + game);
    return here.katabasis("check --game game.yaml " + options);
  }
  Outcome wire(const std::string& boss, const std::string& quest) {
    std::filesystem::remove_all(here.path / "mods");
    here.plugin("boss", "versioned", "settings: {" + boss + "}");
    here.plugin("quest", "versioned", "settings: {" + quest + "}");
    return check("plugins: {boss: true, quest: true}");
  }
  void patchLair(const std::string& id, const std::string& entry, const std::string& more = "") {
    here.plugin(id, "", "requires: [rooms, cerberus, enemies]\n" + more);
    here.write("mods/" + id + "/content/rooms/kennelsLair.patch.yaml",
               "enemySpawns: [{id: cerberus, " + entry + "}]");
  }
  Outcome checkBoth(const std::string& options = "") {
    return check("extends: default\nplugins: {a: true, b: true}", options);
  }
  std::string lair() { return here.katabasis("show rooms/kennelsLair.yaml --game game.yaml").out; }

  Scratch here;
};

TEST_F(Teams, HearingOnlyAVersionThatNobodyPublishesIsAMistakeThatNamesBoth) {
  const Outcome outcome = wire("publishes: [2]", "hears: [1]");
  EXPECT_EQ(outcome.out, "1 error, 0 warnings\n");
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("quest/plugin.yaml:1:5: quest 1.0.0 hears version 1 of the event "
                              "'slain', which nobody publishes: boss 1.0.0 publishes version 2"),
                    HasSubstr("have boss keep both versions")));
  EXPECT_THAT(wire("publishes: [1]", "hears: [2]").err, HasSubstr("have quest keep both versions"));
}

TEST_F(Teams, AskingOnlyInAVersionThatNobodyServesIsOneMistake) {
  const Outcome outcome = wire("serves: [2]", "asks: [1]");
  EXPECT_EQ(outcome.out, "1 error, 0 warnings\n");
  EXPECT_THAT(outcome.err, HasSubstr("quest 1.0.0 asks with version 1 of the event 'rouse', which "
                                     "nobody serves: boss 1.0.0 serves version 2"));
}

TEST_F(Teams, OneVersionInCommonIsEnoughAndSoIsNobodyAtTheOtherEnd) {
  for (const auto& [boss, quest] :
       {std::pair("publishes: [1, 2]", "hears: [1]"), std::pair("publishes: [2]", "hears: [1, 2]"),
        std::pair("serves: [1, 2]", "asks: [1]"), std::pair("serves: [2]", "asks: [1, 2]"),
        std::pair("hears: [2]", "hears: [1]")})
    EXPECT_EQ(wire(boss, quest).out, "0 errors, 0 warnings\n") << boss << " and " << quest;
}

TEST_F(Teams, TheGameStartsWithAWarningAndItsTraceShowsWhoGotWhichVersion) {
  here.write("s.yaml", "game: game.yaml\nsteps: [wait: 0.1]");
  wire("publishes: [2]", "hears: [1]");
  EXPECT_THAT(here.katabasis("scenario s.yaml").err, HasSubstr("warning: quest 1.0.0 hears"));
  wire("publishes: [1, 2]", "hears: [1]");
  here.katabasis("scenario s.yaml --trace t --trace-filter slain");
  EXPECT_THAT(contentsOf(here.path / "t"), AllOf(HasSubstr(R"("version":1,"to":["quest"]})"),
                                                 HasSubstr(R"("version":2,"to":[]})")));
}

TEST_F(Teams, AGamePinsTheVersionsThatItWasAssembledWith) {
  here.plugin("boss", "");
  EXPECT_EQ(check("requires: {boss: ~1.0}").out, "0 errors, 0 warnings\n");
  EXPECT_THAT(
      check("requires: {boss: ~1.2}").err,
      HasSubstr("game.yaml:2:12: this game needs boss ~1.2, but mods/boss has version 1.0.0"));
  EXPECT_EQ(check("requires: {boss: ~1.2}", "--disable boss").status, 0);
  EXPECT_THAT(check("requires: {bos: ~1.0}").err, HasSubstr("did you mean 'boss'?"));
  EXPECT_THAT(check("requires: {boss: new}").err, HasSubstr("with a range of versions"));

  here.write("base.yaml", "requires: {boss: ^2}");
  EXPECT_EQ(check("extends: base.yaml").status, 1);
  EXPECT_EQ(check("extends: base.yaml\nrequires: {boss: ^1}").status, 0);
}

TEST_F(Teams, APinHoldsForASubstitute) {
  here.plugin("boss", "");
  here.plugin("ogre", "", "implements: {boss: 2.0.0}");
  EXPECT_THAT(check("requires: {boss: ^1}\nplugins: {boss: false, ogre: true}").err,
              HasSubstr("mods/ogre implements version 2.0.0"));
}

TEST_F(Teams, APatchToAnEntryThatAnotherRemovesIsAWarningInEitherOrder) {
  for (const auto& [remover, changer] : {std::pair("a", "b"), std::pair("b", "a")}) {
    patchLair(remover, "remove: true");
    patchLair(changer, "x: 12");
    const Outcome outcome = checkBoth();
    EXPECT_EQ(outcome.out, "0 errors, 1 warning\n");
    EXPECT_THAT(outcome.err, HasSubstr(fmt::format("{} patches 'cerberus', which {} removes at",
                                                   changer, remover)));
    EXPECT_THAT(lair(), Not(HasSubstr("kind: cerberus")));
  }
}

TEST_F(Teams, TwoExitsOrNpcsOnOneTileAreAWarningThatNamesBoth) {
  for (const std::string id : {"a", "b"}) {
    here.plugin(id, "", "requires: [rooms, npcs]");
    here.write("mods/" + id + "/content/rooms/selection.patch.yaml",
               fmt::format("exits: [{{id: {0}Stair, x: 19, y: 21, to: kennels1}}]\n"
                           "npcSpawns: [{{npcId: {1}, x: 16, y: 8}}]\n",
                           id, id == "a" ? "tutorialGuide" : "merchant"));
  }
  const Outcome outcome = checkBoth();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(
      outcome.err,
      AllOf(HasSubstr("the exits 'aStair' of a and 'bStair' of b are both on the tile (19, 21)"),
            HasSubstr("the NPCs 'tutorialGuide' of a and 'merchant' of b are both on the tile")));
}

TEST_F(Teams, StrictCheckingFailsOnAWarning) {
  patchLair("a", "x: 11");
  patchLair("b", "x: 12");
  EXPECT_EQ(checkBoth().status, 0);
  EXPECT_EQ(checkBoth("--strict").status, 1);
  patchLair("b", "x: 11");
  EXPECT_EQ(checkBoth("--strict").status, 0);
}

TEST_F(Teams, TwoMayRemoveOneEntryAndAWholeEntryTakesItsPlace) {
  patchLair("a", "remove: true");
  patchLair("b", "remove: true");
  EXPECT_EQ(checkBoth().err, "");
  patchLair("b", "kind: rat, x: 12, y: 8");
  EXPECT_EQ(checkBoth().status, 0);
  EXPECT_THAT(lair(), HasSubstr("rat"));
}

TEST_F(Teams, TwoThatAreOptionalToEachOtherLoadAndNeitherOutranksTheOther) {
  patchLair("a", "x: 11", "optional: [b]");
  patchLair("b", "x: 12", "optional: [a]");
  const Outcome outcome = checkBoth();
  EXPECT_EQ(outcome.out, "0 errors, 1 warning\n");
  EXPECT_THAT(outcome.err, HasSubstr("a and b both patch this value"));
}

} // namespace
} // namespace kata::test
