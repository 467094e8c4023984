// Mods as players leave them: each loads, or is named with the remedy.

#include "support/probes.hpp"

#include "mods/plugin_choices.hpp"

#include <kata/events/plugins.hpp>

#include <sstream>

namespace kata::test {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;

const std::string bardManifest = "id: bard\nversion: 1.0.0\nrequires: [rooms]\n";

class ModShapes : public testing::Test {
protected:
  ModShapes() { here.write("plugins.yaml", "games: {default: {bard: true}}"); }

  Outcome run(const std::string& command) const {
    return here.katabasis(command + " --user-dir .");
  }
  /// What the Plugins screen is told of a row.
  std::string onScreen(Name row) const {
    std::ostringstream terminal;
    tool::Session session(terminal);
    tool::Setup setup{.home = buildFolder(), .userPlugins = here.path / "plugins"};
    const tool::ChoicesFile file(here.path, setup.game, session);
    setup.chosen = file.chosen();
    session.load(setup);
    const tool::PluginChoices choices(session, file);
    session.driver().bus.reads<PluginChoice>();
    session.start(tool::Session::Opening::NOTHING);
    session.kernel().tick();
    const auto* choice = session.driver().bus.get<PluginChoice>(row);
    return choice ? choice->leftOut.str() + choice->note.str() : "no such row";
  }
  void expectNamed(Name row, const std::string& remedy) const {
    EXPECT_THAT(run("check").err, HasSubstr(remedy));
    EXPECT_THAT(onScreen(row), HasSubstr(remedy));
  }
  void expectRuns() const {
    EXPECT_THAT(run("plugins").out, ContainsRegex("[0-9]  bard "));
    EXPECT_THAT(run("show rooms/selection.yaml").out, HasSubstr("title: Tavern"));
  }
  void writeMod(const std::string& folder, const std::string& file = "plugin.yaml") const {
    here.write(folder + "/" + file, bardManifest);
    here.write(folder + "/content/rooms/selection.patch.yaml", "title: Tavern");
  }

  Scratch here;
};

TEST_F(ModShapes, OneThatLiesTooDeepOrShoutsItsManifestRuns) {
  writeMod("plugins/bard-main/mods/bard", "Plugin.YAML");
  here.write("plugins/__MACOSX/bard/plugin.yaml", "litter");
  here.write("plugins/bard-main.zip", "");
  expectRuns();
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
}

TEST_F(ModShapes, AnUpdateThatIsUnpackedInsideTheOldOneRuns) {
  here.write("plugins/bard/plugin.yaml", "id: bard\nversion: 0.9.0\n");
  writeMod("plugins/bard/bard");
  expectRuns();
}

TEST_F(ModShapes, AChoiceThatIsMisspeltOrUnderNoGameIsNamed) {
  here.write("plugins.yaml", "games: {default: {Traps: false, gone: true}, Default: {hud: false}}");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "0 errors, 2 warnings\n");
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("did you mean 'traps'?"), HasSubstr("'Default' is no game")));
}

TEST_F(ModShapes, AStrayManifestHidesNothingAndIsNamed) {
  writeMod("plugins/bard");
  here.write("plugins/plugin.yaml", "id: loose\nversion: 1.0.0\n");
  expectRuns();
  expectNamed("plugin.yaml", "give it a folder of its own");
}

TEST_F(ModShapes, OneThatIsPackedOrMisnamedIsNamed) {
  here.write("plugins/smith-1.0.ZIP", "");
  expectNamed("smith-1.0.ZIP", "unpack it here");
  writeMod("plugins/bard", "plugin.yaml.txt");
  expectNamed("bard", "rename that to plugin.yaml");
  here.write("plugins/bare/content/rooms/a.yaml", "");
  expectNamed("bare", "write one with an `id` and a `version`");
  writeMod("plugins/a/b/c/d/e/smith");
  expectNamed("a", "move 'b/c/d/e/smith' up here");
  writeMod("mods/bard");
  expectNamed("mods", "move them to 'plugins'");
  EXPECT_THAT(run("check --plugin-dir mods").err, testing::Not(HasSubstr("move them")));
}

