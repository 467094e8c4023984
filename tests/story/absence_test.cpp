// Absence is not success: what happens because a plugin is off or stopped is not saved as progress.

#include "support/scratch.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/items.hpp>
#include <kata/events/map.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/spawning.hpp>

#include <boost/crc.hpp>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace kata::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string ground =
    "layout: ['.......', '.......']\nentryPoints: [{id: start, x: 1, y: 0}]\n";

class Absence : public testing::Test {
protected:
  /// Leaves the run in hand, and continues its game with all but these plugins.
  void playWithout(const std::vector<std::string>& absent = {}) {
    if (game) game->send(Quit{});
    game.reset();
    setup.plugins = {"saves", "player",    "enemies",    "cerberus", "bosses",  "items",
                     "npcs",  "narrative", "breakables", "traps",    "monsters"};
    std::ranges::copy(mods, std::back_inserter(setup.plugins));
    for (const std::string& id : absent) std::erase(setup.plugins, id);
    setup.answerTicks = 8;
    game.emplace(setup).tick();
    game->send(LoadGame{.orNew = true});
  }

  std::ptrdiff_t count(Name kind) {
    return std::ranges::count(game->all<EntityKind>(), kind, &EntityKind::kind);
  }
  bool holds(Name fact) { return game->get<Fact>(fact) != nullptr; }
  int carried(Name item) {
    return holds("has." + item.str()) ? game->get<ItemHeld>(item)->count : 0;
  }
  bool isClear() { return game->all<CurrentRoom>().first()->cleared; }
  bool isOpen(Name to) {
    const auto exits = game->all<ExitMark>();
    return std::ranges::find(exits, to, &ExitMark::to)->open;
  }

  void winTheFight() {
    game->publish(Invulnerable{game->player()});
    ASSERT_TRUE(game->waitUntil(
        [&] {
          for (const RoomHold& hold : game->all<RoomHold>())
            game->publish(SetHealth{hold.entity, 0});
          return isClear();
        },
        60));
    game->send();
  }

  /// Goes to a place and presses the key there. Whatever that starts is skipped.
  void use(float x, float y) {
    game->send(MoveEntity{game->player(), x, y});
    for (const char* action : {"interact", "cancel", "cancel"}) {
      game->press(action);
      game->send();
    }
  }

  /// A save of format 1, in the hub.
  void putOldSave(const std::string& sections) {
    const std::string body = fmt::format(R"("roomId": "selection", "place": "", "ticksPlayed": 1, )"
                                         R"("savedAt": 1, "serial": 1, "sections": {{{}}}}})"
                                         "\n",
                                         sections);
    boost::crc_32_type crc;
    crc.process_bytes(body.data(), body.size());
    here.write("saves/slot1.json",
               fmt::format("{{\"format\": 1, \"checksum\": \"{:08x}\",\n{}", crc.checksum(), body));
  }

  Scratch here;
  std::vector<std::string> mods;
  TestSetup setup{.pluginDirs = {here.path / "mods"}, .userDir = here.path};
  std::optional<TestGame> game;
};

TEST_F(Absence, ABossWhosePluginStopsInMidFightIsBackWithIt) {
  playWithout();
  game->send(EnterRoom{"kennelsLair"});
  game->send(StopPlugin{"cerberus"});
  EXPECT_TRUE(isClear()) << "nobody is shut in";
  EXPECT_THAT(contentsOf(here.path / "saves/slot1.json"), Not(HasSubstr("cleared.kennels")));
  for (const auto& file : std::filesystem::directory_iterator(here.path / "saves"))
    EXPECT_THAT(contentsOf(file), Not(HasSubstr("After Cerberus"))) << file;
  playWithout();
  EXPECT_EQ(count("cerberus"), 1);
  EXPECT_FALSE(holds("cleared.kennels"));
  winTheFight();
  playWithout();
  EXPECT_TRUE(holds("defeated.cerberus") && holds("cleared.kennels") && isClear());
}

