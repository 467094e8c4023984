// Scripts in the real program: replays, the player's mods, and --watch.

#include "process.hpp"

namespace kata::test {
namespace {

using testing::Not;

class ScriptsInPlay : public Played {
protected:
  void script(const std::string& folder, const std::string& code, const std::string& more = "") {
    here.write(folder + "/plugin.yaml",
               fmt::format("id: {}\nversion: 1.0.0\nscript: main.lua\n{}",
                           std::filesystem::path(folder).filename().string(), more));
    here.write(folder + "/main.lua", "kata.publishes('showStatus') function say(text) "
                                     "kata.publish('showStatus', {text = text}) end " +
                                         code);
  }
};

TEST_F(ScriptsInPlay, ARecordingReplaysToTheSameHashInOtherProcesses) {
  script("mods/moody", R"(local m = kata.transient("m", {words = {}})
kata.on("think", function(e)
  local all = {}
  for i = 1, 9 do m.words["w" .. math.random(400)] = math.random(4) > 1 and e.now or nil end
  for word in pairs(m.words) do all[#all + 1] = word end
  table.sort(all, function(a, b) return #a < #b end)
  say(table.concat(all) .. tostring({}) .. next(m.words))
end))");
  // What these two spend depends on tables with keys taken out, whose layout differs in each
  // process.
  const std::string churn = "local t, n = {}, 0 kata.on('think', function(e) for i = 1, 400 do n = "
                            "n + 1 t['k' .. n], t['k' .. n // 2] = ";
  script("mods/leaky", churn + "('x'):rep(2000), nil end end)");
  script("mods/greedy", churn + "1, nil end for i = 1, e.now // 60 * 1000 do for _ in pairs(t) do "
                                "say('') break end end end)");
  here.write("s.yaml", "room: kennels1\nsteps: [{problem: million instructions, within: 3}, "
                       "{problem: MiB of memory, within: 3}, wait: 0.5]");
  const std::string mods = " --plugin-dir mods --enable moody --enable leaky --enable greedy";
  const Outcome recorded = run("scenario s.yaml --record r" + mods);
  ASSERT_EQ(recorded.status, 0) << recorded.out << recorded.err;
  const std::string hash = recorded.out.substr(recorded.out.find("state hash"), 27);
  for (int i = 0; i < 3; ++i) {
    const Outcome replayed = run("replay r");
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_THAT(replayed.out, HasSubstr(hash));
  }
}

TEST_F(ScriptsInPlay, APlayersScriptNeedsNoTrustAndABrokenOneIsLeftOutAlone) {
  shippedGame();
  window("[{at: 5, what: quit}]");
  script("me/plugins/good", "kata.onStart(function() say('hello') end)");
  script("me/plugins/broken", "\nkata.on('thnik', print)");
  script("me/plugins/garbled", "\nend");
  script("me/plugins/usurper", "", "implements: {saves: 1.1.0}");
  choose("{good: content, broken: content, garbled: content, usurper: content}");
  const Outcome played = play();
  EXPECT_EQ(played.status, 0) << played.err;
  EXPECT_THAT(file("trace"), HasSubstr("hello"));
  EXPECT_THAT(played.err,
              AllOf(HasSubstr("did you mean 'think'?"), HasSubstr("main.lua:2: <eof> expected"),
                    HasSubstr("only native code can take the place of saves"),
                    Not(HasSubstr("good"))));
}

TEST_F(ScriptsInPlay, WatchTakesAnEditToAnyFileAndOutlivesASyntaxError) {
  game += "  tale: true\n";
  window();
  script("mods/tale",
         "local m, word = kata.transient('m', {}), require('lib.word') m.first = word "
         "kata.on('think', function(e) if e.now % 10 == 0 then say(m.first .. ' ' .. word .. "
         "kata.settings.n) end end)",
         "settings: {n: 1}");
  here.write("mods/tale/lib/word.lua", "return 'old'");
  Process playing = start("--watch --trace-filter showStatus,reloadFailed");
  ASSERT_TRUE(playing.writes("trace", "old old1"));
  here.write("mods/tale/lib/word.lua", "return 'new'");
  ASSERT_TRUE(playing.writes("trace", "old new1"));
  here.write("mods/tale/lib/word.lua", "return 'newer");
  ASSERT_TRUE(playing.writes("trace", "word.lua:1: unfinished string"));
  here.write("mods/tale/plugin.yaml",
             "id: tale\nversion: 1.0.0\nscript: main.lua\nsettings: {n: 2}");
  EXPECT_TRUE(playing.writes("trace", "old new2"));
}

} // namespace
} // namespace kata::test
