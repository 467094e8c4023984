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

class Scenarios : public Commands {
protected:
  Outcome run(const std::string& steps) {
    if (here.testSetup().plugins.empty()) here.plugin("a", "probe");
    here.write("s.yaml", "plugins: [a]\nsteps:\n" + steps);
    return here.katabasis("scenario s.yaml --plugin-dir mods");
  }
};

TEST_F(Scenarios, StepsPublishMatchBindAndInspect) {
  const Outcome outcome = run(R"(
  - publish: {order: {to: a, what: mint}}
  - expect: {report: {what: minted, entity: $made}}
  - publish: {order: {to: a, what: retain, entity: $made, n: 5}}
  - state: {mark: {entity: $made, n: {above: 4, below: 6}, note: a}}
  - publish: [{ping: {n: 1, words: [x, y]}}, {ping: {n: 2}}, {moveEntity: {entity: $new, x: 1.009}}]
  - expect: [{report: {what: ping}}, {report: {n: 1, text: {contains: x+y}}}, {moveEntity: {entity: $new, x: 1}}]
  - never: {report: {what: ping}}
    for: 0.5
  - publish: {removeEntity: {entity: $made}}
  - noState: {mark: {}}
  - publish: {pause: {}}
  - hold: right
  - wait: 1
  - state: {actionHeld: {tag: right}}
  - release: right
  - press: [dash, confirm]
  - expect: {actionPressed: {actions: {contains: confirm}}}
  - noState: {actionHeld: {}}
)");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out, "ok    s.yaml\n1 passed, 0 failed\n");
}

TEST_F(Scenarios, AFailurePrintsItsLineAndTheNearestEvents) {
  const Outcome outcome =
      run("  - publish: {ping: {n: 1}}\n  - expect: {report: {what: ping, n: 2}}\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("s.yaml:4:5: expected report"),
                                 HasSubstr(R"(from a: report {"what":"ping","n":1,)")));
}

TEST_F(Scenarios, EachKindOfExpectationCanFail) {
  const std::string pings =
      "  - publish: [{ping: {n: 1}}, {ping: {n: 2}}, {mark: {n: 3}}, {moveEntity: {x: 1.02}}]\n";
  for (const char* step :
       {"never: {report: {n: 2}}", "state: {mark: {n: {below: 3}}}", "noState: {mark: {n: 3}}",
        "expect: {moveEntity: {x: 1}}", "expect: [{ping: {n: 1}}, {ping: {n: 1}}]",
        "expect: {ping: {n: 2}}\n  - expect: {ping: {n: 1}}", "expect: {think: {now: 62}}",
        "publish: quit\n  - wait: 1", "publish: quit\n  - publish: ping",
        "publish: quit\n  - wait: 0\n  - hold: up"})
    EXPECT_EQ(run(pings + "  - " + step).status, 1) << step;
  EXPECT_EQ(run("  - expect: {think: {now: 120}}\n    within: 2").status, 0);
}

TEST_F(Scenarios, MistakesAreAllReportedBeforeAnythingRuns) {
  const Outcome outcome =
      run("  - publish: {pnig: {}}\n  - expect: {ping: {txt: a}}\n  - press: dahs\n"
          "  - state: {ping: {}}\n  - {wait: 1, for: 2}\n  - never: {ping: {n: {under: 2}}}\n");
  EXPECT_EQ(outcome.status, 2);
  for (const char* message :
       {"s.yaml:3:15: ", "did you mean 'ping'?", "did you mean 'text'?", "did you mean 'dash'?",
        "'ping' is not retained", "'for' does not go with 'wait'", "unknown key 'under'"})
    EXPECT_THAT(outcome.err, HasSubstr(message));
}

} // namespace
} // namespace kata::test
