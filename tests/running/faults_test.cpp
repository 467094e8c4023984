// What tests/kernel cannot show: faults as the player of a whole game meets them.

#include "process.hpp"

#include <kata/events/player.hpp>

namespace kata::test {
namespace {

using testing::ContainsRegex;
using testing::Not;

using Stopping = Probes;

TEST_F(Stopping, ItsEntitiesLocksAndPromptsGoAndThePlayerWalksOn) {
  mods.plugin("h", "hazard");
  TestSetup setup = mods.testSetup();
  setup.plugins.emplace_back("player");
  setup.room = "{layout: '..........', entryPoints: [{id: start, x: 1, y: 0}]}";
  TestGame& game = running.emplace(setup);
  game.tick();
  order("h", "seize");
  const Entity altar = game.seen<Report>().at(0).entity;
  game.hold("right");
  game.wait(1);
  ASSERT_EQ(game.position(game.player()).x, 1);

  order("h", "throw");
  EXPECT_THAT(stopped(), ElementsAre("h: it failed while handling 'order': it threw something "
                                     "that is not a std::exception"));
  EXPECT_FALSE(game.exists(altar));
  EXPECT_TRUE(game.all<Offer>().empty());
  EXPECT_TRUE(game.all<ControlLock>().empty());
  game.wait(1);
  EXPECT_GT(game.position(game.player()).x, 3);
}

TEST_F(Stopping, AFloodIsNamedWithTheEventThatFedIt) {
  start();
  order("a", "loop");
  EXPECT_THAT(stopped(), ElementsAre(HasSubstr("a: it flooded the bus while handling 'order': ")));
}

using Failing = Played;

TEST_F(Failing, APluginThatThrowsAtAnyStepOfItsStartIsStoppedWithItsDependants) {
  window("[{at: 1, what: ping}, {at: 2, what: quit}]");
  for (const std::string step : {"create", "check", "start"})
    plugin(step, "probe", "settings: {failIn: " + step + "}");
  plugin("needy", "counter", "requires: {create: ^1}");
  plugin("sound", "counter");
  const Outcome outcome = play();
  EXPECT_EQ(outcome.status, 0);
  for (const char* reason :
       {"it failed to load: broken on purpose", "it failed to check its content: broken on purpose",
        "it could not start: broken on purpose", "it requires create, which stopped"})
    for (const std::string& told : {outcome.err, log(), file("trace")})
      EXPECT_THAT(told, HasSubstr(reason));
  EXPECT_THAT(file("trace"),
              AllOf(HasSubstr(R"("from":"sound")"), Not(HasSubstr(R"("from":"needy")"))));
  EXPECT_EQ(run("check --game game.yaml").status, 1);
}

TEST_F(Failing, WithoutAnEssentialPluginTheGameSaysSoAndEndsInGoodOrder) {
  window("[{at: 1, to: heart, what: throw}]");
  plugin("heart", "probe", "essential: true");
  const Outcome outcome = play();
  EXPECT_EQ(outcome.status, 2);
  constexpr auto why = "while handling 'order': told to; the game cannot go on without it";
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("heart: stopped"), HasSubstr(why)));
  EXPECT_THAT(file("trace"), AllOf(HasSubstr(why), HasSubstr(R"("paused":true)")));
  EXPECT_EQ(file("me/logs/crash.yaml"), "");
}

TEST_F(Failing, AStoppedPluginsSavedSectionIsKeptInLaterSaves) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 8, to: a, what: count}, {at: 10, what: checkpoint},"
         " {at: 16, to: a, what: throw}, {at: 18, what: learn}, {at: 22, what: quit}]");
  plugin("a", "probe");
  const Outcome outcome = play();
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("a: stopped"));
  EXPECT_THAT(saved(), AllOf(HasSubstr("learnt.late"), ContainsRegex("count\"?: ?1")));
}

TEST_F(Failing, AnInterruptMakesALastSaveHoweverOftenItComes) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 10, what: learn}]");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    std::filesystem::remove_all(here.path / "me");
    Process playing = start();
    ASSERT_TRUE(playing.writes("trace", "learnt.late"));
    EXPECT_THAT(saved(), Not(HasSubstr("learnt.late")));
    for (int i = 0; i < 100; ++i) playing.send(signal);
    EXPECT_EQ(playing.end().status, 0);
    EXPECT_THAT(saved(), HasSubstr("learnt.late"));
  }
}

TEST_F(Failing, RestartingAlsoMakesALastSave) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 10, what: learn}, {at: 14, what: restart}]");
  Process playing = start();
  EXPECT_TRUE(playing.writes("me/saves/games/test/slot1.json", "learnt.late"));
}

struct Crash {
  const char* order;
  int status;
  const char* words;
};

class Crashing : public Failing, public testing::WithParamInterface<Crash> {};

