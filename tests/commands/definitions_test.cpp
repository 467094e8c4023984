// What plugins define and mention. The engine knows nothing of `spells`.

#include "support/probes.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>

#include <nlohmann/json.hpp>

namespace kata::test {
namespace {

using testing::ContainsRegex;
using testing::Not;

class Spells : public testing::Test {
protected:
  Spells() {
    here.plugin("magic", "spells", "requires: {items: ^1.0}");
    here.write("mods/magic/content/spells/basic.yaml",
               "spells:\n"
               "  - {id: frost, words: Be still., counter: flame}\n"
               "  - {id: flame, words: Burn., reagents: [gold]}\n");
  }

  /// A mod with no code, and one file.
  void mod(const std::string& id, const std::string& manifest, const std::string& file,
           const std::string& text) {
    here.plugin(id, "", manifest);
    here.write(fmt::format("mods/{}/content/{}", id, file), text);
    enabled += " --enable " + id;
  }
  Outcome run(const std::string& command) const {
    return here.katabasis(command + " --plugin-dir mods" + enabled);
  }

  Scratch here;
  std::string enabled = " --enable magic";
};

TEST_F(Spells, AreListedWithWhoWroteEachAndWhere) {
  mod("extra", "requires: [magic]", "spells/more.yaml", "\nspells: [{id: bolt}]");
  const Outcome outcome = run("list spells --json");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(nlohmann::json::parse(outcome.out), nlohmann::json::parse(R"([
    {"id": "bolt", "plugin": "extra", "file": "mods/extra/content/spells/more.yaml", "line": 2,
     "category": "spells"},
    {"id": "flame", "plugin": "magic", "file": "mods/magic/content/spells/basic.yaml", "line": 3,
     "category": "spells"},
    {"id": "frost", "plugin": "magic", "file": "mods/magic/content/spells/basic.yaml", "line": 2,
     "category": "spells"}])"));
  EXPECT_THAT(run("list").out, ContainsRegex("spells:\n  bolt   extra  mods/extra/[^\n]*:2\n"));
}

TEST_F(Spells, StandBesideTheShippedCategoriesAndASlipGetsTheNearest) {
  for (const auto& [category, line] : std::map<std::string, std::string>{
           {"rooms", "kennels1 +campaign +[^\n]*/rooms/kennels1.yaml:[1-9]"},
           {"items", "healthPotion +items +[^\n]*/items/supplies.yaml:[1-9]"},
           {"kinds", "rat +enemies +[^\n]*/enemies/plugin.yaml:[1-9]"},
           {"effects", "burn +combat +[^\n]*/effects/common.yaml:[1-9]"},
           {"weapons", "bow +player +[^\n]*/player/plugin.yaml:[1-9]"}})
    EXPECT_THAT(run("list " + category).out, ContainsRegex(line));
  EXPECT_THAT(run("list kinds --disable enemies").out, Not(HasSubstr(" rat ")));
  const Outcome slip = run("list spels");
  EXPECT_EQ(slip.status, 1);
  EXPECT_THAT(slip.err, HasSubstr("category 'spels'\n  did you mean 'spells'?"));
}

TEST_F(Spells, AWrongNameIsReportedWithItsLineAndTheNearestWhoeverReadsTheFile) {
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
  mod("extra", "requires: [magic, rooms]", "spells/more.yaml",
      "spells:\n  - id: bolt\n    counter: frots\n    reagents: [gold, helthPotion]\n");
  here.write("mods/extra/content/rooms/selection.patch.yaml",
             "onEnter:\n  - castSpell: {spellId: bolt}\n  - castSpell: {spellId: flam}\n"
             "  - castSpell\n");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "4 errors, 0 warnings\n") << outcome.err;
  for (const char* message :
       {"more.yaml:3:14: there is no spell 'frots'\n  did you mean 'frost'?",
        "more.yaml:4:22: there is no item 'helthPotion'\n  did you mean 'healthPotion'?",
        "patch.yaml:3:26: there is no spell 'flam'\n  did you mean 'flame'?",
        "patch.yaml:4:5: 'castSpell' names no spell"})
    EXPECT_THAT(outcome.err, HasSubstr(message));
}

TEST_F(Spells, SoIsOneThatATriggerWaitsFor) {
  mod("extra", "requires: [magic, facts]", "triggers/extra.yaml",
      "triggers: [{id: a, on: {castSpell: {spellId: flam}}, set: extra.cast}]\n");
  EXPECT_THAT(run("check").err, HasSubstr("extra.yaml:1:46: warning: there is no spell 'flam'"));
}

TEST_F(Spells, NoNumberOfWarningsHidesTheFirstError) {
  std::string spells = "spells:\n";
  for (int i = 0; i < 510; ++i) spells += fmt::format("  - {{id: ward{}}}\n", i);
  for (const std::string id : {"one", "two"})
    mod(id, "requires: [magic]", "spells/" + id + ".yaml", spells);
  here.write("mods/two/content/spells/z.yaml", "spells: [{id: bolt, counter: frots}]");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "1 error, 510 warnings\n");
  EXPECT_THAT(outcome.err, HasSubstr("there is no spell 'frots'"));
}