TEST_F(ModShapes, OneThatAModManagerHasLinkedRuns) {
  writeMod("staging/bard");
  const fs::path real = here.path / "staging/bard";
  const fs::path mod = here.path / "plugins/bard";
  fs::create_directories(mod / "content/rooms");
  for (const char* file : {"plugin.yaml", "content/rooms/selection.patch.yaml"})
    fs::create_symlink(real / file, mod / file);
  expectRuns();
  fs::remove_all(mod / "content/rooms");
  fs::create_directory_symlink(real / "content/rooms", mod / "content/rooms");
  fs::create_directory_symlink(real / "content", real / "content/rooms/loop");
  expectRuns();
  fs::create_symlink(here.path / "plugins.yaml", mod / "content/secret.yaml");
  EXPECT_THAT(run("check").err, HasSubstr("secret.yaml: this link leads out of its content"));
  fs::create_symlink(here.path / "gone", here.path / "plugins/smith");
  expectNamed("smith", "deploy the mod again");
}

TEST_F(ModShapes, ContentThatNothingReadsIsNamed) {
  for (const auto& [file, remedy] :
       {std::pair("content/configs/npcs.yaml",
                  "move it to one of: bestiary, creatures, cutscenes, deals, decor"),
        std::pair("content/Rooms/hall.yaml", "did you mean the folder 'rooms'?"),
        std::pair("content/hall.yaml", "switch on the plugin that does"),
        std::pair("content/rooms/hall.yaml.txt", "end its name with .yaml"),
        std::pair("Contents/rooms/hall.yaml", "rename it to content"),
        std::pair("content/rooms/hall", "end its name with .yaml"),
        std::pair("content/rooms/selection.yaml.patch", "end its name with .patch.yaml"),
        std::pair("content/content/rooms/hall.yaml", "in the inner one up"),
        std::pair("content.zip", "unpack it here"),
        std::pair("content\\rooms\\hall.yaml", "a program that makes its folders"),
        std::pair("items.yaml", "move it to content/items/"),
        std::pair("plugin.yml", "keep one of the two"),
        std::pair("rooms/hall.yaml", "move it to content/rooms"),
        std::pair("content/images/Items/icons.png",
                  "call it 'images/items/icons.png' to replace")}) {
    fs::remove_all(here.path / "plugins");
    writeMod("plugins/bard");
    here.write(std::string("plugins/bard/") + file, "");
    expectNamed("bard", remedy);
  }
}

TEST_F(ModShapes, ContentForAnOptionalPluginThatIsOffIsNoMistake) {
  writeMod("plugins/bard");
  here.write("plugins/bard/plugin.yaml", bardManifest + "optional: [magic]");
  here.write("plugins/bard/content/spells/songs.yaml", "spells: []");
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
}

TEST_F(ModShapes, ALineThatMeansNothingVoidsNoChoiceAndIsKept) {
  writeMod("plugins/bard");
  here.write(
      "plugins.yaml",
      "theme: dark\ngames:\n  hud: false\n  default:\n    minimap: maybe\n    bard: Content\n");
  expectRuns();
  EXPECT_THAT(run("plugins").err,
              AllOf(HasSubstr("plugins.yaml:1:1: warning: the key 'theme'"),
                    HasSubstr("plugins.yaml:3:"), HasSubstr("plugins.yaml:5:")));
  std::ostringstream terminal;
  tool::Session session(terminal);
  tool::ChoicesFile(here.path, {}, session).change({{"traps", tool::Chosen::OFF}})();
  EXPECT_EQ(contentsOf(here.path / "plugins.yaml"), R"(version: 2
games:
  "default":
    "bard": content
    "traps": false
    "minimap": "maybe"
  "hud": false
"theme": "dark"
)");
}

} // namespace
} // namespace kata::test
