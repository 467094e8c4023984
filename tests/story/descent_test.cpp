// The Descent beside the story: what is stored, and what mods do to it.

#include "playing.hpp"
#include "support/scratch.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/side_games.hpp>

#include <regex>

namespace kata::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Descending : public testing::Test {
protected:
  /// A new process, as it were.
  void launch(const std::vector<std::string>& more = {}) {
    quit();
    std::vector<std::string> plugins = more;
    plugins.emplace_back("quests");
    fs::create_directories(here.path / "mods");
    game.emplace(TestSetup{.plugins = plugins,
                           .settings = "saves: {writeInterval: 0}",
                           .pluginDirs = {here.path / "mods"},
                           .userDir = here.path});
  }
  void quit() {
    if (game) game->send(Quit{});
    game.reset();
  }
  void resume() {
    game->send(OpenDescent{});
    game->tap("confirm");
  }
  void loseARun() {
    game->begin(5);
    game->send(SetHealth{game->player(), 0});
  }
  fs::path stored(const std::string& name) const {
    return here.path / "saves/side/katabasis/descent" / name;
  }

  /// Writes the files of the manual's mod, and returns how many lines they have.
  int writeTheManualsMod() {
    const std::string page = contentsOf(sourceFolder() / "docs/content/descent.md");
    int lines = 0;
    for (std::size_t at = 0; (at = page.find("\n`pan/", at)) != std::string::npos;) {
      const std::string path = page.substr(at + 2, page.find('`', at + 2) - at - 2);
      at = page.find("```yaml\n", at) + 8;
      const std::string text = page.substr(at, page.find("```", at) - at);
      here.write("mods/" + path, text);
      lines += static_cast<int>(std::ranges::count(text, '\n'));
    }
    return lines;
  }

  Scratch here;
  std::optional<descent::Playing> game;
};

TEST_F(Descending, ADeedThatIsRenamedIsStillDone) {
  const auto install = [this](const std::string& id, const std::string& more) {
    here.plugin("feats", "", "requires: [descent]\n" + more);
    here.write("mods/feats/content/descent/feats.yaml",
               "deeds: [{id: " + id + ", name: Begun, text: Begin., when: descent.running}]");
    launch({"feats"});
    loseARun();
    game->wait(1);
    return game->get<SideSave>(Name("descent"))->profile.json.str();
  };
  EXPECT_THAT(install("begun", ""), HasSubstr(R"("begun")"));
  EXPECT_THAT(install("setOut", "renamed: {deeds: {begun: setOut}}"),
              AllOf(HasSubstr(R"("setOut")"), Not(HasSubstr(R"("begun")"))));
}

TEST_F(Descending, QuittingInAFightResumesAtItsDoorAndHealsNothing) {
  launch();
  game->begin(11);
  game->winFight();
  game->goOn();
  const std::string room = game->roomText();
  game->wait(2.1F);
  game->send(SetHealth{game->player(), 23});
  launch();
  resume();
  EXPECT_EQ(game->roomText(), room);
  EXPECT_FALSE(game->isClear());
  EXPECT_EQ(game->health(game->player()), 23);
  EXPECT_EQ(game->all<BoonHeld>().size(), 1);
}

TEST_F(Descending, QuittingAtTheCardsBringsBackTheSameOnesAndNoReroll) {
  launch();
  game->begin(11);
  game->winFight();
  game->takePrize();
  game->tap("ability");
  const std::vector<Name> cards = game->offered();
  launch();
  resume();
  EXPECT_EQ(game->offered(), cards);
  EXPECT_THAT(game->screen(), HasSubstr("1 left"));
  game->tap("confirm");
  game->takePrize();
  EXPECT_TRUE(game->offered().empty()) << "the prize has been had";
}

TEST_F(Descending, DeathErasesTheRunAndTheProfileRemembersIt) {
  launch();
  loseARun();
  launch();
  EXPECT_FALSE(fs::exists(stored("run.json")));
  EXPECT_EQ(game->fact("descent.runs"), 1);
  game->send(OpenDescent{});
  EXPECT_THAT(game->screen(), AllOf(HasSubstr("Runs 1"), Not(HasSubstr("Go on"))));
}

TEST_F(Descending, StartingAnotherAsksBeforeAStoredRunIsLost) {
  launch();
  game->begin(11);
  launch();
  game->begin(12);
  EXPECT_THAT(game->screen(), HasSubstr("Your run waits in 1."));
  game->tap("confirm");
  EXPECT_EQ(game->chamber().seed, 11);
}

