#include "support/probes.hpp"

namespace kata::test {
namespace {

using testing::StartsWith;
using Faults = Probes;
using Layouts = Probes;
using Loading = Probes;

TEST_F(Faults, APluginThatThrowsHearsNoMoreButWhatItPublishedStands) {
  TestGame& game = start();
  game.publish(Order{"a", "throw", {}, 3});
  game.publish(Ping{1});
  game.tick();
  EXPECT_THAT(reports("ping"), ElementsAre("b 1"));
  EXPECT_THAT(reports("pong"), ElementsAre("b 3 a"));
  EXPECT_THAT(stopped(), ElementsAre("a: it failed while handling 'order': told to"));
  EXPECT_THAT(game.problems(), HasSubstr("a: stopped, because it failed while handling 'order'"));
}

TEST_F(Faults, ThoseThatRequireItStopAfterTheRoundAndOthersGoOn) {
  mods.plugin("a", "probe");
  mods.plugin("b", "probe", "requires: {a: ^1}");
  mods.plugin("c", "", "requires: {b: ^1}");
  mods.plugin("d", "probe", "optional: {a: ^1}");
  start().publish(Ping{1});
  order("a", "throw");
  EXPECT_THAT(reports("ping"), ElementsAre("a 1", "b 1", "d 1"));
  EXPECT_THAT(stopped(), ElementsAre(StartsWith("a: "), "b: it requires a, which stopped",
                                     "c: it requires b, which stopped"));
  EXPECT_THAT(reports("stopping"), ElementsAre("b 0", "a 0"));
}

TEST_F(Faults, APluginThatCannotStartIsStoppedAlone) {
  mods.plugin("a", "probe", "settings: {failIn: start}");
  mods.plugin("b", "probe");
  start();
  order("b", "pong");
  EXPECT_THAT(stopped(), ElementsAre("a: it could not start: broken on purpose {}"));
  EXPECT_THAT(reports("pong"), ElementsAre("b 0 b"));
}

TEST_F(Faults, UsingAnUndeclaredEventSaysHowToDeclareIt) {
  start();
  order("a", "undeclared");
  EXPECT_THAT(stopped(), ElementsAre(AllOf(HasSubstr("'setFact'"), HasSubstr("bus.publishes<"))));
}

TEST_F(Faults, AnEndlessCascadeStopsItsCycleAndNotABusierBystander) {
  mods.plugin("a", "probe");
  mods.plugin("b", "probe", "settings: {echoes: 5}");
  start();
  order("a", "loop");
  EXPECT_THAT(stopped(), ElementsAre(StartsWith("a: it flooded the bus")));
  EXPECT_EQ(reports("echo").size(), running->seen<Order>().size() * 5);
}

TEST_F(Faults, ACascadeThatDoublesIsStopped) {
  start();
  order("b", "double");
  EXPECT_THAT(stopped(), ElementsAre(StartsWith("b: it flooded the bus")));
}

TEST_F(Faults, AHandlerThatPublishesForEverIsStopped) {
  start();
  order("a", "gush");
  EXPECT_THAT(stopped(), ElementsAre(HasSubstr("flooded the bus")));
  EXPECT_THAT(reports("pong"), IsEmpty());
}

TEST_F(Layouts, AppendedFieldsAndEnumeratorsAreCompatibleBothWays) {
  mods.plugin("long", "long_form");
  mods.plugin("short", "short_form");
  start().tick();
  const auto expected = ElementsAre(
      R"(long 0 {"lid":{"size":7,"weight":8},"parts":[{"size":9,"weight":10}],"mood":"WILD","label":"long"})",
      R"(long 0 {"lid":{"size":1,"weight":5},"parts":[{"size":2,"weight":5},{"size":3,"weight":5}],"mood":"CROSS","label":"none"})",
      R"(short 0 {"lid":{"size":7},"parts":[{"size":9}],"mood":"CALM"})",
      R"(short 0 {"lid":{"size":1},"parts":[{"size":2},{"size":3}],"mood":"CROSS"})");
  EXPECT_THAT(reports("heard"), expected);
  EXPECT_THAT(reports("read"), expected);
}

TEST_F(Layouts, ADisagreementIsCaughtAtLoadWithBothPluginsAndTheField) {
  mods.plugin("one", "short_form");
  mods.plugin("two", "clashing_form");
  EXPECT_THAT(refusal(), HasSubstr("one and two disagree about the event 'crate' version 1: one "
                                   "declares 'lid.size' as int32, and two as float"));
}

struct OtherDefault {
  int n = 9;
};
KATA_EVENT(OtherDefault, "pong", 1, (n));

struct NextPong {
  Text n;
};
KATA_EVENT(NextPong, "pong", 2, (n));

TEST_F(Layouts, ADefaultIsPartOfTheAgreementAndAVersionIsAnotherEvent) {
  TestGame& game = start();
  EXPECT_THROW(game.publish(OtherDefault{}), std::runtime_error);
  EXPECT_THAT(game.problems(),
              HasSubstr("'n' with the default 0, and scenario with the default 9"));
  game.publish(NextPong{"new"});
  game.tick();
  EXPECT_EQ(game.seen<NextPong>().size(), 1);
  EXPECT_THAT(reports("pong"), IsEmpty());
}

TEST_F(Loading, EachUnusableLibraryIsExplainedInOneRunAndNoneOfItRuns) {
  mods.plugin("future", "future_abi");
  mods.plugin("foreign", "not_a_plugin");
  mods.plugin("missing", "probe");
  mods.plugin("half", "probe");
  mods.plugin("text", "probe");
  std::filesystem::remove(mods.path / "mods/missing/libprobe.so");
  std::filesystem::resize_file(mods.path / "mods/half/libprobe.so", 20'000);
  mods.write("mods/text/libprobe.so", "not a library");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("future/plugin.yaml:3:10: "),
                               HasSubstr("built for ABI 99, and this game has ABI 1"),
                               HasSubstr("does not export kata_plugin_abi_1"),
                               HasSubstr("missing/libprobe.so, does not exist"),
                               HasSubstr("half/libprobe.so, is not a whole shared library"),
                               HasSubstr("text/libprobe.so, is not a whole shared library")));
}

TEST_F(Loading, APluginThatThrowsBeforeTheStartIsNamed) {
  mods.plugin("a", "probe", "settings: {failIn: create}");
  mods.plugin("b", "probe", "settings: {failIn: check}");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("a failed to load: broken on purpose {}"),
                               HasSubstr("b failed to check its content")));
}

TEST_F(Loading, GameplayMayNotHearFrames) {
  mods.plugin("a", "probe", "settings: {hearsFrames: true}");
  EXPECT_THAT(refusal(), HasSubstr("a hears 'frame'"));
}

} // namespace
} // namespace kata::test
