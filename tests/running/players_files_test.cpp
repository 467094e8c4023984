// What the commands write, and what they leave alone.

#include "process.hpp"

#include <algorithm>
#include <csignal>

#include <pwd.h>
#include <unistd.h>

namespace kata::test {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::Not;

class Files : public Played {
protected:
  fs::perms modeOf(const std::string& name) const {
    return fs::status(here.path / name).permissions();
  }

  /// Through a shell line of the test's own, with `katabasis` in it.
  int shell(const std::string& line) const {
    const std::string whole = fmt::format("cd '{}' && PATH='{}':$PATH && {}", here.path.string(),
                                          (buildFolder() / "bin").string(), line);
    return WEXITSTATUS(std::system(whole.c_str())); // NOLINT(bugprone-command-processor)
  }
};

TEST_F(Files, ATraceOrRecordingReplacesOnlyOneOfItsOwnSort) {
  const std::string scenario = "plugins: [facts]\nsteps: [wait: 0.1]";
  for (const char* name : {"a.yaml", "b.yaml"}) here.write(name, scenario);
  here.write("mine.jsonl", R"({"seq":1,"name":"my data"})");
  EXPECT_THAT(run("scenario --trace mine.jsonl a.yaml").err, HasSubstr("would write over"));
  for (const std::string option : {"--trace", "--record"}) {
    const Outcome outcome = run("scenario " + option + " *.yaml");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("that would write over 'a.yaml'"));
    EXPECT_EQ(file("a.yaml"), scenario);
  }
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(run("scenario a.yaml --trace t --record r").status, 0);
  const std::string trace = file("t");
  for (const char* options :
       {"--trace r", "--record t", "--trace t --record a.yaml", "--trace x --record ./x"})
    EXPECT_EQ(run(fmt::format("scenario a.yaml {}", options)).status, 2) << options;
  EXPECT_EQ(file("t"), trace);
  EXPECT_EQ(run("scenario a.yaml --trace /dev/null").status, 0);
}

TEST_F(Files, SchemasReplaceOnlyTheirOwn) {
  for (int time = 0; time < 2; ++time) EXPECT_EQ(run("schemas out").status, 0);
  here.write("out/rooms.schema.json", "{\"mine\": true}");
  EXPECT_EQ(run("schemas out").status, 2);
  EXPECT_EQ(file("out/rooms.schema.json"), "{\"mine\": true}");
}

TEST_F(Files, ThePlayersFoldersArePrivateAndARewrittenFileKeepsItsMode) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 8, what: quit}]");
  fs::create_directories(here.path / ".config/katabasis"); // as version 1.0 left it
  ASSERT_EQ(run("play --game game.yaml").status, 0);
  for (const char* folder :
       {".config/katabasis", ".local/share/katabasis", ".local/state/katabasis",
        ".local/share/katabasis/saves", ".local/state/katabasis/logs"})
    EXPECT_EQ(modeOf(folder), fs::perms::owner_all) << folder;

  play();
  EXPECT_EQ(modeOf("me"), fs::perms::owner_all);
  fs::permissions(here.path / "me/saves/games/test/slot1.json", fs::perms(0640));
  window("[{at: 2, what: press confirm}, {at: 9, what: learn}, {at: 12, what: quit}]");
  play();
  ASSERT_THAT(saved(), HasSubstr("learnt.late"));
  EXPECT_EQ(modeOf("me/saves/games/test/slot1.json"), fs::perms(0640));
}

TEST_F(Files, AFolderThatHasOtherUsesKeepsItsMode) {
  window("[{at: 1, what: quit}]");
  fs::permissions(here.path, fs::perms(0755));
  ASSERT_EQ(run("play --game game.yaml --user-dir .").status, 0);
  EXPECT_EQ(modeOf("."), fs::perms(0755));
  EXPECT_EQ(modeOf("logs"), fs::perms::owner_all);
}

TEST_F(Files, EachGameHasSavesOfItsOwnWhichFollowItsIdOrElseItsPlace) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 8, what: quit}]");
  ASSERT_EQ(play().status, 0);
  here.write("renamed.yaml", game);
  here.write("child.yaml", "extends: game.yaml");
  const auto listed = [&](const std::string& options) {
    return run("saves --user-dir me " + options).out;
  };
  EXPECT_THAT(listed("--game renamed.yaml"), ContainsRegex("slot 1: cell, 0:00:00 played.*latest"));
  for (const char* other : {"", "--game child.yaml"})
    EXPECT_THAT(listed(other), HasSubstr("slot 1: empty"));

  const std::string before = saved();
  ASSERT_EQ(run("play --game child.yaml --user-dir me").status, 0);
  EXPECT_THAT(listed("--game child.yaml --json"), HasSubstr(R"("status":"GOOD","place":"cell")"));
  EXPECT_THAT(listed(""), HasSubstr("slot 1: empty"));
  EXPECT_EQ(saved(), before);

  here.write("bad.yaml", "id: ../elsewhere");
  EXPECT_THAT(run("check --game bad.yaml").err,
              HasSubstr("bad.yaml:1:5: '../elsewhere' cannot be"));
}

TEST_F(Files, WithNoHomeVariableTheSavesAreInTheUsersHomeAllTheSame) {
  for (const std::string environment : {"env -i", "env -i HOME="}) {
    ASSERT_EQ(shell(environment + " \"$(which katabasis)\" saves >out.txt"), 0);
    EXPECT_THAT(file("out.txt"), HasSubstr(getpwuid(getuid())->pw_dir +
                                           std::string("/.local/share/katabasis/saves")));
  }
}

TEST_F(Files, QuittingAfterASaveThatFailedIsNoSuccess) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 8, what: quit}]");
  EXPECT_EQ(shell("ulimit -f 0 && katabasis --game game.yaml --user-dir me 2>/dev/null"), 1);
  fs::remove_all(here.path / "me");
  here.write("me/saves", "a file, where the folder should be");
  const Outcome outcome = play();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("the game could not be saved"));
}

TEST_F(Files, NeitherAForgottenLockNorATerminalThatHasGoneCostsTheLastSave) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 8, to: h, what: seize}, {at: 10, what: learn},"
         " {at: 30, what: shout}, {at: 34, what: quit}]");
  plugin("h", "hazard");
  shell("katabasis --game game.yaml --user-dir me 2>&1 | true");
  EXPECT_THAT(saved(), HasSubstr("learnt.late"));
}

TEST_F(Files, AnIdleGameAddsNothingToItsRecordingWhichStillReplays) {
  withSaves();
  window("[{at: 1, what: newGame}, {at: 170, what: quit}]");
  ASSERT_EQ(play().status, 0);
  EXPECT_THAT(file("me/logs/last.recording"), Not(ContainsRegex(R"("tick":1[2-6][0-9],)")));
  EXPECT_EQ(run("replay me/logs/last.recording --game game.yaml").status, 0);
}

TEST_F(Files, TwoCopiesOfTheGameShareNoLogOrRecording) {
  window();
  Process first = start("--seed 1");
  ASSERT_TRUE(first.writes("trace", "gameStarted"));
  Process second(here, "play --game game.yaml --user-dir me --seed 2");
  ASSERT_TRUE(second.writes("me/logs/last-2.recording", R"("seed":2,)"));
  EXPECT_THAT(file("me/logs/last.recording"), HasSubstr(R"("seed":1,)"));
  EXPECT_THAT(log(), AllOf(HasSubstr("seed 1"), Not(HasSubstr("seed 2"))));
}

} // namespace
} // namespace kata::test
