// The plugin in mods/ferryman is the example of docs/content/npcs.md.

#include "pair.hpp"

#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>

#include <fmt/format.h>

namespace kata::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const fs::path example = "tests/story/mods/ferryman";

/// A copy of the example, for a test to spoil.
class Ferryman : public testing::Test {
protected:
  Ferryman() {
    fs::copy(sourceFolder() / example, here.path / "mods/ferryman", fs::copy_options::recursive);
  }

  void enterTheHub(const std::string& quest = "ferryman") {
    game.emplace(TestSetup{
        .plugins = {quest, "player"}, .room = "selection", .pluginDirs = {here.path / "mods"}});
    game->tick(3);
    game->publish(MoveEntity{game->player(), 17, 20});
    game->tick(3);
  }
  void pressE() {
    game->press("interact");
    game->tick(2);
  }
  bool seeItThrough() {
    return readOn(*game, [&] { return !game->seen<NpcInteractionFinished>().empty(); });
  }
  bool isFact(Name fact) { return game->get<Fact>(fact) != nullptr; }
  Outcome run(const std::string& command) {
    return here.katabasis(command + " --plugin-dir mods --enable ferryman");
  }
  void rewrite(const std::string& file, const std::string& from, const std::string& to) {
    std::string text = contentsOf(sourceFolder() / example / file);
    here.write("mods/ferryman/" + file, text.replace(text.find(from), from.size(), to));
  }

  Scratch here;
  std::optional<TestGame> game;
};

TEST_F(Ferryman, IsWhatThePageOnNpcsShows) {
  const std::string page = contentsOf(sourceFolder() / "docs/content/npcs.md");
  int files = 0;
  for (const auto& file : fs::recursive_directory_iterator(sourceFolder() / example)) {
    if (!file.is_regular_file()) continue;
    EXPECT_THAT(page, HasSubstr(contentsOf(file)));
    ++files;
  }
  EXPECT_EQ(files, 5);
}

// Each of its files follows a line that is only its path.
TEST(WritersPage, LeadsFromANewPluginToAScenarioThatPasses) {
  const Scratch here;
  ASSERT_EQ(here.katabasis("new toll --content").status, 0);
  const std::string page = contentsOf(sourceFolder() / "docs/content/writing.md");
  int files = 0;
  for (std::size_t at = page.find("`\n\n```"); at != std::string::npos;
       at = page.find("`\n\n```", at + 1), ++files) {
    const std::size_t name = page.rfind('`', at - 1) + 1;
    const std::size_t text = page.find('\n', at + 3) + 1;
    here.write("toll/" + page.substr(name, at - name),
               page.substr(text, page.find("```", text) - text));
  }
  EXPECT_EQ(files, 7);
  const Outcome checked = here.katabasis("check --game toll/game.yaml");
  EXPECT_EQ(checked.out, "0 errors, 0 warnings\n") << checked.err;
  const Outcome played = here.katabasis("scenario toll/tests");
  EXPECT_EQ(played.status, 0) << played.err;
}

TEST_F(Ferryman, JoinsTheHubWithNoCompiler) {
  EXPECT_EQ(run("check").out, "0 errors, 0 warnings\n");
  enterTheHub();
  EXPECT_EQ(game->seen<SpawnNpc>().back().npcId, Name("ferryman"));
  ASSERT_EQ(game->all<Prompt>().size(), 1);
  EXPECT_EQ(game->all<Prompt>()[0].text, "Press {key:interact} — Talk to the Ferryman");
  pressE();
  EXPECT_FALSE(isFree(*game));
  ASSERT_TRUE(seeItThrough());
  EXPECT_TRUE(isFact("owes.ferryman"));
  EXPECT_TRUE(isFact("completed.ferryman"));
  pressE();
  EXPECT_EQ(game->seen<ShowStatus>().at(0).text, "He is counting his coins.");
  EXPECT_TRUE(isFree(*game));
}

