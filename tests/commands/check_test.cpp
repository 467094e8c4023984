#include "support/probes.hpp"

#include <nlohmann/json.hpp>

namespace kata::test {
namespace {

using testing::Not;

/// The shipped game with `mods/` and the content folder `mine/`.
class Check : public testing::Test {
protected:
  Outcome check(const std::string& plugins = "", const std::string& options = "") {
    std::filesystem::create_directory(here.path / "mine");
    here.write("game.yaml",
               "extends: default\npluginDirs: [mods]\ncontent: [mine]\nplugins:\n" + plugins);
    return here.katabasis("check --game game.yaml " + options);
  }
  void onEntering(const std::string& events) {
    here.write("mine/rooms/selection.patch.yaml", "onEnter:\n" + events);
  }

  Scratch here;
};

void expectAll(const std::string& text, std::initializer_list<const char*> parts) {
  for (const char* part : parts) EXPECT_THAT(text, HasSubstr(part));
}

TEST_F(Check, AnActionMayBeWrittenInFullAndItsMistakesArePlaced) {
  here.plugin("bard", "",
              "provides:\n  actions: [hum, {id: sing, label: Sing, key: v, button: LS}]");
  EXPECT_EQ(check("  bard: true\n").out, "0 errors, 0 warnings\n");
  expectAll(here.katabasis("list actions --game game.yaml").out, {"hum ", "sing "});
  here.plugin("bard", "", "provides:\n  actions:\n    - {id: sing, key: Spcae, button: Strat}");
  expectAll(check("  bard: true\n").err,
            {"bard/plugin.yaml:6:23: there is no key called 'Spcae'", "did you mean 'Start'?"});
  here.plugin("bard", "", "provides: {actions: [{id: sing, lable: Sing}, {key: V}]}");
  expectAll(check("  bard: true\n").err, {"did you mean 'label'?", "'id' is missing"});
}

TEST_F(Check, AMenuEntryInContentMustNameAMenu) {
  onEntering("  - menuEntry: {tag: rest, menu: puase, label: Rest}\n");
  expectAll(check().err, {"selection.patch.yaml:2:34: the menuEntry 'rest' cannot be added",
                          "did you mean 'pause'?"});
}

TEST_F(Check, LetsNoMistakeHideAnother) {
  here.write("mods/torn/plugin.yaml", "id: torn\nversion: [1");
  here.plugin("sloppy", "", "esential: true");
  here.write("mods/sloppy/content/rooms/pit.yaml", "layout: '..'\ntitel: Pit\n");
  here.write("mods/absent/plugin.yaml", "id: absent\nversion: 1\nlibrary: absent\n");
  here.write("mods/sloppy/content/rooms/selection.patch.yaml", "exits: [{id: a\n");
  here.write("mine/rooms/selection.patch.yaml", "npcSpawns: [{npcId: merchnat, x: 16, y: 20}]");
  here.write("mine/dialogues/torn.yaml", "lines: \"open\n");
  here.write("mine/npcs/torn.yaml", "npcs: [{id: a, nmae: A}]\n");
  const Outcome outcome = check("  sloppy: true\n  absent: true\n  torn: true\n"
                                "  player: {health: lots}\n  enemies: {rat: {radius: -1}}\n"
                                "  nobody: true\n");
  EXPECT_EQ(outcome.status, 1);
  expectAll(outcome.err,
            {"mods/torn/plugin.yaml:2:", "game.yaml:7 enables torn, whose manifest has mistakes",
             "did you mean 'essential'?", "pit.yaml:2:1: unknown key 'titel'",
             "libabsent.so, does not exist", "sloppy/content/rooms/selection.patch.yaml:2:",
             "did you mean 'merchant'?", "torn.yaml:1:8: the quote that opens here",
             "unknown key 'nmae'", "game.yaml:8:20: 'health' must be a finite number",
             "game.yaml:9:27: 'radius' must be", "no plugin 'nobody' is installed"});
  EXPECT_THAT(outcome.err,
              AllOf(Not(HasSubstr("no plugin 'sloppy'")), Not(HasSubstr("no plugin 'torn'"))));
}

TEST_F(Check, FindsEachDanglingReferenceOnce) {
  onEntering("  - enterRoom: {roomId: kenels1}\n"
             "  - startDialogue: {dialogueId: hecat}\n"
             "  - startCutscene: {cutsceneId: endign}\n"
             "  - giveItem: {itemId: helthPotion}\n"
             "  - spawnNpc: {npcId: merchnt}\n"
             "  - spawnEntity: {entity: $new, kind: ratt}\n"
             "  - playSound: {sound: sounds/items/coinn.wav}\n");
  const Outcome outcome = check("  items: {sounds: {buy: sounds/items/by.wav}}\n");
  expectAll(outcome.err, {"'kennels1'?", "'hecate'?", "'ending'?", "'healthPotion'?", "'merchant'?",
                          "'rat'?", "'sounds/items/coin.wav'?", "'sounds/items/buy.wav'?"});
  EXPECT_EQ(outcome.out, "8 errors, 0 warnings\n") << outcome.err;
}

TEST_F(Check, FindsAWrongEntryAMissingIdAndOneNameThatIsWrongTwice) {
  onEntering("  - enterRoom: {roomId: kennels1, entry: sout}\n"
             "  - startDialogue: {dialogueId: boss}\n"
             "  - startCutscene: {cutsceneId: boss}\n"
             "  - giveItem\n");
  const Outcome outcome = check();
  expectAll(outcome.err, {"no entry point 'sout'\n  did you mean 'south'?", "no dialogue 'boss'",
                          "no cutscene 'boss'", "'giveItem' names no item"});
  EXPECT_EQ(outcome.out, "4 errors, 0 warnings\n") << outcome.err;
}

TEST_F(Check, DoesNotBuryAnErrorInWhatFollowsFromIt) {
  EXPECT_THAT(check("  combat: false\n").err, Not(HasSubstr("which no plugin that is on serves")));
  here.write("mine/npcs/hub.yaml", "npcs:\n\t- id: a\n");
  EXPECT_THAT(check().err, Not(HasSubstr("nothing sets the fact")));
}

TEST_F(Check, SaysHowToStartAGameThatHasNoRooms) {
  EXPECT_THAT(check("campaign: false\n").err, HasSubstr("`rooms: {start: ID}`"));
}

TEST_F(Check, OnlyWarnsOfMusicThatWentWithTheCampaign) {
  here.write("mine/rooms/selection.yaml", "layout: .");
  const Outcome outcome = check("campaign: false\n");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr(".ogg' is part of the campaign, which is off"));
}

TEST_F(Check, WarnsOfAGameFileThatIsEmpty) {
  here.write("empty.yaml", "# to do\n");
  EXPECT_THAT(here.katabasis("check --game empty.yaml").err, HasSubstr("this game file is empty"));
}

TEST_F(Check, WarnsOfAFactThatNothingSets) {
  here.write("mine/rooms/selection.patch.yaml",
             "onEnter: {setFact: {name: rang.bell}}\nprops:\n"
             "  - {prop: bones, x: 16, y: 20, when: [rang.bell, not rang.bel]}\n");
  const Outcome outcome = check();
  EXPECT_THAT(outcome.err, HasSubstr("patch.yaml:3:51: warning: nothing sets the fact 'rang.bel'\n"
                                     "  did you mean 'rang.bell'?"));
  EXPECT_EQ(outcome.out, "0 errors, 1 warning\n");
}

TEST_F(Check, WarnsOfRequestsThatNoPluginServes) {
  onEntering("  - startDialogue: {dialogueId: hecate}\n");
  const Outcome outcome = check("  narrative: false\n");
  EXPECT_EQ(outcome.status, 0);
  expectAll(outcome.err, {"patch.yaml:2:5: warning: no plugin that is on serves 'startDialogue'",
                          "npcs asks for 'startCutscene', which no plugin that is on serves"});
}

TEST_F(Check, WarnsOfAConditionOnAnItemThatIsNotThere) {
  onEntering("  - showStatus: {text: Hello}\ntriggers: [{when: has.lyer, publish: checkpoint}]\n");
  expectAll(check("").err, {"patch.yaml:3:", "there is no item 'lyer'", "did you mean 'lyre'?"});
}

TEST_F(Check, WarnsOfTwoPluginsThatOverlapUnlessOneFollowsTheOther) {
  for (const std::string id : {"one", "two"}) {
    here.plugin(id, "", "requires: [rooms]");
    here.write("mods/" + id + "/content/rooms/selection.patch.yaml", "title: " + id);
    here.write("mods/" + id + "/content/notes.txt", id);
  }
  Outcome outcome = check("  one: true\n  two: true\n");
  expectAll(outcome.err, {"one and two both have 'notes.txt', and only that of two is used",
                          "two/content/rooms/selection.patch.yaml:1:8: warning: one and two both "
                          "patch this value, and that of two is used; the other is at mods/one/"});
  EXPECT_EQ(outcome.out, "0 errors, 2 warnings\n");

  here.plugin("one", "", "requires: [rooms]\noptional: [two]");
  EXPECT_EQ(check("  one: true\n  two: true\n").out, "0 errors, 0 warnings\n");
  outcome = here.katabasis("show rooms/selection.yaml --game game.yaml");
  EXPECT_THAT(outcome.out, HasSubstr("title: one"));
}

TEST_F(Check, WarnsOfFilesThatWillNeverBeRead) {
  here.plugin("mod", "");
  for (const char* file : {"mine/room/a.yaml", "mine/rooms/b.yaml.txt", "mods/mod/npcs/c.yaml",
                           "mine/rooms/backup.yaml~", "mine/rooms/README.txt"})
    here.write(file, "layout: .");
  const Outcome outcome = check("  mod: true\n");
  expectAll(outcome.err, {"a.yaml: warning: no plugin reads this file, or any other in 'room/'\n  "
                          "did you mean the folder",
                          "b.yaml.txt: warning: no plugin reads this file\n  end its name with",
                          "mod/npcs: warning: this folder is not read"});
  EXPECT_EQ(outcome.out, "0 errors, 3 warnings\n");
}

TEST_F(Check, DoesNotBlameTheFoldersOfAPluginThatCouldNotLoad) {
  here.write("mods/absent/plugin.yaml", "id: absent\nversion: 1\nlibrary: absent\n");
  here.write("mods/absent/content/rites/vigil.yaml", "candles: 3\n");
  EXPECT_EQ(check("  absent: true\n").out, "1 error, 0 warnings\n");
}

TEST_F(Check, PrintsJsonWithThePlaceOfEachProblem) {
  here.write("mine/rooms/a.yaml", "a: 1\na: 2\n");
  here.write("mine/images/b.atlas", "b.png\nframe\nbounds: x\n");
  const Outcome outcome = check("  npcs: {marker: {image: images/b.atlas}}\n", "--json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "");
  const auto verdict = nlohmann::json::parse(outcome.out);
  std::vector<std::string> lines;
  for (const auto& problem : verdict["problems"])
    lines.push_back(fmt::format("{} {} {} {}", problem["severity"].dump(), problem["file"].dump(),
                                problem["line"].dump(), problem["remedy"].dump()));
  EXPECT_THAT(lines, testing::Contains(R"("error" "mine/rooms/a.yaml" 2 "keep one of the two")"));
  EXPECT_THAT(lines, testing::Contains(HasSubstr(R"("error" "mine/images/b.atlas" 3 )")));
  EXPECT_GE(verdict["errors"], 2);
}

class UserPlugins : public testing::Test {
protected:
  UserPlugins() {
    here.write(folder + "good/plugin.yaml", "id: good\nversion: 1.10\n");
    here.write(folder + "bad/plugin.yaml", "id: bad\nversion: 1\nrequirs: [good]\n");
    here.write("s.yaml", "steps: [wait: 0]");
  }

  const std::string folder = ".local/share/katabasis/plugins/";
  Scratch here;
};

TEST_F(UserPlugins, AreFoundAndStayOffUntilEnabled) {
  using testing::ContainsRegex;
  const Outcome outcome = here.katabasis("plugins");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, AllOf(ContainsRegex("off  good +1.10 +nothing enables or requires it"),
                                 ContainsRegex("off  bad +1 +its manifest has mistakes")));
  EXPECT_THAT(here.katabasis("plugins --enable good").out, ContainsRegex("[0-9]  good"));
}

TEST_F(UserPlugins, KeepTheGameFromStartingOnlyIfABrokenOneIsEnabled) {
  const std::string run = "scenario s.yaml --user-dir .local/share/katabasis";
  Outcome outcome = here.katabasis(run);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("bad/plugin.yaml:3:1: warning: unknown key 'requirs'"));
  outcome = here.katabasis(run + " --enable bad");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--enable enables bad, whose manifest has mistakes\n  mend "));
  EXPECT_EQ(here.katabasis("check").status, 1);
}

} // namespace
} // namespace kata::test
