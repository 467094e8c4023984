#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/preferences.hpp>
#include <kata/files.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

#include <sys/resource.h>

namespace kata::preferences {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Preferences : public testing::Test {
protected:
  Preferences() {
    std::string name = fs::temp_directory_path() / "katabasis-preferences-XXXXXX";
    folder = mkdtemp(name.data());
    file = folder / "settings.yaml";
  }
  ~Preferences() override {
    game.reset();
    fs::remove_all(folder);
  }

  void launch() {
    game.emplace(TestSetup{.plugins = {"preferences"}, .userDir = folder, .title = true});
    game->tick();
  }
  void launchWith(std::string_view text) {
    game.reset();
    std::ofstream(file) << text;
    launch();
  }
  void set(Name name, Text value) {
    game->publish(SetPreference{name, value});
    game->tick(2);
  }
  std::string get(Name name) {
    const auto* preference = game->get<Preference>(name);
    return preference ? preference->value.str() : "none";
  }
  std::string bytes(const char* name = "settings.yaml") const {
    return readFile(folder / name).value_or("none");
  }
  std::string noticeInPlay() {
    game->publish(GameStarted{});
    game->tick(2);
    const auto said = game->seen<ShowStatus>();
    return said.empty() ? "none" : said.back().text.str();
  }

