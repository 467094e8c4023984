// show, plugins and events

#include "support/probes.hpp"

#include <nlohmann/json.hpp>

namespace kata::test {
namespace {

using Json = nlohmann::json;
using testing::ContainsRegex;

class Study : public testing::Test {
protected:
  Study() {
    here.plugin("base", "", "settings: {size: {w: 1, h: 2}}");
    here.plugin("mod", "", "requires: {base: ^1.0}");
    here.plugin("spare", "");
    here.write("mods/base/content/things/box.yaml", "lost: true");
    here.write("mods/mod/content/things/box.yaml",
               "name: 'a: b'\nnote: |\n  one\n  two\nlist: [{id: x, n: 1}]\n");
    here.write("mine/things/box.patch.yaml", "\nlist: [{id: x, n: 2}]\n");
    here.write("game.yaml", "campaign: false\npluginDirs: [mods]\ncontent: [mine]\nplugins:\n"
                            "  mod: true\n  base: {size: {h: 5}}\n");
  }
  Outcome run(const std::string& command) { return here.katabasis(command + " --game game.yaml"); }

  Scratch here;
};

TEST_F(Study, ShowPrintsAMergedFileWithTheLayerOfEachValue) {
  const Outcome outcome = run("show things/box");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, R"(# from mod: content/things/box.yaml
# patched by game: things/box.patch.yaml
# in place of base: content/things/box.yaml
name: "a: b"                              # mod: content/things/box.yaml:1
note: |                                   # mod: content/things/box.yaml:2
  one
  two
list:
  - id: x                                 # mod: content/things/box.yaml:5
    n: 2                                  # game: things/box.patch.yaml:2
)");
}

TEST_F(Study, ShowPrintsSettingsLikewise) {
  EXPECT_THAT(run("show base.size").out,
              ContainsRegex("^w: 1 +# base: plugin.yaml:4\nh: 5 +# game: game.yaml:6\n$"));
}

TEST_F(Study, ShowNamesTheNearestWhenThereIsNoSuchThing) {
  for (const auto& [subject, nearest] : {std::pair("base.sise", "'size'?"),
                                         {"spare.size", "spare is off"},
                                         {"things/bx.yaml", "'things/box.yaml'?"}}) {
    const Outcome outcome = run(std::string("show ") + subject);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(nearest));
  }
}

TEST_F(Study, WhatShowPrintsCanStandInForTheFile) {
  here.write("copy.yaml", "extends: default\ncontent: [copy]\n");
  for (const std::string path : {"rooms/selection.yaml", "dialogues/hecate.yaml"})
    here.write("copy/" + path, here.katabasis("show " + path).out);
  EXPECT_EQ(here.katabasis("check --game copy.yaml").out, "0 errors, 0 warnings\n");
}

TEST_F(Study, PluginsPrintsJson) {
  const Outcome outcome = run("plugins --json --enable spar");
  EXPECT_EQ(outcome.status, 1);
  const Json listing = Json::parse(outcome.out);
  EXPECT_EQ(listing["plugins"][0]["settings"].dump(), R"({"size":{"h":5,"w":1}})");
  EXPECT_EQ(listing["plugins"][1]["requires"].dump(), R"({"base":"^1.0"})");
  EXPECT_EQ(listing["plugins"].back()["on"], false);
  EXPECT_EQ(listing["problems"][0]["remedy"], "did you mean 'spare'?");
}

TEST_F(Study, EventsListsFieldsPublishersAndSubscribers) {
  here.plugin("a", "probe");
  const Outcome outcome = run("events 'p?ng' --enable a");
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("ping (version 1)\n    n: int = 0\n"),
                                 HasSubstr("words: [Text]"), HasSubstr("heard by a\n"),
                                 HasSubstr("pong (version 1)"), testing::Not(HasSubstr("think"))));
  const Json report = Json::parse(run("events report --json --enable a").out).at(0);
  EXPECT_EQ(report["publishers"].dump(), R"(["a"])");
  EXPECT_THAT(run("events spwanEntity").err, HasSubstr("did you mean 'spawnEntity'?"));
}

TEST_F(Study, TheGraphHasAnArrowFromEachPublisherToEachReceiver) {
  const Outcome outcome = here.katabasis("plugins --graph --disable bosses");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              AllOf(testing::StartsWith("digraph katabasis {"),
                    ContainsRegex(R"("npcs" -> "narrative" .label="[a-zA-Z\]*startDialogue)"),
                    testing::Not(HasSubstr("\"bosses\""))));
}

} // namespace
} // namespace kata::test