TEST_F(Ferryman, CanBeAskedAgainAfterARefusal) {
  enterTheHub();
  pressE();
  game->press("cancel");
  game->tick(2);
  EXPECT_FALSE(game->seen<NpcInteractionFinished>().at(0).completed);
  EXPECT_TRUE(game->seen<StartCutscene>().empty());
  game->forget();
  pressE();
  ASSERT_TRUE(seeItThrough());
  EXPECT_TRUE(isFact("completed.ferryman"));
}

TEST_F(Ferryman, LeavesThePlayerFreeWithNarrativeOff) {
  rewrite("plugin.yaml", ", narrative: ^1.0", "");
  fs::remove(here.path / "mods/ferryman/content/dialogues/ferryman.yaml");
  EXPECT_EQ(run("check --disable narrative").status, 0);
  enterTheHub();
  pressE();
  EXPECT_TRUE(isFact("completed.ferryman"));
  EXPECT_TRUE(isFree(*game));
}

TEST_F(Ferryman, LeavesThePlayerFreeWithHisFilesMissingThoughCheckFails) {
  fs::remove(here.path / "mods/ferryman/content/dialogues/ferryman.yaml");
  fs::remove(here.path / "mods/ferryman/content/cutscenes/the_river_stirs.yaml");
  EXPECT_EQ(run("check").status, 1);
  enterTheHub();
  EXPECT_THAT(game->problems(), HasSubstr("warning: there is no dialogue 'ferryman'"));
  pressE();
  EXPECT_EQ(game->seen<NpcInteractionFinished>().size(), 1);
  EXPECT_TRUE(isFree(*game));
}

TEST_F(Ferryman, IsNotUsedUpByAFileThatIsNotEvenYamlAndTheGameStillStarts) {
  for (const std::string file : {"dialogues/ferryman.yaml", "cutscenes/the_river_stirs.yaml"}) {
    here.write("mods/ferryman/content/" + file, "lines: [{text: Where?, goto: x}]\n");
    const Outcome checked = run("check");
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, HasSubstr(file + ":1:21: inside braces or brackets, a '?'"));
    enterTheHub();
    EXPECT_THAT(game->problems(), HasSubstr(file + ":1:21: warning: inside braces"));
    pressE();
    ASSERT_TRUE(seeItThrough());
    EXPECT_TRUE(isFact("completed.ferryman"));
    EXPECT_TRUE(isFree(*game));
    game->send(SaveRequested{});
    for (const SaveSection& section : game->seen<SaveSection>())
      if (section.plugin == "npcs") {
        EXPECT_THAT(section.data.json.str(), HasSubstr(R"("completed":[])"));
      }
    rewrite("content/" + file, "", "");
  }
}

struct Mistake {
  std::string from;
  std::string to;
  int line;
  std::string message;
  std::string remedy;
  std::string file = "npcs/ferryman.json";
};

