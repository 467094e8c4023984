// The game always starts, without just those plugins that are to blame, and with no code unasked.

#include "process.hpp"

#include <csignal>

namespace kata::test {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::Not;

class Starting : public Played {
protected:
  Starting() {
    shippedGame();
    window("[{at: 6, what: quit}]");
    install("bard", "");
  }

  /// Plays, and expects a title screen with `bard` on.
  void expectToStart() {
    const Outcome outcome = play();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(file("trace"), HasSubstr(R"("menu":"title")"));
    EXPECT_TRUE(isOn("bard"));
  }

  std::string lastOf(const std::string& event, const std::string& id) const {
    std::string last;
    std::istringstream lines(file("trace"));
    for (std::string line; std::getline(lines, line);)
      if (line.find('"' + event + '"') != std::string::npos &&
          line.find(R"("tag":")" + id + '"') != std::string::npos)
        last = line;
    return last;
  }
  bool isOn(const std::string& id) const {
    return lastOf("pluginInfo", id).find(R"("status":"ON")") != std::string::npos;
  }
  void expectLeftOut(const std::string& id, const std::string& reason) const {
    EXPECT_FALSE(isOn(id)) << id;
    EXPECT_THAT(lastOf("pluginChoice", id), ContainsRegex(R"("leftOut":"[^"]*)" + reason));
  }
  bool hasRun() const { return fs::exists(here.path / "opened"); }
};

TEST_F(Starting, AModThatBreaksAPluginsSettingsIsLeftOutAlone) {
  install("plague", "");
  here.write("me/plugins/plague/content/settings/enemies.patch.yaml", "rat:\n  health: -1");
  choose("{bard: true, plague: true}");
  expectToStart();
  expectLeftOut("plague", "enemies.patch.yaml:2: ");
  EXPECT_TRUE(isOn("enemies"));
}

TEST_F(Starting, ABrokenModIsLeftOutWithWhatRequiresItAndTheRestRun) {
  install("smith", "");
  install("apprentice", "", "requires: {smith: ^1}");
  install("garbled", "", "colour: red");
  install("lonely", "", "requires: {nobody: ^1}");
  install("rival", "", "conflicts: [menus]");
  here.write("me/plugins/smith/content/rooms/forge.yaml", R"(layout: "###\n#.\n###")");
  choose("{bard: true, smith: true, apprentice: true, garbled: true, lonely: true, rival: true}");
  expectToStart();
  expectLeftOut("smith", "forge.yaml:1: ");
  expectLeftOut("apprentice", "it requires smith, which is left out");
  expectLeftOut("garbled", "plugin.yaml:4: .*colour");
  expectLeftOut("lonely", "nobody");
  expectLeftOut("rival", "conflicts with menus");
  EXPECT_THAT(file("trace"), HasSubstr("The game has started without"));
  EXPECT_THAT(run("plugins --game game.yaml --user-dir me").out,
              AllOf(ContainsRegex("[0-9]  bard"), ContainsRegex("off  smith .*forge.yaml:1")));
  EXPECT_EQ(run("check --game game.yaml --user-dir me").status, 1);
}

TEST_F(Starting, AModIsBlamedForAMistakeThatItCausesInAShippedFile) {
  for (const char* id : {"a", "thief", "z"}) install(id, "");
  here.write("me/plugins/thief/content/rooms/kennels2.patch.yaml",
             "entryPoints: [{id: south, remove: true}]");
  choose("{a: true, bard: true, thief: true, z: true}");
  expectToStart();
  expectLeftOut("thief", "kennels1.yaml:.*no entry point 'south'");
  EXPECT_TRUE(isOn("a") && isOn("z"));
}

TEST_F(Starting, TwoThatClaimOneIdCostOnlyThatId) {
  for (const std::string folder : {"twin", "twin copy"})
    here.write("me/plugins/" + folder + "/plugin.yaml", "{id: twin, version: 1.0.0}");
  here.write("me/plugins/bard-old/plugin.yaml", "{id: bard, version: 0.9.0}");
  here.write("me/plugins/impostor/plugin.yaml", "{id: menus, version: 9.0.0}");
  here.write("mods/impostor/plugin.yaml", "{id: hud, version: 9.0.0}");
  choose("{bard: true, twin: true}");
  expectToStart();
  expectLeftOut("twin", "'twin' and 'twin copy' both hold this version");
  EXPECT_THAT(lastOf("pluginChoice", "bard"), HasSubstr("version 0.9.0, in the folder 'bard-old'"));
  EXPECT_THAT(lastOf("pluginChoice", "menus"), HasSubstr("'impostor', is not used"));
  EXPECT_TRUE(isOn("hud"));
}

TEST_F(Starting, ALibraryThatIsMissingOrAtOddsWithTheSdkIsLeftOutWhoeverWantsIt) {
  plugin("sound", "counter");
  fs::remove(here.path / "mods/sound/libcounter.so");
  plugin("odd", "at_odds");
  install("aardvark", "at_odds");
  choose("{bard: true, aardvark: true}");
  expectToStart();
  expectLeftOut("sound", "does not exist");
  for (const char* id : {"odd", "aardvark"}) expectLeftOut(id, "disagree about the event 'heal'");
  EXPECT_TRUE(isOn("combat"));
  EXPECT_EQ(play("--enable odd").status, 2) << "the command line has the last word";
}

TEST_F(Starting, AMistakeOfTheGamesOwnStillKeepsItShut) {
  here.write("game.yaml", game + "  enemies: {rat: {helth: 3}}\n");
  choose("{bard: true}");
  const Outcome outcome = play();
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("helth"), Not(HasSubstr("left out"))));
}

TEST_F(Starting, ModsThatCrashAtTheStartStayOutUntilTheyAreAskedForOrRebuilt) {
  install("one", "hazard", "essential: true\nsettings: {abortIn: create}");
  install("two", "hazard", "settings: {abortIn: start}");
  choose("{bard: true, one: true, two: true}");
  EXPECT_EQ(play().status, -SIGABRT);
  EXPECT_EQ(play().status, -SIGABRT);
  for (int launch = 0; launch < 2; ++launch) {
    expectToStart();
    expectLeftOut("one", "it crashed the game while loading");
    expectLeftOut("two", "it crashed the game while starting");
  }
  EXPECT_THAT(file("me/logs/katabasis.2.log"), HasSubstr("two: crashed"));

  install("one", "counter");
  window("[{at: 2, what: on two}, {at: 6, what: quit}]");
  expectToStart();
  EXPECT_TRUE(isOn("one"));
  EXPECT_EQ(play().status, -SIGABRT);
}

TEST_F(Starting, AModThatHangsInStartIsLeftOutEvenIfTheGameIsKilled) {
  install("slow", "hazard", "settings: {hangIn: start}");
  choose("{bard: true, slow: true}");
  {
    Process hanging = start();
    ASSERT_TRUE(hanging.writes("err.txt", "slow: has been starting for 5 s"));
  }
  expectToStart();
  expectLeftOut("slow", "it hung the game while starting");
}

TEST_F(Starting, IfAnEssentialPluginCrashesAtTheStartTheModsAreTakenForTheCause) {
  choose("{bard: true}");
  here.write("me/logs/crash.yaml",
             "{version: 1, signal: an abort, plugin: rooms, doing: starting}");
  here.write("me/logs/crash.unseen", "");
  EXPECT_EQ(play().status, 0);
  expectLeftOut("bard", "the game crashed as it started");
}

TEST_F(Starting, AModThatSaysItIsEssentialCanBeSwitchedOffAndMayStop) {
  install("proud", "probe", "essential: true");
  choose("{bard: true, proud: true}");
  window("[{at: 1, to: proud, what: throw}, {at: 3, what: off proud}, {at: 6, what: quit}]");
  EXPECT_EQ(play().status, 0);
  window("[{at: 6, what: quit}]");
  expectToStart();
  EXPECT_FALSE(isOn("proud"));
}

TEST_F(Starting, AModWhoseImageIsCutShortIsLeftOut) {
  install("painter", "");
  const std::string whole = contentsOf(buildFolder() / "plugins/menus/content/images/menus.png");
  ASSERT_FALSE(whole.empty());
  here.write("me/plugins/painter/content/images/menus.png", whole.substr(0, whole.size() / 2));
  choose("{bard: true, painter: true}");
  expectToStart();
  expectLeftOut("painter", "cut short");
}

TEST_F(Starting, AFontThatCannotBeReadIsAMistakeOfItsModBeforeAnyWindowOpens) {
  here.plugin("scribe", "");
  here.write("mods/scribe/content/fonts/terminus-bold.otb", "junk");
  const Outcome outcome = run("check --plugin-dir mods --enable scribe");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, ContainsRegex("scribe/content/fonts/[^\n]*cannot be read as a font"));
}

TEST_F(Starting, MenusThatWereSwitchedOffForGoodComeBack) {
  choose("{bard: true, menus: false, cerberus: false}");
  expectToStart();
  EXPECT_THAT(lastOf("pluginChoice", "menus"), testing::Not(HasSubstr("\"essential\":true")))
      << "the console may still stop it, for one run";
  EXPECT_FALSE(isOn("cerberus"));
}

TEST_F(Starting, AChoiceForAModWithNoCodeSwitchesOnNoLibraryThatTakesItsId) {
  install("lute", "");
  choose("{bard: true, lute: true, gone: true}");
  expectToStart();
  for (const char* id : {"lute", "gone"}) install(id, "hazard", "settings: {marks: opened}");
  EXPECT_EQ(run("check --game game.yaml --user-dir me").status, 0);
  window("[{at: 2, what: off lute}, {at: 4, what: on lute}, {at: 6, what: quit}]");
  expectToStart();
  expectLeftOut("gone", "it had no native code when you switched it on");
  EXPECT_FALSE(hasRun());
  expectToStart();
  EXPECT_TRUE(hasRun());
}

TEST_F(Starting, NorOneThatItComesToRequire) {
  install("engine", "hazard", "settings: {marks: opened}");
  install("lute", "", "requires: {engine: ^1}");
  install("harp", "", "requires: {engine: ^1}");
  choose("{bard: true, lute: true}");
  window("[{at: 2, what: on harp}, {at: 6, what: quit}]");
  expectToStart();
  expectLeftOut("lute", "it requires engine, which is left out");
  EXPECT_THAT(file("trace"), HasSubstr("harp requires engine, which is native code"));
  expectToStart();
  EXPECT_FALSE(hasRun());
}

TEST_F(Starting, AGameWithoutMenusBeginsAtOnceAndGoesOnFromItsSave) {
  window("[{at: 10, what: learn}, {at: 14, what: quit}]");
  EXPECT_EQ(play("--disable menus").status, 0);
  EXPECT_THAT(file("trace"), HasSubstr(R"("roomId":"selection")"));
  window("[{at: 6, what: quit}]");
  play("--disable menus");
  EXPECT_THAT(file("trace"), HasSubstr(R"("tag":"learnt.late")"));
  play("--disable menus --disable saves");
  EXPECT_THAT(file("trace"), HasSubstr(R"("roomId":"selection")"));
}

TEST_F(Starting, IfMenusStopsThePlayerIsToldHowToLeaveAndThatSaves) {
  window("[{at: 1, what: newGame}, {at: 8, what: stop menus}, {at: 10, what: learn},"
         " {at: 12, what: press pause}, {at: 14, what: press pause}, {at: 99, what: abort}]");
  EXPECT_EQ(play().status, 0);
  EXPECT_THAT(file("trace"), HasSubstr("Press Esc twice to save and leave"));
  EXPECT_THAT(saved(), HasSubstr("learnt.late"));
}

TEST_F(Starting, IfSavesStopsThePlayerIsToldAndTheRunIsNoSuccess) {
  window("[{at: 1, what: newGame}, {at: 8, what: stop saves}, {at: 14, what: quit}]");
  EXPECT_EQ(play().status, 1);
  EXPECT_THAT(file("trace"), ContainsRegex("screenText.*no longer being saved"));
  EXPECT_THAT(saved(), HasSubstr("selection"));
}

using Upgrading = Played;

TEST_F(Upgrading, ALibraryOfAnOlderVersionIsLeftOutToBeRebuiltAndItsProgressIsKept) {
  game = "id: test\nextends: default\npluginDirs: [mods]\nplugins:\n  display: false\n"
         "  audio: false\n  menus: false\n"; // with no title screen, play goes on from the save
  window("[{at: 8, to: old, what: count}, {at: 10, what: checkpoint}, {at: 30, what: quit}]");
  install("old", "probe");
  choose("{old: true}");
  ASSERT_EQ(play().status, 0);
  ASSERT_THAT(saved(), ContainsRegex("count\"?: ?1"));

  rebuild(here, "me/plugins/old/libprobe.so", "closed_enums");
  window("[{at: 10, what: learn}, {at: 30, what: quit}]");
  const Outcome outcome = play();
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(file("trace"), ContainsRegex(R"("leftOut":"[^"]*must be rebuilt)"));
  EXPECT_THAT(saved(), AllOf(HasSubstr("learnt.late"), ContainsRegex("count\"?: ?1")));
}

} // namespace
} // namespace kata::test
