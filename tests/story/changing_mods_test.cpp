// Mods come, go and change while a game is saved.

#include "support/scratch.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/spawning.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace kata::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

const std::string lawn = "layout: ['.......', '.......']\n"
                         "entryPoints: [{id: start, x: 1, y: 0}, {id: far, x: 6, y: 1}]\n";

class ChangingMods : public testing::Test {
protected:
  ChangingMods() { install("1.0.0", "cave", "oldFang"); }

  /// A mod with a room that holds an item, an urn and a Rat.
  void install(const std::string& version, const std::string& room, const std::string& item,
               const std::string& more = "") {
    std::filesystem::remove_all(here.path / "mods/venom");
    here.write("mods/venom/plugin.yaml", fmt::format("id: venom\nversion: {}\n{}", version, more));
    here.write(
        "mods/venom/content/items/venom.yaml",
        fmt::format("items: [{{id: {}, name: Fang, texture: images/items/icons.png}}]", item));
    here.write(fmt::format("mods/venom/content/rooms/{}.yaml", room),
               lawn + fmt::format("itemSpawns: [{{itemId: {}, x: 6, y: 1}}]\n", item) +
                   "enemySpawns: [{kind: rat, x: 0, y: 0}]\n");
  }

  void launch(bool withMod = true) {
    if (game) game->send(Quit{});
    game.reset();
    TestSetup setup{.plugins = {"saves", "menus", "player", "enemies", "items"},
                    .settings = "{rooms: {start: porch}, saves: {writeInterval: 0}}",
                    .documents = {{"rooms/porch.yaml", lawn}, {"rooms/yard.yaml", lawn}},
                    .pluginDirs = {here.path / "mods"},
                    .userDir = here.path,
                    .title = true,
                    .answerTicks = 8};
    if (withMod) setup.plugins.emplace_back("venom");
    game.emplace(setup).send();
  }
  void resume(bool withMod = true) {
    launch(withMod);
    game->send(LoadGame{.orNew = true});
  }
  void winTheCave() {
    resume();
    game->send(EnterRoom{"cave", "far"});
    game->send(SetHealth{game->all<RoomHold>()[0].entity, 0});
    game->wait(2);
    game->tap("interact");
    ASSERT_EQ(carried("oldFang"), 1);
  }

  std::string room() { return game->all<CurrentRoom>()[0].roomId.str(); }
  int carried(Name item) {
    return game->get<ItemHeld>(item) ? game->get<ItemHeld>(item)->count : 0;
  }
  std::string screen() {
    std::string all;
    for (const ScreenText& each : game->all<ScreenText>()) all += each.text.str() + '\n';
    return all;
  }
  /// Loads a section, and returns it as it is saved after these events.
  template <class... E>
  std::string savedAgain(Name plugin, Text json, const E&... events) {
    launch();
    game->send(GameStarted{"porch", {SaveSection{plugin, 1, {json}}}});
    game->send(events...);
    game->forget();
    game->send(SaveRequested{});
    for (const SaveSection& section : game->seen<SaveSection>())
      if (section.plugin == plugin) return section.data.json.str();
    return game->problems();
  }

  Scratch here;
  std::optional<TestGame> game;
};

TEST_F(ChangingMods, ANewItemAndEnemyAppearInAClearedRoom) {
  winTheCave();
  here.write("mods/venom/content/rooms/cave.patch.yaml",
             "itemSpawns: [{itemId: lyre, x: 6, y: 1}]\nenemySpawns: [{kind: spider, x: 0, y: 1}]");
  resume();
  ASSERT_EQ(game->all<RoomHold>().size(), 1);
  EXPECT_EQ(game->get<EntityKind>(game->all<RoomHold>()[0].entity)->kind, Name("spider"));
  game->tap("interact");
  game->tap("interact");
  EXPECT_EQ(carried("lyre"), 1);
  EXPECT_EQ(carried("oldFang"), 1);
}

TEST_F(ChangingMods, WhatIsRenamedCarriesOverAndIsNotHadTwice) {
  winTheCave();
  install("2.0.0", "den", "fang",
          "renamed: {items: {oldFang: tooth, tooth: fang}, rooms: {cave: den}}");
  resume();
  EXPECT_EQ(room(), "den");
  EXPECT_EQ(game->position(game->player()), Vec2(6, 1));
  EXPECT_TRUE(game->all<RoomHold>().empty());
  game->tap("interact");
  EXPECT_EQ(carried("fang"), 1);
  EXPECT_EQ(carried("oldFang"), 0);
  EXPECT_THAT(game->texts<ShowStatus>(), Not(Contains(HasSubstr("no longer there"))));
}

TEST_F(ChangingMods, ARoomThatMovesIntoASubfolderIsTheSameRoom) {
  winTheCave();
  install("1.1.0", "deep/cave", "oldFang");
  resume();
  EXPECT_EQ(room(), "deep/cave");
  EXPECT_TRUE(game->all<RoomHold>().empty());
}