  fs::path folder;
  fs::path file;
  std::optional<TestGame> game;
};

TEST_F(Preferences, AreTakenAsTheyWereMeantAndNamedIfTheyMeanNothing) {
  std::ofstream(file) << "preferences:\n  difficulty: Harsh\n  pauseOnFocusLoss: false\n"
                         "  TextSize: LARGE\n  textSpeed: fastt\n  minmap: off\n  gore: off\n";
  game.emplace(TestSetup{.plugins = {"preferences", "combat", "menus", "narrative", "minimap"},
                         .userDir = folder,
                         .title = true});
  game->tick();
  EXPECT_EQ(get("difficulty"), "harsh");
  EXPECT_EQ(get("pauseOnFocusLoss"), "off");
  EXPECT_EQ(get("textSize"), "large");
  EXPECT_THAT(
      game->problems(),
      testing::AllOf(HasSubstr("settings.yaml:5:14: warning: 'fastt' is none of the choices"),
                     HasSubstr("did you mean 'fast'?"), HasSubstr("did you mean 'minimap'?"),
                     testing::Not(HasSubstr("gore"))));
  EXPECT_THAT(noticeInPlay(), HasSubstr("'fastt' for Text speed"));
}

TEST_F(Preferences, AChoiceLastsUntilItIsForgotten) {
  launch();
  EXPECT_EQ(bytes(), "none");
  set("textSize", "large");
  EXPECT_EQ(get("textSize"), "large");
  EXPECT_THAT(bytes(), HasSubstr("version: 1\npreferences:\n  textSize: large\n"));
  launch();
  EXPECT_EQ(get("textSize"), "large");
  set("textSize", "");
  EXPECT_EQ(get("textSize"), "none");
  launch();
  EXPECT_EQ(get("textSize"), "none");
  EXPECT_EQ(game->problems(), "");
  EXPECT_EQ(noticeInPlay(), "none");
}

TEST_F(Preferences, AnyTextComesBackAsItWasSet) {
  const std::vector<std::string> awkward{"null", "~",    "a: b", "# c",  " d ",  "e\nf",
                                         "\"g'", "1.10", "010",  "{}",   "é😀",  "\\",
                                         "-",    "*h",   "\t",   "\x01", "true", "version"};
  launch();
  for (const std::string& text : awkward) set(text, text);
  launch();
  for (const std::string& text : awkward) EXPECT_EQ(get(text), text);
  EXPECT_EQ(game->problems(), "");
}

TEST_F(Preferences, AFileOfVersion1StillLoads) {
  launchWith(readFile(FIXTURES "/settings-1.yaml").value());
  EXPECT_EQ(get("textSize"), "large");
  EXPECT_EQ(get("keys.dash"), "LShift, Space");
  EXPECT_EQ(get("musicVolume"), "0.5");
  EXPECT_EQ(game->problems(), "");
}

TEST_F(Preferences, ThePlayersCommentsAreKept) {
  launchWith("preferences:\n  # for the small screen\n  textSize: large # or so\n");
  set("hat", "tall");
  set("hat", "short");
  game.reset();
  EXPECT_THAT(bytes(), testing::EndsWith("  hat: short\n  # for the small screen\n"
                                         "  textSize: large  # or so\n"));
}

TEST_F(Preferences, WhatItDoesNotKnowIsKept) {
  launchWith("mods: {a: [1, two]}\npreferences:\n  hat: tall\n  odd: [x]\n");
  EXPECT_THAT(game->problems(), HasSubstr(file.string() + ":1:1: warning: the key 'mods'"));
  set("textSize", "large");
  launch();
  EXPECT_EQ(get("hat"), "tall");
  EXPECT_THAT(bytes(), HasSubstr("mods: {\"a\":[1,\"two\"]}"));
  EXPECT_THAT(bytes(), HasSubstr("  odd: [\"x\"]"));
}

TEST_F(Preferences, ABrokenFileIsReportedAndCopiedBeforeItIsReplaced) {
  const std::string broken = "version: 1\npreferences:\n  hat: \"tall\n";
  launchWith(broken);
  EXPECT_THAT(game->problems(), testing::StartsWith(file.string() + ":3:8: warning: the quote"));
  EXPECT_THAT(noticeInPlay(), HasSubstr("mistake"));
  launch();
  EXPECT_EQ(bytes(), broken);
  set("textSize", "large");
  EXPECT_THAT(bytes(), HasSubstr("textSize: large"));

  launchWith("version: one\npreferences: 3\n");
  EXPECT_THAT(game->problems(), HasSubstr(file.string() + ":1:10:"));
  EXPECT_THAT(game->problems(), HasSubstr(file.string() + ":2:14:"));
  set("textSize", "large");
  EXPECT_EQ(bytes("settings.broken1.yaml"), broken);
  EXPECT_EQ(bytes("settings.broken2.yaml"), "version: one\npreferences: 3\n");
}

TEST_F(Preferences, ANewerFileIsLeftUntouchedAndChangesStillApply) {
  const std::string newer = "version: 2\npreferences: {textSize: vast}\n";
  launchWith(newer);
  EXPECT_EQ(get("textSize"), "none");
  set("textSize", "large");
  EXPECT_EQ(get("textSize"), "large");
  EXPECT_THAT(noticeInPlay(), HasSubstr("newer"));
  game.reset();
  EXPECT_EQ(bytes(), newer);
}

TEST_F(Preferences, AnEditMadeWhileTheGameRunsIsNotUndone) {
  launchWith("preferences: {hat: tall}");
  std::ofstream(file) << "preferences: {hat: flat}";
  set("textSize", "large");
  launch();
  EXPECT_EQ(get("hat"), "flat");
  EXPECT_EQ(get("textSize"), "large");
}

TEST_F(Preferences, QuickChangesReachTheDiskTogether) {
  launch();
  for (const char* volume : {"1", "2", "3"}) set("volume", volume);
  EXPECT_THAT(bytes(), HasSubstr("volume: 1"));
  game->wait(1);
  EXPECT_THAT(bytes(), HasSubstr("volume: 3"));
}

TEST_F(Preferences, ALinkedFileStaysLinked) {
  std::ofstream(folder / "elsewhere.yaml") << "version: 1\n";
  fs::create_symlink("elsewhere.yaml", file);
  launch();
  set("hat", "tall");
  EXPECT_THAT(bytes("elsewhere.yaml"), HasSubstr("hat: tall"));
}

TEST_F(Preferences, AFullDiskIsReportedAndTheChangeIsStoredLater) {
  launchWith("preferences: {hat: tall}");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit tiny{10, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  set("hat", "flat");
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(bytes(), "preferences: {hat: tall}");
  EXPECT_THAT(noticeInPlay(), HasSubstr("could not be stored"));
  launch();
  EXPECT_EQ(get("hat"), "flat");
}

TEST_F(Preferences, AFileThatCannotBeReadDoesNotStopTheGame) {
  fs::create_directory(file);
  launch();
  set("hat", "tall");
  EXPECT_EQ(get("hat"), "tall");
  EXPECT_THAT(game->problems(), HasSubstr("cannot be read"));
}

TEST_F(Preferences, WithNoFolderChoicesLastForTheRun) {
  game.emplace(TestSetup{.plugins = {"preferences"}});
  set("hat", "tall");
  EXPECT_EQ(get("hat"), "tall");
  EXPECT_FALSE(fs::exists("settings.yaml"));
}

} // namespace
} // namespace kata::preferences
