#include "process.hpp"

#include <kata/events/plugins.hpp>

#include <fmt/ranges.h>

#include <thread>

namespace kata::test {
namespace {

namespace fs = std::filesystem;
using testing::Not;
using testing::SizeIs;

class Reloading : public Probes {
protected:
  static constexpr auto library = "mods/c/libcounter.so";

  Reloading() {
    mods.plugin("c", "counter");
    mods.plugin("other", "probe");
  }

  void manifest(const std::string& id, const std::string& fixture, const std::string& more) {
    mods.write(fmt::format("mods/{}/plugin.yaml", id),
               fmt::format("id: {}\nversion: 1.0.0\nlibrary: {}\n{}\n", id, fixture, more));
  }

  /// Any request takes in every change. Returns why not, as the screen would show it.
  std::string reload(Name plugin = "other") {
    running->forget();
    running->publish(ReloadPlugin{plugin});
    running->tick(2);
    const auto failures = running->seen<ReloadFailed>();
    return failures.empty() ? "" : failures[0].reason.str();
  }

  std::string count() {
    running->forget();
    running->publish(Ping{});
    running->tick();
    return fmt::to_string(fmt::join(reports("counted"), ", "));
  }

  std::vector<std::string> reloaded() {
    std::vector<std::string> ids;
    for (const auto& event : running->seen<PluginReloaded>()) ids.push_back(event.plugin.str());
    return ids;
  }
};

TEST_F(Reloading, ANewBuildCarriesOnAndItsAddedFieldsTakeTheirDefaults) {
  start();
  EXPECT_EQ(count(), "c 1");
  rebuild(mods, library, "counter_rebuilt");
  EXPECT_EQ(reload(), "");
  EXPECT_THAT(reloaded(), ElementsAre("c", "other"));
  EXPECT_THAT(reports("resumed"), SizeIs(1));
  EXPECT_EQ(count(), "c 11");
}

TEST_F(Reloading, ItIsNotAStopSoEntitiesStateAndChanceSurvive) {
  const auto rollAfter = [&](bool reloading) {
    start();
    const Entity entity = mintedBy("other");
    order("other", "retain", entity, 4);
    order("other", "roll");
    if (reloading) reload();
    order("other", "roll");
    EXPECT_EQ(running->get<Mark>(entity)->n, 4);
    EXPECT_THAT(reports("stopping"), IsEmpty());
    return std::pair(reports("rolled").back(), mintedBy("other").id);
  };
  EXPECT_EQ(rollAfter(true), rollAfter(false));
}

TEST_F(Reloading, ChangedSettingsAndContentReloadOnlyThoseThatUseThem) {
  mods.plugin("d", "counter");
  start();
  manifest("c", "counter", "settings: {label: new}");
  EXPECT_EQ(reload(), "");
  EXPECT_THAT(reloaded(), ElementsAre("c", "other"));
  mods.write("mods/other/content/d.yaml", "word: written");
  EXPECT_EQ(reload(), "");
  EXPECT_THAT(reloaded(), ElementsAre("d", "other"));
  EXPECT_EQ(running->seen<ContentChanged>().at(0).paths[0], "d.yaml");
  EXPECT_EQ(count(), "c 1 new, d 1 written");
}

TEST_F(Reloading, APatchOfSettingsIsTakenAsItComesChangesAndGoes) {
  constexpr auto patch = "mods/other/content/settings/c.patch.yaml";
  start();
  mods.write(patch, "label: new");
  EXPECT_EQ(reload(), "");
  EXPECT_EQ(count(), "c 1 new");
  mods.write(patch, "\nlable: newer");
  EXPECT_EQ(reload(), "c.patch.yaml:2: unknown key 'lable'; did you mean 'label'?");
  EXPECT_EQ(count(), "c 2 new");
  fs::remove(mods.path / patch);
  EXPECT_EQ(reload(), "");
  EXPECT_EQ(count(), "c 3");
}

TEST_F(Reloading, EachSortOfBrokenBuildIsExplainedAndLeavesTheOldOneRunning) {
  start();
  int counted = 0;
  const auto expectRefusal = [&](const char* message) {
    EXPECT_THAT(reload(),
                AllOf(HasSubstr("the library of c, libcounter.so, "), HasSubstr(message)));
    EXPECT_EQ(count(), fmt::format("c {}", ++counted)) << message;
  };
  rebuild(mods, library, "counter_rebuilt");
  for (const std::uintmax_t size : {fs::file_size(mods.path / library) - 100, 30'000UL, 0UL}) {
    fs::resize_file(mods.path / library, size);
    expectRefusal("is not a whole shared library");
  }
  fs::remove(mods.path / library);
  expectRefusal("does not exist");
  rebuild(mods, library, "unresolved");
  expectRefusal("never_written");
  rebuild(mods, library, "future_abi");
  expectRefusal("was built for ABI 99");

  rebuild(mods, library, "counter_rebuilt");
  EXPECT_EQ(reload(), "");
  EXPECT_EQ(count(), "c 16");
}

TEST_F(Reloading, OneThatThrowsAsItResumesLeavesNoTrace) {
  start();
  manifest("c", "counter", "settings: {failsToResume: true, label: new}");
  EXPECT_THAT(reload(), HasSubstr("c failed to carry on: broken on purpose"));
  EXPECT_THAT(reports("resumed"), IsEmpty());
  EXPECT_EQ(count(), "c 1");
}

TEST_F(Reloading, AMistakeInContentOrSettingsIsPlacedAndChangesNothing) {
  mods.write("mods/c/content/c.yaml", "word: old");
  start();
  mods.write("mods/c/content/c.yaml", "\nwrod: new");
  EXPECT_EQ(reload(), "c.yaml:2: unknown key 'wrod'; did you mean 'word'?");
  EXPECT_EQ(count(), "c 1 old");
  mods.write("mods/c/content/c.yaml", "word: mended");
  manifest("c", "counter", "settings: {label: [");
  EXPECT_THAT(reload(), HasSubstr("plugin.yaml:"));
  manifest("c", "counter", "");
  EXPECT_EQ(reload(), "");
  EXPECT_EQ(count(), "c 2 mended");
}

TEST_F(Reloading, ABrokenBuildHoldsBackNoGoodContentAndLetsInNoBad) {
  start();
  rebuild(mods, library, "not_a_plugin");
  mods.write("mods/c/content/c.yaml", "word: good");
  EXPECT_THAT(reload(), HasSubstr("is not a Katabasis plugin"));
  EXPECT_EQ(count(), "c 1 good");
  mods.write("mods/c/content/c.yaml", "word: [bad");
  reload();
  EXPECT_THAT(reloaded(), IsEmpty());
  EXPECT_EQ(count(), "c 2 good");
}

TEST_F(Reloading, OneThatCannotBeReloadedSaysSoOnceForEachChange) {
  constexpr auto refusal = "c cannot be reloaded; start the game again to use the change";
  manifest("c", "counter", "reloadable: false");
  start();
  EXPECT_EQ(reload("c"), refusal);
  rebuild(mods, library, "counter_rebuilt");
  EXPECT_EQ(reload(), refusal);
  EXPECT_EQ(reload(), "");
  mods.write("mods/c/content/c.yaml", "word: new");
  EXPECT_EQ(reload(), refusal);
  EXPECT_EQ(count(), "c 1");
}

TEST_F(Reloading, OneThatHasFailedStartsAgainWithItsDependantsWhenRebuilt) {
  manifest("c", "counter", "requires: {faulty: ^1}");
  mods.plugin("faulty", "probe");
  start();
  order("faulty", "throw");
  EXPECT_EQ(reload(), "");
  EXPECT_EQ(count(), "");
  rebuild(mods, "mods/faulty/libprobe.so", "probe");
  EXPECT_EQ(reload(), "");
  EXPECT_EQ(running->get<PluginInfo>(Name("faulty"))->status, PluginStatus::ON);
  EXPECT_EQ(count(), "c 1");
}

TEST_F(Reloading, APluginThatWasOffCanBeStartedAndAnUnknownOneIsNamed) {
  start();
  mods.plugin("late", "counter");
  running->publish(StartPlugin{"late"});
  running->tick(2);
  EXPECT_EQ(count(), "c 1, late 1");
  EXPECT_THAT(reload("nobody"), HasSubstr("no plugin 'nobody' is on"));
}

TEST_F(Reloading, OldBuildsAreReallyUnmapped) {
  start();
  for (int i = 0; i < 3; ++i) {
    rebuild(mods, library, "counter_rebuilt");
    reload();
  }
  std::set<std::string> mapped;
  std::istringstream maps(contentsOf("/proc/self/maps"));
  for (std::string line; std::getline(maps, line);)
    if (line.find("libcounter.so") != std::string::npos) mapped.insert(line.substr(line.find('/')));
  EXPECT_THAT(mapped, SizeIs(1));
}

using Watching = Played;

TEST_F(Watching, AFileThatNeverLiesStillHoldsUpNoOther) {
  window();
  plugin("c", "counter");
  Process playing = start("--watch --trace-filter 'from:katabasis,gameStarted'");
  ASSERT_TRUE(playing.writes("trace", "gameStarted"));
  const std::jthread logging([this](const std::stop_token& stop) {
    for (std::string log; !stop.stop_requested(); log += '.') {
      here.write("mods/c/content/render.log", log);
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  });
  here.write("mods/c/content/c.yaml", "word: new");
  EXPECT_TRUE(playing.writes("err.txt", "c: reloaded"));
}

TEST_F(Watching, AnEditedDialogueKeepsTheFactsAndATriggerHearsAnotherModsEvent) {
  shippedGame();
  window();
  plugin("spells", "spells");
  plugin("tale", "", "requires: {narrative: ^1.0, facts: ^1.0, spells: ^1.0}");
  here.write("mods/spells/content/spells/s.yaml", "spells: [{id: frost, words: Brr}]");
  here.write("mods/tale/content/triggers/t.yaml", R"(triggers:
  - {every: 0.2, publish: {castSpell: {spellId: frost}}}
  - {on: {castSpell: {spellId: frost}}, publish: {startDialogue: {dialogueId: tale}}})");
  const auto tell = [&](const std::string& lines) {
    here.write("mods/tale/content/dialogues/tale.yarn", "title: Start\n---\n" + lines + "\n===");
  };
  tell("<<set $n to 7>>\n<<showStatus text=\"old {$n}\">>");
  Process playing = start("--watch --room selection --trace-filter showStatus");
  ASSERT_TRUE(playing.writes("trace", "old 7"));
  tell("<<if false>>\n<<set $n to 1>>\n<<endif>>\n<<showStatus text=\"new {$n}\">>");
  EXPECT_TRUE(playing.writes("trace", "new 7"));
}

TEST_F(Watching, EachSortOfFileIsNoticedInTheRunningGame) {
  window();
  plugin("c", "counter");
  Process playing = start("--watch --trace-filter 'from:katabasis,pluginStopped,gameStarted'");
  ASSERT_TRUE(playing.writes("trace", "gameStarted"));

  here.write("mods/c/libcounter.so", "half");
  ASSERT_TRUE(playing.writes("trace", "is not a whole shared library"));
  EXPECT_THAT(file("trace"), Not(HasSubstr("pluginReloaded")));
  rebuild(here, "mods/c/libcounter.so", "counter_rebuilt");
  ASSERT_TRUE(playing.writes("err.txt", "c: reloaded"));
  here.write("mods/c/content/c.yaml", "word: new");
  ASSERT_TRUE(playing.writes("trace", R"("paths":["c.yaml"])"));

  // It is switched on before it is built.
  here.write("mods/late/plugin.yaml", "id: late\nversion: 1.0.0\nlibrary: late");
  here.write("game.yaml", game + "  late: true\n");
  ASSERT_TRUE(playing.writes("trace", "liblate.so, does not exist"));
  rebuild(here, "mods/late/liblate.so", "counter");
  ASSERT_TRUE(playing.writes("err.txt", "late: reloaded"));
  here.write("game.yaml", game);
  ASSERT_TRUE(playing.writes("trace", R"("plugin":"late","reason":"it has been switched off")"));
  playing.send(SIGINT);
  EXPECT_EQ(playing.end().status, 0);
}

} // namespace
} // namespace kata::test