TEST_F(ChangingMods, CheckNamesEachMistakeInARename) {
  const auto check = [this](const std::string& renamed) {
    install("2.0.0", "den", "fang", "renamed: " + renamed);
    here.write("mods/venom/content/items/z.yaml", "loot: [{id: z, drops: [{itemId: oldFang}]}]");
    return here.katabasis("check --plugin-dir mods --enable venom").err;
  };
  EXPECT_THAT(check("{items: {oldFang: fang}}"), HasSubstr("it has been renamed to 'fang'"));
  EXPECT_THAT(check("{items: {oldFang: fnag}}"),
              HasSubstr("3:28: warning: there is no item 'fnag'"));
  EXPECT_THAT(check("{items: {gold: fang}}"), HasSubstr("'gold' cannot be renamed"));
  EXPECT_THAT(check("{item: {oldFang: fang}}"), HasSubstr("did you mean 'items'?"));
  EXPECT_THAT(check("{items: {a: b, b: a}}"), HasSubstr("there is no item 'a'"));
}

TEST_F(ChangingMods, ContinueSaysWhichAreMissingOrOlderBeforeAnythingIsWritten) {
  winTheCave();
  launch(false);
  const std::string before = contentsOf(here.path / "saves/slot1.json");
  game->tap("confirm");
  EXPECT_THAT(screen(), HasSubstr("venom is missing or off"));
  game->tap("cancel");
  install("0.9.0", "cave", "oldFang");
  launch();
  game->tap("confirm");
  EXPECT_THAT(screen(), HasSubstr("venom was 1.0.0, and is now 0.9.0"));
  EXPECT_TRUE(game->seen<GameStarted>().empty());
  EXPECT_EQ(contentsOf(here.path / "saves/slot1.json"), before);
  game->tap("down");
  game->tap("confirm");
  EXPECT_EQ(room(), "cave");
  EXPECT_THAT(game->texts<ShowStatus>(), Contains(HasSubstr("venom was 1.0.0 and is now 0.9.0")));
}

TEST_F(ChangingMods, SoDoesTheCommandThatListsSaves) {
  winTheCave();
  game.reset();
  const std::string command = "saves --user-dir . --plugin-dir mods";
  EXPECT_THAT(here.katabasis(command).out, HasSubstr("venom is missing or off"));
  here.write("plugins.yaml", "games: {default: {venom: true, enemies: false}}");
  EXPECT_THAT(here.katabasis(command).out,
              AllOf(HasSubstr("enemies is missing or off"), Not(HasSubstr("venom is"))));
}

TEST_F(ChangingMods, ANewerOneAsksNothing) {
  winTheCave();
  install("1.10.0", "cave", "oldFang");
  launch();
  game->tap("confirm");
  EXPECT_EQ(game->seen<GameStarted>().size(), 1);
}

TEST_F(ChangingMods, PuttingOneBackRestoresThePlayersPlace) {
  winTheCave();
  resume(false);
  EXPECT_EQ(room(), "porch");
  resume(false);
  resume();
  EXPECT_EQ(room(), "cave");
  EXPECT_EQ(game->position(game->player()), Vec2(6, 1));
  EXPECT_EQ(carried("oldFang"), 1);
  EXPECT_THAT(game->texts<ShowStatus>(), Not(Contains(HasSubstr("no longer there"))));
}

TEST_F(ChangingMods, APlayerWhoHasMovedOnStaysWhereTheyWent) {
  winTheCave();
  resume(false);
  game->send(EnterRoom{"yard"});
  resume();
  EXPECT_EQ(room(), "yard");
}

TEST_F(ChangingMods, FieldsThatAPluginDoesNotKnowAreKeptWhereTheyStood) {
  EXPECT_EQ(savedAgain("facts", R"({"facts": ["a"], "lists": {"n": [1, 2.5]}})", SetFact{"b"}),
            R"({"facts":["a","b"],"lists":{"n":[1,2.5]},"numbers":{},"texts":{}})");
  const std::string heaps = R"({"surplus": [
      {"itemId": "healthPotion", "count": 1, "roomId": "porch", "worn": 1},
      {"itemId": "gold", "count": 1, "roomId": "yard", "at": {"x": 1, "y": 1, "z": 7}, "worn": 2}]})";
  EXPECT_THAT(savedAgain("items", heaps),
              AllOf(HasSubstr(R"("z":7},"count":1,"itemId":"gold","roomId":"yard","worn":2})"),
                    Not(HasSubstr(R"("worn":1)"))));
}

TEST_F(ChangingMods, AnyTextThatIsSavedComesBack) {
  const std::string odd = R"({"<<":1,"a: #b":2,"null":3,"🎵":4})";
  EXPECT_THAT(savedAgain("items", R"({"carried":)" + odd + "}"), HasSubstr(odd));
}

} // namespace
} // namespace kata::test
