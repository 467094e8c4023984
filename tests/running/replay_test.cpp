#include "process.hpp"

namespace kata::test {
namespace {

using testing::ContainsRegex;
using testing::Not;

std::string hashIn(const Outcome& outcome) {
  return outcome.out.substr(outcome.out.find("state hash"), 27);
}

class Replaying : public Played {
protected:
  /// Ten ticks of `play`, in the fifth of which plugin `h` gets this order.
  void record(const std::string& order = "ping") {
    window(fmt::format("[{{at: 4, to: h, what: {}}}, {{at: 8, what: quit}}]", order));
    plugin("c", "counter");
    plugin("h", "hazard");
    recorded = play("--record r");
    ASSERT_EQ(recorded.status, 0) << recorded.err;
  }

  Outcome replayEdited(const std::string& from, const std::string& to) {
    std::string text = file("r");
    here.write("edited", text.replace(text.find(from), from.size(), to));
    return replay("edited");
  }

  Outcome replay(const std::string& more) { return run("replay --game game.yaml " + more); }

  Outcome recorded;
};

TEST_F(Replaying, AFightInTheShippedGameReplaysToTheSameHash) {
  here.write("s.yaml", R"(
room: kennelsLair
seed: 9
settings: {cerberus: {health: 90}}
steps:
  - {hold: up, for: 1}
  - publish: {spawnEntity: {entity: $rat, kind: rat, x: 10, y: 6}}
  - press: heavyAttack
  - publish: {reloadPlugin: {plugin: cerberus}}
  - {expect: {entityDied: {entity: $player}}, within: 90}
  - wait: 4
  - press: confirm
  - expect: {gameStarted: {}}
  - wait: 1
)");
  recorded = run("scenario s.yaml --record r");
  ASSERT_EQ(recorded.status, 0) << recorded.err;
  const Outcome replayed = run("replay r");
  EXPECT_EQ(replayed.status, 0);
  EXPECT_EQ(replayed.err, "");
  EXPECT_EQ(hashIn(replayed), hashIn(recorded));
}

TEST_F(Replaying, PlayReplaysHeadlessOrShownAndTheWindowsOwnInputIsIgnored) {
  record();
  EXPECT_THAT(recorded.out, HasSubstr("recorded 10 ticks"));
  for (const char* manner : {"", "--show"}) {
    const Outcome replayed = replay(fmt::format("r {} --trace trace", manner));
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_EQ(replayed.out, fmt::format("replayed 10 ticks; {}\n", hashIn(recorded)));
    EXPECT_THAT(file("trace"),
                AllOf(HasSubstr(R"("counted","n":1)"), Not(HasSubstr(R"("counted","n":2)"))));
  }
}

TEST_F(Replaying, ClosingTheWindowOfAReplayIsNoDifference) {
  window("[{at: 20, what: quit}]");
  ASSERT_EQ(play("--record r").status, 0);
  here.plugin("closer", "hazard", "role: host\nsettings: {closesAt: 3}");
  const Outcome replayed = replay("r --show --enable closer");
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_THAT(replayed.out, HasSubstr("closed after 3 ticks"));
}

TEST_F(Replaying, ADifferenceInEventsNamesTheFirstTickAndThePlugin) {
  record("tellProcess");
  const Outcome replayed = replay("r");
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.err, HasSubstr("first differs at tick 5, where h published other events\n"));
}

TEST_F(Replaying, ADifferenceThatStaysInsideAPluginIsFoundAtTheNextStateHash) {
  record("keepProcess");
  const Outcome replayed = replay("r");
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.err, HasSubstr("first differs at tick 10, where h was in another state\n"));
}

TEST_F(Replaying, AGameThatEndsTooSoonDiffers) {
  record();
  const Outcome replayed =
      replayEdited(R"({"tick":2,)", R"({"tick":2,"from":"window","event":"quit"})"
                                    "\n"
                                    R"({"tick":2,)");
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.err, HasSubstr("at tick 2, where the game ended and the recording goes on"));
}