TEST_F(Absence, SoIsOneThatWasOffWhileAnotherEnemySharedItsLairAndThatOneStaysDead) {
  setup.documents["rooms/kennelsLair.patch.yaml"] = "enemySpawns: [{kind: rat, x: 12, y: 5}]";
  playWithout({"cerberus"});
  game->send(EnterRoom{"kennelsLair"});
  ASSERT_EQ(count("rat"), 1);
  winTheFight();
  playWithout();
  EXPECT_EQ(count("cerberus"), 1);
  EXPECT_EQ(count("rat"), 0);
}

TEST_F(Absence, AManifestThatOnlyClaimsAKindWinsNoFight) {
  here.plugin(mods.emplace_back("pretender"), "", "provides: {kinds: [cerberus]}");
  playWithout({"cerberus"});
  game->send(EnterRoom{"kennelsLair"});
  playWithout({"pretender"});
  EXPECT_EQ(count("cerberus"), 1);
}

TEST_F(Absence, APassedRoomsFactsLastForAsLongAsItsEnemiesAreAway) {
  playWithout({"monsters"});
  game->send(EnterRoom{"ossuaryCoven"});
  game->send(EnterRoom{"selection"});
  playWithout({"monsters"});
  EXPECT_TRUE(holds("defeated.coven"));
  playWithout();
  EXPECT_FALSE(holds("defeated.coven"));
}

TEST_F(Absence, APassedRoomPaysOnceAndItsTrapsDoNotFallStill) {
  setup.documents["rooms/den.yaml"] = ground + "enemySpawns: [{kind: rat, x: 6, y: 1}]\n"
                                               "fixtures: [{kind: spikes, x: 4, y: 0}]\n"
                                               "onCleared: {giveItem: {itemId: gold}}";
  playWithout();
  game->send(EnterRoom{"den"});
  game->send(StopPlugin{"enemies"});
  game->send(EnterRoom{"den"});
  EXPECT_EQ(carried("gold"), 1);
  EXPECT_THAT(game->snapshot("traps"), HasSubstr(R"("stilled":[])"));
}

TEST_F(Absence, AModsNewEnemyComesToAClearedRoomAndTheOldOnesStayDead) {
  playWithout();
  game->send(EnterRoom{"kennels1"});
  winTheFight();
  setup.documents["rooms/kennels1.patch.yaml"] = "enemySpawns: [{kind: spider, x: 13, y: 10}]";
  playWithout();
  EXPECT_EQ(count("spider"), 1);
  EXPECT_EQ(count("rat"), 0);
}

TEST_F(Absence, AMeetingThatNobodyCouldPlayIsStillToBeHad) {
  mods = {"quests"};
  setup.documents["triggers/t.yaml"] = "triggers: [{when: completed.singer, set: thanked}]";
  playWithout({"narrative"});
  game->send(GiveItem{"lyre"});
  use(21, 16);
  use(25, 18);
  ASSERT_TRUE(holds("completed.singer") && holds("completed.wanderingSpirit"));
  game->send(StartPlugin{"narrative"});
  EXPECT_FALSE(holds("completed.wanderingSpirit"));
  playWithout();
  EXPECT_FALSE(holds("completed.singer") || holds("quest.lyre.done") || holds("thanked"));
  use(25, 18);
  EXPECT_EQ(carried("pomegranateSeed"), 2);
}

TEST_F(Absence, AChestIsSpentOnlyOnceItsLootHasBeenHad) {
  setup.documents["rooms/vault.yaml"] = ground + "fixtures: [{kind: chest, x: 3, y: 0}]";
  playWithout({"items"});
  game->send(EnterRoom{"vault"});
  use(2, 0);
  ASSERT_EQ(game->seen<DropLoot>().size(), 1);
  for (const std::size_t drops : {1, 0}) {
    playWithout();
    use(2, 0);
    EXPECT_EQ(game->seen<DropLoot>().size(), drops);
  }
  EXPECT_GE(carried("gold"), 25);
}

