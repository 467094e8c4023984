#include "support/probes.hpp"

namespace kata::test {
namespace {

using testing::ContainsRegex;

class Commands : public testing::Test {
protected:
  Scratch here;
};

TEST_F(Commands, TheShippedGameChecksCleanFromAnyFolder) {
  const Outcome outcome = here.katabasis("check");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out, "0 errors, 0 warnings\n");
}

TEST_F(Commands, CheckReportsEveryProblemInOneRun) {
  here.write(
      "my-game.yaml",
      "extends: default\ncontent: [mine]\nplugins:\n  enemies: {rat: {helth: 3}}\n  hudd: true\n");
  here.write("mine/rooms/pit.yaml", "layout: '..'\nenemySpawns: [{kind: spidre, x: 0, y: 0}]\n");
  const Outcome outcome = here.katabasis("check --game my-game.yaml");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("my-game.yaml:4:19: unknown key 'helth'\n  did you mean 'health'?"),
                    HasSubstr("did you mean 'hud'?"), HasSubstr("mine/rooms/pit.yaml:2:"),
                    HasSubstr("did you mean 'spider'?")));
}

TEST_F(Commands, PluginsListsTheLoadOrderWhyOneIsOffAndSettings) {
  here.plugin("extra", "", "settings: {size: {w: 2}}");
  const Outcome outcome =
      here.katabasis("plugins --disable enemies --plugin-dir mods --enable extra --settings");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              AllOf(ContainsRegex("physics +1.1.0.*combat +1.1.0"), ContainsRegex("[0-9]  extra"),
                    ContainsRegex("off  enemies +1.1.0 +disabled by --disable"),
                    HasSubstr("extra.size.w = 2")));
}

TEST_F(Commands, AGameWithNoPluginsStartsAndExitsCleanly) {
  here.write("empty.yaml", "plugins: {}\n");
  const Outcome outcome = here.katabasis("play --game empty.yaml --user-dir me");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("no plugin of this game opens a window"));
  EXPECT_THAT(contentsOf(here.path / "me/logs/katabasis.log"), HasSubstr("seed"));
}

TEST_F(Commands, WithoutTheDisplayPlaySaysWhyItEnds) {
  const Outcome outcome = here.katabasis("play --disable display --user-dir me");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("--disable disables display, which a game is not meant"),
                                 HasSubstr("no plugin of this game opens a window")));
}

TEST_F(Commands, ACommandThatCannotRunExitsWithTwo) {
  here.write("s.yaml", "steps: [wait: 0]");
  for (const char* arguments :
       {"frolic", "check --game absent.yaml", "scenario absent.yaml", "play --room nowhere",
        "play --disable physics", "scenario s.yaml --trace no/such/folder", "--seed x"}) {
    const Outcome outcome = here.katabasis(arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_NE(outcome.err, "") << arguments;
  }
}

TEST_F(Commands, TheGameRunsWithoutEnemiesAndItsRoomsStillClear) {
  here.write("s.yaml", "room: kennels1\nsteps:\n  - expect: {roomCleared: {roomId: kennels1}}\n");
  EXPECT_EQ(here.katabasis("scenario s.yaml").status, 1);
  const Outcome outcome = here.katabasis("scenario s.yaml --disable enemies");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("note: "), HasSubstr("enemies")));
}

TEST_F(Commands, AScenarioThatPicksItsPluginsGetsNoNotesAboutTheOthers) {
  here.write("s.yaml", "plugins: [player]\nroom: kennels1\nsteps: [{wait: 1}]\n");
  const Outcome outcome = here.katabasis("scenario s.yaml");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Commands, TwoRunsOfOneScenarioWithOneSeedWriteTheSameTrace) {
  here.write("s.yaml",
             "room: kennels3\nseed: 5\nsteps:\n  - {hold: up, for: 1}\n  - press: heavyAttack\n"
             "  - expect: {damageTaken: {entity: $player}}\n    within: 20\n  - wait: 3\n");
  ASSERT_EQ(here.katabasis("scenario s.yaml --trace one").status, 0);
  ASSERT_EQ(here.katabasis("scenario s.yaml --trace two").status, 0);
  const std::string trace = contentsOf(here.path / "one");
  EXPECT_TRUE(trace == contentsOf(here.path / "two"));
  EXPECT_THAT(
      trace.substr(trace.find("spawnEntity") - 40, 300),
      ContainsRegex(
          R"("seq":[0-9]+,"tick":0,"event":"spawnEntity","from":"rooms","cause":[1-9][0-9]*,"data":."entity":)"));
}

} // namespace
} // namespace kata::test
