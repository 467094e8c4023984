// settings/<plugin>.patch.yaml, as the commands see it.

#include "support/probes.hpp"

namespace kata::test {
namespace {

using testing::ContainsRegex;
using testing::Not;

/// The shipped game, with mods.
class SettingsPatches : public testing::Test {
protected:
  void mod(const std::string& id, const std::string& file, const std::string& text,
           const std::string& more = "requires: [enemies]") {
    here.plugin(id, "", more);
    here.write(fmt::format("mods/{}/content/settings/{}", id, file), text);
    plugins += fmt::format("  {}: true\n", id);
  }
  Outcome run(const std::string& command) const {
    here.write("game.yaml", "extends: default\npluginDirs: [mods]\nplugins:\n" + plugins);
    return here.katabasis(command + " --game game.yaml");
  }

  Scratch here;
  std::string plugins;
};

TEST_F(SettingsPatches, LieOverTheDefaultsAndBeneathTheGameManifest) {
  mod("plague", "enemies.patch.yaml", "rat:\n  health: 77\n  speed: 1.25\n");
  plugins += "  enemies: {rat: {speed: 2.75}}\n";
  const std::string shown = run("show enemies.rat").out;
  EXPECT_THAT(shown, ContainsRegex("health: 77 +# plague: content/settings/enemies.patch.yaml:2"));
  EXPECT_THAT(shown, ContainsRegex("speed: 2.75 +# game: game.yaml:5"));
  EXPECT_THAT(shown, ContainsRegex("radius: [0-9.]+ +# enemies: plugin.yaml"));
  EXPECT_EQ(run("show settings/enemies.patch.yaml").out, run("show enemies").out);
  EXPECT_THAT(run("plugins --settings").out,
              AllOf(HasSubstr("enemies.rat.health = 77"), ContainsRegex("patched by .*plague")));
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
}

TEST_F(SettingsPatches, MergeAListOfEntriesWithIdsAndReplaceAnyOther) {
  here.plugin("base", "",
              "settings: {range: [1, 2], tags: [a], kept: [{id: a}], bow: {pull: 1},\n"
              "           moods: [{id: calm, n: 1}, {id: wild, n: 2}, {id: sad}]}");
  mod("over", "base.patch.yaml",
      "{range: [3, 4], tags: b, kept: [], bow: {remove: true},\n"
      " moods: [{id: wild, n: 5}, {id: sad, remove: true}, {id: grim}]}",
      "requires: [base]");
  EXPECT_THAT(
      run("plugins --settings").out,
      AllOf(HasSubstr("base.range = [3,4]\n"), HasSubstr("base.tags = b\n"),
            HasSubstr("base.kept = []\n"), HasSubstr("base.bow.remove = true\n"),
            HasSubstr(R"(moods = [{"id":"calm","n":1},{"id":"wild","n":5},{"id":"grim"}])")));
}

TEST_F(SettingsPatches, AMistakeIsPlacedInThePatch) {
  mod("typo", "enemies.patch.yaml", "rat:\n  helth: 3\n  speed: fast\n");
  mod("listy", "rooms.patch.yaml", "- start", "requires: [rooms]");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("typo/content/settings/enemies.patch.yaml:2:3: unknown key 'helth'"),
                    HasSubstr("enemies.patch.yaml:3:10: 'speed' must be"),
                    HasSubstr("rooms.patch.yaml:1:1: a patch of settings must be keys")));
}

TEST_F(SettingsPatches, TwoModsThatPatchOneValueClashUnlessOneFollowsTheOther) {
  mod("first", "enemies.patch.yaml", "rat: {health: 5}");
  mod("second", "enemies.patch.yaml", "rat: {health: 6}");
  EXPECT_THAT(run("check").err, HasSubstr("first and second both patch this value"));
  here.plugin("first", "", "requires: [enemies]\noptional: [second]");
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
  EXPECT_THAT(run("show enemies.rat.health").out, testing::StartsWith("5 "));
}

TEST_F(SettingsPatches, APluginThatIsOffOrAbsentIsNoMistakeButASlipInItsNameIs) {
  mod("a", "minimap.patch.yaml", "whatever: 1");
  mod("b", "necropolis.patch.yaml", "whatever: 1");
  mod("c", "enemies2.patch.yaml", "whatever: 1", "optional: [enemies2]");
  plugins += "  minimap: false\n";
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
  mod("d", "enemys.patch.yaml", "rat: {health: 5}");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("enemys.patch.yaml: no plugin 'enemys' is installed"),
                                 HasSubstr("did you mean 'enemies'?")));
}

TEST_F(SettingsPatches, AFileThatIsNoPatchIsNamedOnceWithTheRemedy) {
  mod("whole", "enemies.yaml", "rat: {health: 5}");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "1 error, 0 warnings\n");
  EXPECT_THAT(outcome.err, HasSubstr("rename it to enemies.patch.yaml"));
}

TEST_F(SettingsPatches, ThePatchedPluginMustBeNamedInTheManifest) {
  mod("plague", "enemies.patch.yaml", "rat: {health: 5}", "");
  EXPECT_THAT(run("check").err, AllOf(HasSubstr("enemies has the settings that it patches"),
                                      HasSubstr("requires: {enemies: ^1.")));
}

TEST_F(SettingsPatches, NoneReachesSavesKeysOrTheWordsThatGuardThem) {
  mod("a", "saves.patch.yaml", "slots: 1", "optional: [saves]");
  mod("b", "display.patch.yaml", "keys: {pause: []}\nlighting: {vignette: 0.9}",
      "optional: [display]");
  mod("c", "menus.patch.yaml", "entries: {erase: Keep it, newGame: Descend}\npages: 1",
      "optional: [menus]");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "4 errors, 0 warnings\n");
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("saves.patch.yaml:1:1: content cannot patch saves.slots"),
                    HasSubstr("cannot patch display.keys"), HasSubstr("cannot patch menus.pages,"),
                    HasSubstr("cannot patch menus.entries.erase")));
  EXPECT_THAT(run("plugins --settings").out,
              AllOf(HasSubstr("saves.slots = 3"), HasSubstr(R"(keys.pause = ["Esc"])"),
                    HasSubstr("entries.erase = Erase it"), HasSubstr("entries.newGame = Descend"),
                    HasSubstr("lighting.vignette = 0.9")));
}

TEST_F(SettingsPatches, WhatAManifestCallsPatchableMustBeASetting) {
  mod("a", "a.patch.yaml", "", "settings: {look: {tint: 1}}\npatchable: [look.tint, look.size]");
  EXPECT_THAT(run("check").err,
              AllOf(HasSubstr("plugin.yaml:5:24: there is no setting 'look.size'"),
                    Not(HasSubstr("'look.tint'"))));
}

TEST_F(SettingsPatches, AReplayWarnsIfOneHasChangedSinceTheRecording) {
  mod("plague", "enemies.patch.yaml", "rat: {health: 5}");
  here.write("wait.yaml", "steps: [wait: 0.1]");
  ASSERT_EQ(run("scenario wait.yaml --record run").status, 0);
  EXPECT_THAT(run("replay run").err, Not(HasSubstr("patched")));
  here.write("mods/plague/content/settings/enemies.patch.yaml", "rat: {health: 6}");
  EXPECT_THAT(run("replay run").err, HasSubstr("the settings of enemies are not patched as they"));
}

} // namespace
} // namespace kata::test