TEST_F(Absence, ARewardThatNobodyCouldGiveComesOnceWithItsPlugin) {
  setup.documents["rooms/shrine.yaml"] =
      ground + "onCleared: {giveItem: {itemId: gold, count: 1}}\n"
               "triggers: [{when: not told, publish: [{setFact: {name: told}},"
               " {giveItem: {itemId: gold, count: 10}}, {startCutscene: {cutsceneId: gift}}]}]";
  setup.documents["cutscenes/gift.yaml"] =
      "steps: [publish: {giveItem: {itemId: gold, count: 100}}]";
  playWithout({"items", "narrative"});
  game->send(EnterRoom{"shrine"});
  playWithout({"items"});
  for (int time = 0; time < 2; ++time) {
    playWithout();
    EXPECT_EQ(carried("gold"), 111);
  }
}

TEST_F(Absence, WhatThereWasNoRoomForStillLiesThere) {
  setup.documents["rooms/store.yaml"] =
      ground + "itemSpawns: [{itemId: healthPotion, x: 3, y: 0, with: {count: 7}}]";
  playWithout();
  game->send(TakeItem{"healthPotion", 5}, EnterRoom{"store"});
  use(3, 0);
  playWithout();
  game->send(TakeItem{"healthPotion", 5});
  use(3, 0);
  EXPECT_EQ(carried("healthPotion"), 2);
}

TEST_F(Absence, AnEndingHadWithTheDemonAwayLeavesTheRealOne) {
  playWithout({"bosses"});
  game->send(EnterRoom{"abyssThrone"});
  use(14, 9);
  ASSERT_EQ(game->seen<EndGame>().size(), 1);
  playWithout();
  winTheFight();
  use(14, 9);
  EXPECT_EQ(game->seen<EndGame>().size(), 1);
}

TEST_F(Absence, AFactThatContentCanSetIsWaitedForWhoeverListsIt) {
  here.plugin("shortcut", "", "provides: {facts: [opened.*]}");
  playWithout({"cerberus"});
  EXPECT_TRUE(isOpen("ossuary1"));
  EXPECT_FALSE(isOpen("abyss1"));
}

TEST_F(Absence, AModThatWasNeverSwitchedOnOpensNoDoor) {
  here.write("me/plugins/shortcut/plugin.yaml",
             "{id: shortcut, version: 1.0.0, provides: {facts: [secret]}}");
  here.write("s.yaml", "room: {layout: '...', entryPoints: [{id: start, x: 0, y: 0}],"
                       " exits: [{x: 2, y: 0, to: selection, when: secret}]}\n"
                       "steps: [wait: 0.1, state: {exitMark: {open: false}}]");
  const Outcome outcome = here.katabasis("scenario s.yaml --user-dir me");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Absence, ASaveThatVersion1LeftStrandedIsRepaired) {
  putOldSave(R"("rooms": {"version": 1, "data": {"cleared": ["kennels1", "kennelsLair"]}},)"
             R"("facts": {"version": 1, "data": {"facts": ["cleared.kennels"]}},)"
             R"("npcs": {"version": 1, "data": {"completed": ["singer"]}},)"
             R"("items": {"version": 1, "data": {"carried": {"lyre": 1}}})");
  playWithout();
  use(25, 18);
  EXPECT_EQ(carried("pomegranateSeed"), 2);
  EXPECT_FALSE(holds("cleared.kennels")) << "so that the objective leads back to the hound";
  game->send(EnterRoom{"kennels1"});
  EXPECT_TRUE(isClear());
  game->send(EnterRoom{"kennelsLair"});
  EXPECT_EQ(count("cerberus"), 1);
}

TEST_F(Absence, OneInWhichTheBossReallyFellIsLeftAsItIs) {
  putOldSave(R"("rooms": {"version": 1, "data": {"cleared": ["kennelsLair"]}},)"
             R"("facts": {"version": 1, "data": {"facts": ["defeated.cerberus"]}})");
  playWithout();
  game->send(EnterRoom{"kennelsLair"});
  EXPECT_TRUE(isClear());
}

} // namespace
} // namespace kata::test