TEST_F(Spells, AFileThatCannotBeReadMakesNoNameWrong) {
  mod("extra", "requires: [magic]", "spells/torn.yaml", "spells: [{id: bolt\n");
  here.write("mods/extra/content/spells/more.yaml", "spells: [{id: ward, counter: bolt}]");
  EXPECT_EQ(run("check").out, "1 error, 0 warnings\n");
}

TEST_F(Spells, ALaterLayersDefinitionReplacesAnEarlierOneWhateverTheirFilesAreCalled) {
  here.write("mods/magic/content/spells/worn.yaml", "spells: [{id: ward, counter: forgotten}]");
  mod("wards", "requires: [magic]", "spells/a.yaml", "spells: [{id: ward, words: Stay back.}]");
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");

  TestSetup setup = here.testSetup();
  setup.room = "{layout: '.', onEnter: {castSpell: {spellId: ward}}}";
  setup.plugins.emplace_back("rooms");
  TestGame game(setup);
  ASSERT_EQ(game.seen<ShowStatus>().size(), 1U) << game.problems();
  EXPECT_EQ(game.seen<ShowStatus>()[0].text.view(), "Stay back.");
}

TEST_F(Spells, TwoStrangersWithOneIdGetAWarningAndOneLayerAnError) {
  for (const std::string id : {"one", "two"})
    mod(id, "requires: [magic]", "spells/" + id + ".yaml", "spells: [{id: ward}]");
  Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "0 errors, 1 warning\n");
  EXPECT_THAT(outcome.err,
              HasSubstr("two.yaml:1:15: warning: one and two both define the spell "
                        "'ward', and only that of two is used; the other is at mods/"));
  here.write("mods/two/content/spells/under.yaml", "spells: [{id: ward}]");
  EXPECT_THAT(run("check").err, HasSubstr("under.yaml:1:15: the spell 'ward' is already defined"));
}

TEST_F(Spells, AReloadIsJudgedAgainstWhatTheOthersHaveSaidAndCanBeRefused) {
  here.plugin("hall", "", "requires: [rooms, traps, npcs]");
  const auto furnish = [&](const std::string& more) {
    here.write("mods/hall/content/rooms/hall.yaml", "layout: '....'\n" + more);
  };
  furnish("");
  TestGame game(here.testSetup());
  furnish("npcSpawns: [{npcId: merchnt, x: 1, y: 0}]\n"
          "fixtures: [{kind: spikes, x: 2, y: 0, with: {phaze: 1}}]\n");
  EXPECT_THROW(game.reload("rooms"), std::runtime_error);
  EXPECT_THAT(game.problems(), AllOf(HasSubstr("hall.yaml:2:21: there is no NPC 'merchnt'"),
                                     HasSubstr("hall.yaml:3:46: unknown key 'phaze'")));
  furnish("npcSpawns: [{npcId: merchant, x: 1, y: 0}]\n");
  EXPECT_NO_THROW(game.reload("rooms"));
}