TEST_F(Descending, TheHubsStairLeadsToARunAndBackAndTheSlotIsUntouched) {
  launch();
  game->send(StartNewGame{});
  game->send(SetFact{"seen.garden"});
  for (const Offer& offer : game->all<Offer>())
    if (offer.tag == "descentStair") game->publish(Interact{offer.entity, offer.tag});
  game->tick(3);
  game->tap("confirm");
  ASSERT_EQ(game->chamber().depth, 1);
  EXPECT_EQ(game->fact("seen.garden"), 0);
  game->wait(1);
  EXPECT_TRUE(game->all<Objective>().empty()) << "the story's quests rest";
  game->send(LoadGame{2}); // which is refused, once all that was due has been written
  const std::string slot = contentsOf(here.path / "saves/slot1.json");
  game->winFight();
  game->goOn();
  game->send(SetHealth{game->player(), 0});
  game->wait(2);
  game->tap("confirm");
  EXPECT_EQ(contentsOf(here.path / "saves/slot1.json"), slot);
  game->tap("cancel");
  EXPECT_EQ(game->all<CurrentRoom>().first()->roomId, "selection");
  EXPECT_EQ(game->fact("seen.garden"), 1);
  EXPECT_EQ(game->fact("descent.lastDepth"), 2);
  EXPECT_FALSE(game->all<Objective>().empty());
}

TEST_F(Descending, ADamagedProfileGivesWayToItsBackup) {
  launch();
  loseARun();
  loseARun();
  quit();
  here.write(stored("profile.json"), "{\"format\": 2, \"chec");
  launch();
  game->send(OpenDescent{});
  EXPECT_EQ(game->fact("descent.runs"), 1);
  EXPECT_THAT(game->screen(), HasSubstr("damaged"));
}

TEST_F(Descending, ALaterVersionsProfileIsLeftAsItIs) {
  launch();
  game->send(KeepProfile{"descent", 2, {R"({"laurels": 3})"}});
  quit();
  const std::string before = contentsOf(stored("profile.json"));
  launch();
  loseARun();
  quit();
  EXPECT_EQ(contentsOf(stored("profile.json")), before);
}

TEST_F(Descending, TheManualsModEntersEveryPool) {
  EXPECT_LT(writeTheManualsMod(), 40);
  EXPECT_EQ(here.katabasis("check --strict --plugin-dir mods --enable pan").err, "");
  launch({"pan"});
  std::string rooms;
  for (int seed = 1; seed <= 30; ++seed) {
    game->begin(seed, {"wine"});
    rooms += game->roomText();
  }
  EXPECT_THAT(rooms, AllOf(HasSubstr("Arcadia"), HasSubstr("Boon of Pan"), HasSubstr("\"goat\"")));
  EXPECT_EQ(game->fact("descent.pacts"), 10);
  game->send(OfferBoons{"pan"});
  EXPECT_THAT(game->offered(), Contains(Name("panic")));
}

TEST_F(Descending, ARunWhoseModHasGoneGoesOnAndSaysSo) {
  writeTheManualsMod();
  launch({"pan"});
  for (int seed = 1; seed == 1 || game->chamber().region != "arcadia"; ++seed)
    game->begin(seed, {"wine"});
  game->send(GrantBoon{"panic"}, GrantBoon{"forkedBlow"}, Checkpoint{});
  launch();
  resume();
  EXPECT_EQ(game->chamber().region, "kennels");
  EXPECT_THAT(game->texts<ShowStatus>(), Contains(HasSubstr("whose mod has gone: Panic")));
  game->winFight();
  game->goOn();
  EXPECT_EQ(game->chamber().depth, 2);
  EXPECT_NE(game->get<BoonHeld>(Name("forkedBlow")), nullptr);
}

TEST_F(Descending, EveryBoonHasAScenarioOfItsOwn) {
  const std::string listed = here.katabasis("list boons --json").out;
  const std::regex id(R"re("id": ?"(\w+)")re");
  int boons = 0;
  for (std::sregex_iterator it(listed.begin(), listed.end(), id), end; it != end; ++it, ++boons)
    EXPECT_THAT(contentsOf(sourceFolder() / "plugins/descent/tests/boons" / (it->str(1) + ".yaml")),
                HasSubstr("boonId: " + it->str(1)));
  EXPECT_GE(boons, 48);
}

TEST_F(Descending, AGameThatDoesWithoutWhatItNeedsStartsWithoutIt) {
  here.write("game.yaml", "{extends: default, plugins: {cerberus: false}}");
  EXPECT_EQ(here.katabasis("check --game game.yaml").status, 0);
  EXPECT_THAT(here.katabasis("list rooms --game game.yaml").out, Not(HasSubstr("descent/")));
  EXPECT_THAT(here.katabasis("check --game game.yaml --enable descent").err,
              HasSubstr("descent 1.1.0 needs cerberus"));
}

} // namespace
} // namespace kata::test