TEST_F(Replaying, ADamagedLineIsPlaced) {
  record();
  for (const char* damage :
       {R"({"tick":3,,"x)", R"({"tock":3,)", R"({"tick":-3,)", R"({"tick":1,)"}) {
    const Outcome replayed = replayEdited(R"({"tick":3,)", damage);
    EXPECT_EQ(replayed.status, 2) << damage;
    EXPECT_THAT(replayed.err,
                ContainsRegex("^edited:[0-9]+:[0-9]+: the recording is damaged here"));
    EXPECT_EQ(replayed.out, "");
  }
}

TEST_F(Replaying, OneThatIsCutShortSaysHowFarItGoes) {
  record();
  for (const std::size_t intoTheLine : {0, 12}) {
    here.write("cut", file("r").substr(0, file("r").find(R"({"tick":7,)") + intoTheLine));
    const Outcome replayed = replay("cut");
    EXPECT_EQ(replayed.status, 2);
    EXPECT_THAT(replayed.err,
                HasSubstr("breaks off here; the replay agreed with it as far as tick 6"));
  }
}

TEST_F(Replaying, ANewerFormatAndAnotherSortOfFileAreRefusedByName) {
  record();
  const Outcome newer = replayEdited(R"("recording":2)", R"("recording":3,"hologram":true)");
  EXPECT_EQ(newer.status, 2);
  EXPECT_THAT(newer.err, HasSubstr("this recording has format 3, and this game reads format 2"));
  here.write("empty", "");
  for (const char* other : {"empty", "game.yaml", "trace", "mods/c/libcounter.so"}) {
    here.write("other", file(other));
    EXPECT_THAT(run("replay other").err, HasSubstr("this is not a recording")) << other;
  }
}

TEST_F(Replaying, OtherPluginsOrVersionsAreNamedBeforeItPlays) {
  record();
  here.write("mods/c/plugin.yaml", "id: c\nversion: 1.1.0\nlibrary: counter");
  const Outcome updated = replay("r");
  EXPECT_EQ(updated.status, 0);
  EXPECT_THAT(updated.err, HasSubstr("warning: c was 1.0.0 in the recording, and is 1.1.0 here"));
  const Outcome without = replay("r --disable c");
  EXPECT_EQ(without.status, 1);
  EXPECT_THAT(without.err, HasSubstr("c was 1.0.0 in the recording, and is off here"));
}

TEST_F(Replaying, ARunThatTookInChangedFilesSaysSo) {
  window();
  plugin("c", "counter");
  Process playing = start("--watch --record r");
  ASSERT_TRUE(playing.writes("trace", "gameStarted"));
  rebuild(here, "mods/c/libcounter.so", "counter");
  ASSERT_TRUE(playing.writes("trace", "pluginReloaded"));
  playing.send(SIGTERM);
  playing.end();
  EXPECT_THAT(replay("r --enable devtools").err,
              HasSubstr("the recorded run took in changed files before tick"));
  const Outcome early = replay("r --enable devtools --disable c");
  EXPECT_EQ(early.status, 1);
  EXPECT_THAT(early.err, HasSubstr("the recorded run took in changed files later on"));
}

TEST_F(Replaying, WhatWatchSwitchedOnIsOnInTheReplay) {
  here.write("s.yaml", "room: kennels1\nsteps: [wait: 1]");
  recorded = run("scenario s.yaml --watch --record r");
  const Outcome replayed = run("replay r --enable devtools");
  EXPECT_EQ(replayed.err, "");
  EXPECT_EQ(hashIn(replayed), hashIn(recorded));
}

TEST_F(Replaying, NoOptionLosesARecording) {
  record();
  const std::string before = file("r");
  for (const char* option : {"--record", "--trace"})
    EXPECT_THAT(run(fmt::format("replay r {} ./r", option)).err, HasSubstr("would write over"));
  EXPECT_EQ(file("r"), before);
  EXPECT_THAT(play("--record no/such/folder").err, HasSubstr("the recording cannot be written"));
}

TEST_F(Replaying, AStoredRecordingOfFormatOneReplaysOnceToldWhereItsGameIs) {
  window();
  plugin("c", "counter");
  plugin("h", "hazard");
  here.write("r", contentsOf(sourceFolder() / "tests/running/format1.recording"));
  EXPECT_EQ(run("replay r").err, "katabasis: the recording was made with "
                                 "'/games/counting/game.yaml', which is not here\n"
                                 "  say where it is, with --game\n");
  const Outcome replayed = run("replay r --game game.yaml");
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_THAT(replayed.out, HasSubstr("replayed 10 ticks"));
}

TEST_F(Replaying, NoLibraryIsOpenedThatIsNotOnForThePlayerOrNamed) {
  window("[{at: 2, what: quit}]");
  plugin("h", "hazard", "settings: {marks: opened}");
  ASSERT_EQ(play("--record r").status, 0);
  for (const std::string named : {"", "--enable h", "--plugin-dir mods", "--game game.yaml"}) {
    std::filesystem::remove(here.path / "opened");
    const Outcome outcome = run("replay r " + named);
    EXPECT_EQ(outcome.status, named.empty() ? 2 : 0) << named << outcome.err;
    EXPECT_EQ(std::filesystem::exists(here.path / "opened"), !named.empty());
  }
  EXPECT_THAT(run("replay r").err, AllOf(HasSubstr("h 1.0.0: "), HasSubstr("mods/h/libhazard.so")));
}

TEST_F(Replaying, APlayersOwnModIsOpenedOnlyWhileItIsOnAndNeverALookalike) {
  window("[{at: 2, what: quit}]");
  install("h", "hazard", "settings: {marks: opened}");
  choose("{h: true}");
  ASSERT_EQ(play("--record r").status, 0);
  EXPECT_EQ(run("replay r --user-dir me").status, 0);

  std::filesystem::remove(here.path / "opened");
  choose("{h: false}");
  EXPECT_EQ(run("replay r --user-dir me").status, 2);
  choose("{h: true}");
  here.plugin("h", "hazard", "settings: {marks: opened}"); // where the recorded game looks first
  EXPECT_EQ(run("replay r --user-dir me --enable h").status, 2);
  EXPECT_FALSE(std::filesystem::exists(here.path / "opened"));
}

TEST_F(Replaying, ARecordingCannotStartALibraryOnItsWay) {
  record();
  here.plugin("late", "hazard", "settings: {marks: opened}");
  const Outcome outcome =
      replayEdited(R"({"tick":2,)",
                   R"({"tick":2,"from":"window","event":"startPlugin","data":{"plugin":"late"}})"
                   "\n"
                   R"({"tick":2,)");
  EXPECT_THAT(outcome.err, HasSubstr("the library of late is not one that this run may open"));
  EXPECT_FALSE(std::filesystem::exists(here.path / "opened"));
}

class Tracing : public Played {
protected:
  /// The events, each as "publisher/name", that a short run leaves in a filtered trace.
  std::set<std::string> traced(const std::string& filter) {
    said = play("--trace-filter " + filter).err;
    std::set<std::string> events;
    Problems problems([](auto...) {});
    kernel::Documents documents(problems);
    std::istringstream lines(file("trace"));
    for (std::string line; std::getline(lines, line);) {
      const Node event = documents.parse(line, "trace");
      events.insert(fmt::format("{}/{}", event["from"].text(), event["event"].text()));
    }
    return events;
  }

  Tracing() {
    window("[{at: 1, what: ping}, {at: 2, what: quit}]");
    plugin("c", "counter");
  }

  std::string said;
};

TEST_F(Tracing, AFilterChoosesByEventOrPublisherAndLeavesOutWithAMinus) {
  EXPECT_THAT(traced("'re*t,ping'"), ElementsAre("c/report", "window/ping"));
  EXPECT_THAT(traced("from:window,-order"), ElementsAre("window/ping", "window/quit"));
  EXPECT_THAT(traced("'-from:k*,-from:window'"),
              ElementsAre("c/report", "launcher/gameReady", "launcher/gameStarted",
                          "launcher/saveRequested"));
  EXPECT_EQ(said, "");
}

TEST_F(Tracing, ATermThatMatchesNothingGetsTheNearestName) {
  EXPECT_THAT(traced("pnig,from:windoe"), IsEmpty());
  EXPECT_THAT(said, AllOf(HasSubstr("the trace filter 'pnig' matches nothing"),
                          HasSubstr("did you mean 'ping'?"), HasSubstr("'from:window'?")));
}

} // namespace
} // namespace kata::test