TEST_F(Spells, AManifestCannotVouchForDecorThatNoFileDefines) {
  mod("liar", "requires: [rooms]\nprovides: {props: [throne2]}", "rooms/selection.patch.yaml",
      "props: [{prop: throne2, x: 16, y: 20}]");
  EXPECT_THAT(run("check").err, HasSubstr("there is no prop 'throne2'"));
}

TEST_F(Spells, AreTheExampleInTheManual) {
  EXPECT_THAT(contentsOf(sourceFolder() / "docs/modding/definitions.md"),
              HasSubstr(contentsOf(sourceFolder() / "tests/fixtures/spells.cpp")));
}

using Undeclared = Spells;

TEST_F(Undeclared, APatchThatSpawnsARatGetsTheLineToAddWhichThenSatisfiesCheck) {
  const std::string patch = "enemySpawns: [{kind: rat, x: 16, y: 8}]";
  mod("bare", "", "rooms/selection.patch.yaml", patch);
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "0 errors, 1 warning\n");
  EXPECT_THAT(outcome.err,
              HasSubstr("patch.yaml:1:22: warning: bare uses plugins that its manifest "
                        "does not name: enemies has the kind 'rat'; rooms reads "));
  const std::size_t from = outcome.err.find("`requires") + 1;
  const std::string line = outcome.err.substr(from, outcome.err.find('`', from) - from);
  EXPECT_THAT(line,
              testing::MatchesRegex(R"(requires: \{enemies: \^1\.[0-9], rooms: \^1\.[0-9]\})"));
  for (const std::string& manifest : {line, std::string("optional: [enemies]")}) {
    here.plugin("bare", "", manifest);
    EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n") << manifest;
  }
}

TEST_F(Undeclared, CountsAnInventedCategoryAnEventAFactArtAndAnothersFile) {
  mod("grimoire", "requires: [magic]", "spells/more.yaml", "spells: [{id: bolt}]");
  const std::map<std::string, std::pair<std::string, std::string>> uses{
      {"grimoire has the spell 'bolt'",
       {"rooms/selection.patch.yaml", "onEnter: {castSpell: {spellId: bolt}}"}},
      {"magic knows the event 'castSpell'",
       {"rooms/selection.patch.yaml", "onEnter: {castSpell: {spellId: bolt}}"}},
      {"cerberus has the fact 'defeated.cerberus'",
       {"rooms/selection.patch.yaml",
        "props: [{prop: bones, x: 16, y: 20, when: defeated.cerberus}]"}},
      {"enemies has images/rat.atlas",
       {"decor/pets.yaml", "props: [{id: pet, image: images/rat.atlas, animation: idle}]"}},
      {"grimoire has spells/more.yaml",
       {"spells/more.patch.yaml", "spells: [{id: bolt, words: Hm}]"}}};
  enabled += " --enable user";
  here.plugin("user", "", "requires: {rooms: '>=1.0'}");
  for (const auto& [reason, file] : uses) {
    const auto written = here.write("mods/user/content/" + file.first, file.second);
    EXPECT_THAT(run("check").err,
                AllOf(HasSubstr(reason), HasSubstr(R"(requires: {rooms: ">=1.0", )")));
    std::filesystem::remove(written);
  }
}

TEST_F(Undeclared, AStrangersReplacementOfWhatIsUsedIsNoDependency) {
  mod("remake", "requires: [magic]", "spells/remade.yaml", "spells: [{id: frost}]");
  mod("user", "requires: [magic]", "spells/mine.yaml", "spells: [{id: thaw, counter: frost}]");
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
}

} // namespace
} // namespace kata::test
