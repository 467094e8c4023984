// Events that content names: whose they are, and when the game is ready for them.

#include "support/probes.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>

namespace kata::test {
namespace {

class Authors : public Probes {
protected:
  Authors() {
    mods.write("game/rooms/hall.yaml", "layout: '....'\nentryPoints: [{id: a, x: 1, y: 0}]\n"
                                       "onEnter: {showStatus: {text: The hall.}}\n");
  }

  /// A mod with no code that adds this to the hall's `onEnter`.
  void patch(const std::string& id, const std::string& events) {
    mods.plugin(id, "");
    mods.write("mods/" + id + "/content/rooms/hall.patch.yaml", "onEnter: " + events);
  }
  TestGame& play(std::vector<std::string> plugins = {}) {
    TestSetup setup = mods.testSetup();
    setup.plugins.insert(setup.plugins.end(), {"rooms", "player"});
    setup.plugins.insert(setup.plugins.end(), plugins.begin(), plugins.end());
    setup.contentDirs = {mods.path / "game"};
    setup.room = "hall";
    return running.emplace(setup);
  }
  std::vector<std::string> said() {
    std::vector<std::string> lines;
    for (const auto& status : running->seen<ShowStatus>())
      lines.push_back(fmt::format("{}: {}", status.publisher, status.text));
    return lines;
  }
};

TEST_F(Authors, EachEventComesFromThePluginWhoseFileItIsInTheOrderWritten) {
  patch("one", "[{showStatus: {text: First.}}]");
  patch("two", "[{showStatus: {text: Second.}}]");
  play();
  EXPECT_THAT(said(), ElementsAre("rooms: The hall.", "one: First.", "two: Second."));
}

TEST_F(Authors, WhatTwoRetainUnderOneTagIsEachOnesOwnAndGoesWithIt) {
  const std::string slow =
      "[{modifier: {entity: $player, tag: slow, stat: move_speed, factor: 0.5}}]";
  patch("one", slow);
  patch("two", slow);
  TestGame& game = play();
  EXPECT_EQ(game.all<Modifier>(game.player()).size(), 2U);
  game.send(StopPlugin{"one"});
  ASSERT_EQ(game.all<Modifier>(game.player()).size(), 1U);
  EXPECT_EQ(game.all<Modifier>(game.player()).publisher(0), Name("two"));
  game.send(RemoveEntity{game.player()});
  EXPECT_THAT(game.all<Modifier>(), IsEmpty());
}

TEST_F(Authors, StateOutlastsThePluginThatReadItButNotThePlaythrough) {
  mods.plugin("bard", "");
  mods.write("mods/bard/content/cutscenes/song.yaml", "steps: [{publish: {fact: {tag: humming}}}]");
  TestGame& game = play({"narrative"});
  game.send(StartCutscene{"song"});
  game.wait(1);
  game.send(StopPlugin{"narrative"});
  EXPECT_TRUE(game.get<Fact>(Name("humming")));
  game.send(GameStarted{"hall"});
  EXPECT_FALSE(game.get<Fact>(Name("humming")));
}

TEST_F(Authors, TheRewardOfOneThatHasStoppedWaitsForItAndComesOnce) {
  mods.plugin("gift", "");
  mods.write("mods/gift/content/rooms/vault.yaml",
             "layout: '..'\nentryPoints: [{id: a, x: 1, y: 0}]\n"
             "onCleared: {giveItem: {itemId: gold, count: 7}}\n");
  TestGame& game = play({"items"});
  game.send(StopPlugin{"gift"});
  game.send(EnterRoom{"vault"});
  game.wait(1);
  EXPECT_FALSE(game.get<ItemHeld>(Name("gold")));
  game.send(StartPlugin{"gift"});
  game.wait(1);
  ASSERT_EQ(game.seen<GiveItem>().size(), 1U) << game.problems();
  EXPECT_EQ(game.seen<GiveItem>()[0].publisher, Name("gift"));
  EXPECT_EQ(game.get<ItemHeld>(Name("gold"))->count, 7);
}

TEST_F(Authors, ThePlayerIsThereForTheFirstRoomsOnEnterAndAfterEachDeath) {
  patch("trap", "[{dealDamage: {target: $player, amount: 30}}]");
  TestGame& game = play();
  const Entity first = game.player();
  EXPECT_EQ(game.health(first), 70);
  game.send(SetHealth{first, 0});
  game.send(RestartRoom{});
  EXPECT_NE(game.player(), first);
  EXPECT_EQ(game.health(game.player()), 70);
}

TEST_F(Authors, ACompiledEventGetsFreshEntitiesEachTime) {
  patch("nest", "[{roomHold: {entity: $new}}, {roomHold: {entity: $new}}]");
  TestGame& game = play();
  game.send(RestartRoom{});
  std::set<Entity> entities;
  for (const auto& hold : game.seen<RoomHold>()) entities.insert(hold.entity);
  EXPECT_EQ(entities.size(), 4U);
  EXPECT_EQ(game.all<RoomHold>().size(), 2U);
}

TEST_F(Authors, TheGameIsReadyOnceAfterEachStartAndWhatIsCarriedCountsFromThen) {
  mods.plugin("watcher", "dice");
  TestGame& game = play({"items"});
  EXPECT_THAT(reports("ready"), ElementsAre("watcher 100"));
  game.forget();
  const std::vector<SaveSection> sections{{"items", 1, {R"({"carried": {"pomegranateSeed": 2}})"}}};
  game.send(GameStarted{"hall", sections});
  EXPECT_THAT(reports("ready"), ElementsAre("watcher 100 has.pomegranateSeed"));
  EXPECT_THAT(reports("thinking"), ElementsAre("watcher 120"));
  game.wait(1);
  EXPECT_EQ(game.seen<GameReady>().size(), 1U);
}

} // namespace
} // namespace kata::test
