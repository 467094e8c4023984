#include "support/probes.hpp"

#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <nlohmann/json.hpp>

namespace kata::test {
namespace {

using testing::Not;

class Scenarios : public testing::Test {
protected:
  Outcome run(const std::string& steps) {
    if (here.testSetup().plugins.empty()) here.plugin("a", "probe");
    here.write("s.yaml", "plugins: [a]\nsteps:\n" + steps);
    return here.katabasis("scenario s.yaml --plugin-dir mods");
  }
  Outcome play(const std::string& steps, const std::string& options = "") {
    here.write("s.yaml", "room: selection\nsteps:\n" + steps);
    return here.katabasis("scenario s.yaml " + options);
  }

  Scratch here;
};

TEST_F(Scenarios, AProfileGivesTheTimeOfEachPluginThatHasCodeAndTheCostliestFirst) {
  const std::string steps = "- wait: 0.2\n- reload: true\n- wait: 0.2";
  EXPECT_THAT(play(steps).out, Not(HasSubstr("a tick")));
  EXPECT_THAT(play(steps, "--profile").out, testing::ContainsRegex("[0-9]  physics\n"));

  const auto report = nlohmann::json::parse(play(steps, "--profile --json").out);
  std::map<std::string, double> means;
  for (double before = 1e9; const auto& it : report["scenarios"][0]["profile"]) {
    EXPECT_LE(it["mean"], std::exchange(before, it["mean"]));
    EXPECT_LE(it["mean"], it["longest"]);
    means[it["plugin"]] = it["mean"];
  }
  EXPECT_GT(means["physics"], 0);
  EXPECT_FALSE(means.contains("monsters"));
}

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

TEST_F(Scenarios, AWarningInTheRunFailsItAtTheStepThatCausedIt) {
  for (const char* event : {"giveItem: {itemId: nonsense}", "enterRoom: {roomId: nowhere}",
                            "startDialogue: {dialogueId: missing}"}) {
    const Outcome outcome =
        play(fmt::format("  - wait: 0.1\n  - publish: {{{}}}\n  - wait: 1\n", event));
    EXPECT_EQ(outcome.status, 1) << event;
    EXPECT_THAT(outcome.err, HasSubstr("s.yaml:4:5: the run had a problem that no step expects"));
  }
}

TEST_F(Scenarios, AProblemStepExcusesItsOwnWarningAndNoOther) {
  const std::string lost = "  - publish: {enterRoom: {roomId: nowhere}}\n";
  const std::string expected = "  - problem: unknown room\n";
  EXPECT_EQ(play(lost + expected).status, 0);
  EXPECT_EQ(play(lost + "  - wait: 2\n" + expected + lost + expected).status, 0);
  EXPECT_EQ(play(lost + expected + expected).status, 1);
  EXPECT_EQ(play(lost + expected + "  - publish: {enterRoom: {roomId: elsewhere}}\n").status, 1);
  EXPECT_THAT(play(expected).err, HasSubstr("holds 'unknown room' within 1 s\n  there was none"));
  EXPECT_THAT(play(lost + "  - problem: no item\n").err,
              HasSubstr("there were only:\n    rooms: cannot enter"));
  EXPECT_EQ(play("  - problem: {a: b}\n").status, 2);
}

TEST_F(Scenarios, APluginThatStopsFailsIt) {
  const std::string stop = "  - publish: {order: {to: a, what: throw}}\n";
  EXPECT_EQ(run(stop).status, 1);
  EXPECT_EQ(run(stop + "  - problem: 'a: stopped'\n").status, 0);
}

TEST_F(Scenarios, AWarningAsTheGameLoadsFailsItOnlyIfItIsInItsOwnFile) {
  const std::string room = "layout: '..'\nentryPoints: [{id: start, x: 0, y: 0}]\n"
                           "exits: [{id: a, x: 1, y: 0, to: selection}]\n"
                           "triggers: [{on: dash, publish: {giveItem: {itemId: lire}}}]\n";
  here.write("mine/rooms/pit.yaml", room);
  here.write("game.yaml", "extends: default\ncontent: [mine]\n");
  const Outcome others = play("  - wait: 0.1\n", "--game game.yaml");
  EXPECT_THAT(others.err, HasSubstr("warning: there is no item 'lire'"));
  EXPECT_EQ(others.status, 0);

  std::string own = "steps: [wait: 0.1]\nroom:\n  ";
  for (const char c : room) own += c == '\n' ? "\n  " : std::string(1, c);
  here.write("own.yaml", own);
  EXPECT_EQ(here.katabasis("scenario own.yaml").status, 1);
}

TEST_F(Scenarios, AStepThatCannotFailIsAMistake) {
  const Outcome outcome = play("  - never: {giveItem: {itemId: helthPotion}}\n"
                               "  - noState: {fact: {tag: defeated.cerbrus}}\n"
                               "  - never: {setFact: {name: defeated.demn}}\n"
                               "  - never: {spawnEntity: {kind: spidre}}\n"
                               "  - expect: {roomEntered: {roomId: kenels1}}\n");
  EXPECT_EQ(outcome.status, 1);
  for (const char* message :
       {"s.yaml:3:32: there is no item 'helthPotion'\n  did you mean 'healthPotion'?",
        "did you mean 'defeated.cerberus'?", "did you mean 'defeated.demon'?",
        "did you mean 'spider'?", "did you mean 'kennels1'?"})
    EXPECT_THAT(outcome.err, HasSubstr(message));
  EXPECT_EQ(play("  - never: minotaurRoared\n").status, 1);
}

TEST_F(Scenarios, ANameThatItSendsItselfNeedsNoDefinition) {
  const Outcome outcome = play("  - noState: {fact: {tag: made.up}}\n"
                               "  - publish: {setFact: {name: made.up}}\n"
                               "  - state: {fact: {tag: made.up}}\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Scenarios, AFailureSaysWhenNobodyPublishesTheEvent) {
  const auto nobody = HasSubstr("no plugin that is on publishes");
  EXPECT_THAT(run("  - expect: roomCleared\n").err, nobody);
  EXPECT_THAT(run("  - state: {position: {}}\n").err, nobody);
  EXPECT_THAT(run("  - expect: {report: {n: 9}}\n").err, AllOf(HasSubstr("expected"), Not(nobody)));
}

TEST_F(Scenarios, ReloadKeepsWhatIsSavedAndNothingElse) {
  const std::string before = "  - publish: {enterRoom: {roomId: kennels1}}\n"
                             "  - expect: {roomEntered: {roomId: kennels1}}\n    within: 3\n"
                             "  - publish: {controlLock: {tag: mine}}\n"
                             "  - publish: {setFact: {name: made.up}}\n"
                             "  - reload: true\n";
  const Outcome outcome =
      play(before + "  - expect: {roomEntered: {roomId: kennels1}}\n"
                    "  - state: {fact: {tag: made.up}}\n"
                    "  - noState: {controlLock: {tag: mine}}\n"
                    "  - publish: {setFact: {name: another}}\n"
                    "  - reload: true\n"
                    "  - state: [{fact: {tag: made.up}}, {fact: {tag: another}}]\n"
                    "  - state: {updateHealth: {entity: $player}}\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out, "ok    s.yaml\n1 passed, 0 failed\n");
  EXPECT_EQ(play(before + "  - noState: {fact: {tag: made.up}}\n").status, 1);
  EXPECT_THAT(play(before, "--record r").err, HasSubstr("a recording holds one run"));
}

class ScenarioFolders : public Scenarios {
protected:
  ScenarioFolders() {
    here.write("tests/good.yaml", "plugins: []\nsteps: [wait: 0]\n");
    here.write("tests/deep/a&b.yml", "plugins: []\nsteps: [expect: {pause: {}}]\n");
    here.write("tests/torn.yaml", "step: [wait: 0]\n");
    for (const char* other :
         {"game.yaml", "mod/plugin.yaml", "mod/content/rooms/a.yaml", ".hidden.yaml", "report.json",
          "notes.txt", "map.tmx", "hall.patch.yaml"})
      here.write(std::string("tests/") + other, "{}\n");
  }
};

TEST_F(ScenarioFolders, EveryScenarioRunsAndNoManifestOrContent) {
  const Outcome outcome = here.katabasis("scenario tests");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "FAIL  tests/deep/a&b.yml\nok    tests/good.yaml\nFAIL  tests/torn.yaml\n"
                         "1 passed, 2 failed\n");
  const Outcome none = here.katabasis("scenario tests/mod");
  EXPECT_EQ(none.status, 2);
  EXPECT_THAT(none.err, HasSubstr("there is no scenario in 'tests/mod'"));
}

TEST_F(ScenarioFolders, JsonGivesEachVerdictAndItsProblems) {
  const auto report = nlohmann::json::parse(here.katabasis("scenario tests --json").out);
  EXPECT_EQ(report["passed"], 1);
  EXPECT_EQ(report["failed"], 2);
  EXPECT_EQ(report["scenarios"][0]["problems"][0]["line"], 2);
  EXPECT_EQ(report["scenarios"][1]["passed"], true);
  EXPECT_EQ(report["scenarios"][2]["ran"], false);
}

TEST_F(ScenarioFolders, JunitTellsFailuresFromErrorsAndWritesOverOnlyItsOwn) {
  for (int run = 0; run < 2; ++run) here.katabasis("scenario tests --junit out.xml");
  boost::property_tree::ptree report;
  read_xml((here.path / "out.xml").string(), report);
  const auto& suite = report.get_child("testsuites.testsuite");
  EXPECT_EQ(suite.get<int>("<xmlattr>.tests"), 3);
  EXPECT_EQ(suite.get<int>("<xmlattr>.failures"), 1);
  EXPECT_EQ(suite.get<int>("<xmlattr>.errors"), 1);
  EXPECT_EQ(suite.get<std::string>("testcase.<xmlattr>.name"), "a&b");
  EXPECT_THAT(suite.get<std::string>("testcase.failure"),
              HasSubstr("a&b.yml:2:9: error: expected"));

  EXPECT_THAT(here.katabasis("scenario --junit tests/good.yaml tests/torn.yaml").err,
              HasSubstr("that would write over"));
  EXPECT_THAT(contentsOf(here.path / "tests/good.yaml"), HasSubstr("steps"));
}

} // namespace
} // namespace kata::test