TEST_P(Crashing, ThePluginAndEventAreReportedWithARecordingThatDoesItAgain) {
  const auto [order, status, words] = GetParam();
  window(fmt::format("[{{at: 6, to: h, what: {}}}]", order));
  plugin("h", "hazard");
  const Outcome outcome = play();
  const std::string line =
      fmt::format("h: crashed with {} while handling 'order', in tick 7\n", words);
  EXPECT_EQ(outcome.status, status);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr(line), HasSubstr("me/logs/crash.recording")));
  EXPECT_THAT(log(), AllOf(HasSubstr(line), HasSubstr("libhazard.so(+0x")));
  EXPECT_THAT(file("me/logs/crash.yaml"), HasSubstr("plugin: \"h\"\ndoing: \"handling 'order'\""));
  EXPECT_THAT(file("trace"), HasSubstr(fmt::format(R"("what":"{}")", order)));

  const std::size_t advice = outcome.err.find("replay '");
  const std::string replay = outcome.err.substr(advice, outcome.err.find('\n', advice) - advice);
  const Outcome again = run(replay);
  EXPECT_EQ(again.status, status);
  EXPECT_EQ(again.err, line);

  rebuild(here, "mods/h/libhazard.so", "counter");
  const Outcome mended = run(replay);
  EXPECT_EQ(mended.status, 0);
  EXPECT_THAT(mended.err, HasSubstr("the recorded run crashed here, and this one has not"));
}

INSTANTIATE_TEST_SUITE_P(
    Each, Crashing,
    testing::Values(Crash{"segfault", -SIGSEGV, "a bad memory access or a stack overflow"},
                    Crash{"overflow", -SIGSEGV, "a bad memory access or a stack overflow"},
                    Crash{"abort", -SIGABRT, "an abort"}, Crash{"exit", 3, "a call to exit"},
                    Crash{"exitWithZero", 2, "a call to exit"},
                    Crash{"exitAtOnce", 2, "a call to exit"},
                    Crash{"quickExit", 2, "a call to exit"}),
    [](const auto& crash) { return crash.param.order; });

void PrintTo(const Crash& crash, std::ostream* out) {
  *out << crash.order;
}

TEST_F(Failing, TheNextStartGoesWithoutWhatCrashedAndSaysSoOnce) {
  window("[{at: 2, what: quit}]");
  plugin("h", "hazard", "settings: {abortIn: create}");
  plugin("needy", "counter", "requires: {h: ^1}");
  EXPECT_THAT(play().err, HasSubstr("h: crashed with an abort while loading"));

  const Outcome next = play();
  EXPECT_EQ(next.status, 0);
  EXPECT_THAT(next.err,
              HasSubstr("h crashed the last game while loading, so this one starts without it"));
  EXPECT_THAT(file("trace"), ContainsRegex(R"("lastCrash".*"plugin":"h".*"leftOut":true)"));

  EXPECT_EQ(play().status, -SIGABRT) << "with no Plugins screen, nobody could ask for it back";
  EXPECT_EQ(play("--enable needy").status, -SIGABRT) << "the command line has the last word";
}

TEST_F(Failing, AnEssentialPluginThatCrashedIsNamedButKept) {
  window("[{at: 2, what: quit}]");
  plugin("h", "hazard", "essential: true\nsettings: {abortIn: stop}");
  EXPECT_THAT(play().err, HasSubstr("h: crashed with an abort while stopping"));
  EXPECT_THAT(play().err, HasSubstr("h crashed the last game while stopping\n"));
  EXPECT_THAT(file("trace"), HasSubstr(R"("leftOut":false)"));
}

TEST_F(Failing, ACommandThatAPluginExitsFromDoesNotSucceed) {
  plugin("h", "hazard", "settings: {exitIn: create}");
  for (const char* command : {"check", "events", "schemas out", "play"}) {
    const Outcome outcome = run(fmt::format("{} --game game.yaml", command));
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("h: crashed with a call to exit while loading"));
  }
}

TEST_F(Failing, APluginsControlCharactersReachNeitherTheTerminalNorTheLog) {
  window("[{at: 1, to: h, what: shout}, {at: 3, what: quit}]");
  plugin("h", "hazard", R"(description: "a\e[2Jb")");
  const std::string told = play().err;
  for (const std::string& text : {told, log()})
    EXPECT_THAT(text, HasSubstr("h: \\x1b]0;title\\x07\\x0d\\x9b\n  saves: forged"));
  EXPECT_THAT(run("plugins --game game.yaml").out, HasSubstr("a\\x1b[2Jb"));
}

TEST_F(Failing, WritingOverALibraryThatIsLoadedCrashesNothing) {
  window();
  plugin("c", "counter");
  Process playing = start();
  ASSERT_TRUE(playing.writes("trace", "gameStarted"));
  here.write("mods/window/libhazard.so", "no library at all");
  playing.send(SIGTERM);
  EXPECT_EQ(playing.end().status, 0);
}

TEST_F(Failing, AHandlerThatHangsIsNamedAndOneInterruptEndsIt) {
  window("[{at: 3, to: h, what: hang}]");
  plugin("h", "hazard");
  Process playing = start();
  ASSERT_TRUE(playing.writes("me/logs/katabasis.log",
                             "h: has been handling 'order' for 5 s, in tick 4, and may have hung"));
  playing.send(SIGINT);
  EXPECT_EQ(playing.end().status, -SIGINT);
  EXPECT_THAT(file("me/logs/last.recording"), testing::EndsWith("{\"tick\":4}\n"));
}

} // namespace
} // namespace kata::test