TEST_F(Ferryman, HasEachMistakeExplainedOnceAtItsLine) {
  const std::string once = R"("once": true)";
  const std::string animation = R"("animation": "idle",)";
  const std::string sprite = "\"atlas\": \"images/npcs/sage.atlas\",\n      " + animation;
  const std::string ids =
      "\"dialogueId\": \"ferryman\",\n      \"cutsceneId\": \"the_river_stirs\",";
  const std::string other = R"("npcs": [{"texture": "images/npcs/sage.png", "name": "X", )"
                            R"("dialogueId": "ferryman", "id": )";
  const std::string room = "rooms/selection.patch.yaml";
  const std::vector<Mistake> mistakes{
      {R"("npcs": [)", other + R"("ferryman"},)", 4, "already defined at", "another id"},
      {R"("npcs": [)", other + R"("old man"},)", 2, "has a space", "one word"},
      {R"("npcs")", R"("npc")", 2, "unknown key 'npc'", "did you mean 'npcs'?"},
      {R"("id": "ferryman",)", "", 3, "'id' is missing", "add `id:`"},
      {R"("name": "the Ferryman",)", "", 3, "'name' is missing", "add `name:`"},
      {sprite, "", 3, "has no sprite", "`texture:`"},
      {animation, R"("walkAnimation": "idle",)", 6, "needs an 'animation'", "idle"},
      {"idle", "idel", 7, "no animation 'idel'", "did you mean 'idle'?"},
      {once, R"("completedAnimation": "idl")", 11, "no animation 'idl'", "did you mean 'idle'?"},
      {"sage.atlas", "sag.atlas", 6, "there is no image", "mean 'images/npcs/sage.atlas'?"},
      {"sage.atlas", "sage.png", 6, "must name an .atlas", "`texture:`"},
      {R"("atlas")", R"("atals")", 6, "unknown key 'atals'", "did you mean 'atlas'?"},
      {sprite, R"("texture": "images/torn.png",)", 6, "cannot be read", "save it as PNG"},
      {sprite, R"("texture": "images/npcs/sage.atlas",)", 6, "is an atlas", "`atlas:`"},
      {sprite, R"("texture": "images/npcs/sage.png", )" + animation, 6, "needs an 'atlas'", "add"},
      {"1.5", "0", 8, "'width' must be more than 0", "in that range"},
      {ids, "", 3, "no dialogue and no cutscene", "`dialogueId:`"},
      {ids, R"("dialogId": "ferryman",)", 9, "unknown key", "did you mean 'dialogueId'?"},
      {R"(Id": "ferryman)", R"(Id": "feryman)", 9, "no dialogue 'feryman'", "mean 'ferryman'?"},
      {"the_river_stirs", "flood", 10, "no cutscene 'flood'", "write cutscenes/flood.yaml"},
      {once, R"("cutsceneTiming": "DURING_DIALOG")", 11, "DURING_DIALOG'", "'DURING_DIALOGUE'?"},
      {once, R"("when": ["!has.coin"])", 11, "not a condition", "`not has.coin`"},
      {once, R"("requiresCompleted": ["hekate"])", 11, "there is no NPC 'hekate'",
       "mean 'hecate'?"},
      {once, R"("requiresCompleted": ["ferryman"])", 11, "requires itself", "other NPCs"},
      {"ferryman", "feryman", 2, "there is no NPC 'feryman'", "did you mean 'ferryman'?", room},
      {"x: 18", "x: 99", 2, "off the map", "x runs from 0", room},
      {", orNear: true}", "}\n  - {npcId: hecate, x: 18, y: 20}", 3, "both on the tile", "move one",
       room}};
  for (const auto& [from, to, line, message, remedy, file] : mistakes) {
    SCOPED_TRACE(message);
    const auto torn = here.write("mods/ferryman/content/images/torn.png", "no picture");
    if (to.find("torn") == std::string::npos) std::filesystem::remove(torn);
    rewrite("content/" + file, from, to);
    const Outcome outcome = run("check");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, testing::StartsWith("1 error")) << outcome.err;
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr(fmt::format("{}:{}:", file, line)),
                                            HasSubstr(message), HasSubstr(remedy)));
    rewrite("content/" + file, from, from);
  }
}

TEST_F(Ferryman, HasACycleAndAnUnreadableFileReportedInOneRun) {
  here.write("mods/ferryman/content/npcs/hub.patch.yaml",
             "npcs:\n- {id: wanderingSpirit, requiresCompleted: [ferryman]}\n");
  rewrite("content/npcs/ferryman.json", R"("once": true)",
          R"("requiresCompleted": ["merchant", "sealedGuardian"])");
  here.write("mods/ferryman/content/npcs/torn.yaml", "npcs: [{id: a");
  const Outcome outcome = run("check");
  EXPECT_THAT(outcome.out, testing::StartsWith("2 errors"));
  EXPECT_THAT(outcome.err, HasSubstr("npcs/torn.yaml:1:"));
  EXPECT_THAT(outcome.err,
              testing::ContainsRegex("hub.patch.yaml:2:[0-9]+: .* cycle: ferryman requires "
                                     "sealedGuardian requires wanderingSpirit requires ferryman"));
}

} // namespace
} // namespace kata::test
