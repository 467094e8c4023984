// Content and scenarios, when an event is on the bus in two versions.

#include "support/probes.hpp"

namespace kata::test {
namespace {

using testing::Not;

class Versions : public testing::Test {
protected:
  /// The fixture `versioned` announces in every tick.
  Outcome run(const std::string& boss, const std::string& trigger, const std::string& steps) {
    std::filesystem::remove_all(here.path / "mods");
    here.plugin("boss", "versioned", "settings: {" + boss + "}");
    here.write("s.yaml", "plugins: [boss, player, notices]\nroom:\n  layout: \"###\\n#.#\\n###\"\n"
                         "  entryPoints: [{id: start, x: 1, y: 1}]\n  triggers: [" +
                             trigger + "]\nsteps: [" + steps + "]");
    return here.katabasis("scenario s.yaml --plugin-dir mods --trace t --trace-filter "
                          "from:boss,from:scenario,showStatus");
  }
  int traced(const std::string& text) const {
    const std::string trace = contentsOf(here.path / "t");
    int count = 0;
    for (auto at = trace.find(text); at != std::string::npos; at = trace.find(text, at + 1))
      ++count;
    return count;
  }

  Scratch here;
};

TEST_F(Versions, AScenarioPublishesTheNewestThatHasItsFieldsAndThatSomeoneHears) {
  const auto published = [&](const std::string& boss, const std::string& event) {
    EXPECT_EQ(run(boss, "", "{publish: " + event + "}").err, "");
    return traced(R"("version":1)") + 2 * traced(R"("version":2)");
  };
  EXPECT_EQ(published("hears: [1, 2]", "slain"), 2);
  EXPECT_EQ(published("hears: [1, 2]", "{slain: {boss: x}}"), 1);
  EXPECT_EQ(published("hears: [1, 2]", "slain@1"), 1);
  EXPECT_EQ(published("hears: [1], declares: [2]", "slain"), 1);
  EXPECT_EQ(run("hears: [1], declares: [2]", "{on: slain, publish: showStatus}",
                "{publish: slain}, {expect: [slain@1, showStatus]}")
                .err,
            "");
}

TEST_F(Versions, ContentDoesLikewise) {
  EXPECT_EQ(run("serves: [1, 2]", "{publish: {rouse: {boss: x}}}", "expect: rouse@1").err, "");
  EXPECT_EQ(run("serves: [1, 2]", "{publish: rouse}", "expect: rouse@2").err, "");
  EXPECT_EQ(run("hears: [1], declares: [2]", "{publish: slain}", "expect: slain@1").err, "");
}

TEST_F(Versions, APatternMatchesAnyThatHasItsFields) {
  EXPECT_EQ(run("publishes: [1, 2]", "",
                "{expect: {slain: {boss: minotaur}}}, {expect: {slain: {kind: minotaur}}}")
                .err,
            "");
  EXPECT_EQ(run("publishes: [1], declares: [2]", "", "expect: slain").err, "");
  EXPECT_THAT(run("publishes: [1], declares: [2]", "", "expect: slain@2").err,
              HasSubstr("no plugin that is on publishes 'slain@2'"));
}

TEST_F(Versions, WhatIsAnnouncedInTwoVersionsIsExpectedOnce) {
  const std::string both = "{publish: [slain@1, slain@2]}, {expect: slain}, ";
  EXPECT_EQ(run("hears: [1, 2]", "", both + "{never: slain}").status, 0);
  EXPECT_EQ(run("hears: [1, 2]", "", both + "{expect: slain@2}").status, 0);
  EXPECT_EQ(
      run("hears: [1, 2]", "", "{publish: [slain@1, slain@1]}, {expect: slain}, {never: slain}")
          .status,
      1);
}

TEST_F(Versions, ATriggerFiresOnceForEachAnnouncementInWhicheverVersionFits) {
  for (const std::string boss : {"publishes: [1, 2]", "publishes: [2, 1]"}) {
    for (const std::string on : {"slain", "slain@1", "{slain: {boss: minotaur}}",
                                 "slain, when: $blows == 0", "slain, when: $boss != ''"}) {
      ASSERT_EQ(run(boss, "{on: " + on + ", publish: {showStatus: {text: Hail}}}", "wait: 0.1").err,
                "");
      EXPECT_GT(traced("Hail"), 0);
      EXPECT_EQ(traced("Hail"), traced(R"("kind":"minotaur")")) << on;
    }
  }
}

TEST_F(Versions, AVersionOrAFieldThatThereIsNotIsNamedOnce) {
  EXPECT_THAT(
      run("hears: [1, 2]", "", "publish: slain@3").err,
      HasSubstr("has the version 'slain@3'\n  write slain@2 or slain@1, or the name alone"));
  EXPECT_THAT(run("hears: [1, 2]", "", "expect: {slain: {boss: x, bos: y}}").err,
              AllOf(HasSubstr("no field 'bos'"), Not(HasSubstr("no field 'boss'"))));
}

} // namespace
} // namespace kata::test
