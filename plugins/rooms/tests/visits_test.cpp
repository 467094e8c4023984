#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::HasSubstr;

const std::string meadow = "layout: ['#......', '.......', '.......']\n"
                           "entryPoints: [{id: west, x: 1, y: 1}, {id: east, x: 5.5, y: 2}]\n";
const std::string den = meadow + "enemySpawns: [{kind: rat, x: 6, y: 0}]\n"
                                 "onCleared: [{showStatus: {text: Won}}]\n";

class Visits : public testing::Test {
protected:
  void begin(const std::string& room,
             const std::vector<std::string>& plugins = {"rooms", "player", "enemies"}) {
    game.emplace(TestSetup{.plugins = plugins,
                           .settings = "rooms: {start: yard}",
                           .room = room,
                           .documents = {{"rooms/yard.yaml", meadow + "title: The Yard"}},
                           .pluginDirs = {TEST_PLUGINS}});
    game->tick();
  }
  CurrentRoom room() {
    EXPECT_EQ(game->all<CurrentRoom>().size(), 1U);
    return game->all<CurrentRoom>()[0];
  }
  std::vector<Entity> rats() {
    std::vector<Entity> found;
    for (const EntityKind& each : game->all<EntityKind>())
      if (each.kind == Name("rat")) found.push_back(each.entity);
    return found;
  }
  void killRats() {
    for (const Entity rat : rats()) game->publish(SetHealth{rat, 0});
    game->wait(3);
  }
  std::vector<std::string> said() { return game->texts<ShowStatus>(); }
  void useExit() {
    const Offer& offer = game->all<Offer>()[0];
    game->send(Interact{offer.entity, offer.tag, game->player()});
  }

  std::optional<TestGame> game;
};

TEST_F(Visits, TheLastRowIsTheSouthAndTilesChangeTheLayout) {
  begin("layout: ['#.,', '..#']\ntiles: [{x: 2, y: 0, tile: floor}, {x: 1, y: 0, tile: '#'}]");
  const RoomGrid& grid = game->all<RoomGrid>()[0];
  EXPECT_EQ(grid.width, 3);
  EXPECT_THAT(std::vector(grid.walls.begin(), grid.walls.end()),
              testing::ElementsAre(0, 1, 0, 1, 0, 0));
  EXPECT_FALSE(game->player()) << "with no entry point there is no player";
}

TEST_F(Visits, ALivingPlayerMovesOnAndAllElseGoesWithTheRoom) {
  begin(den);
  const Entity player = game->player();
  const Entity old = room().entity;
  EXPECT_EQ(game->position(player), (Vec2{1, 1}));
  game->send(EnterRoom{"yard", "east"});
  EXPECT_EQ(game->player(), player);
  EXPECT_EQ(game->position(player), (Vec2{5.5F, 2}));
  EXPECT_FALSE(game->exists(old));
  EXPECT_TRUE(rats().empty());
  EXPECT_EQ(room().title.view(), "The Yard");
}

TEST_F(Visits, RequestsInOneRoundAreServedInOrder) {
  begin(den);
  const Entity old = game->player();
  game->forget();
  game->send(GameStarted{}, EnterRoom{"scenario"}, EnterRoom{"yard", "east"}, RestartRoom{});
  std::vector<std::string> entered;
  for (const auto& e : game->seen<RoomEntered>()) entered.push_back(e.roomId.str());
  EXPECT_THAT(entered, testing::ElementsAre("yard", "scenario", "yard"));
  EXPECT_FALSE(game->exists(old));
  ASSERT_EQ(game->all<Player>().size(), 1U);
  EXPECT_EQ(game->position(game->player()), (Vec2{5.5F, 2}));
  EXPECT_TRUE(rats().empty());
  EXPECT_TRUE(room().cleared);
}

TEST_F(Visits, AnUnknownRoomWarnsAndChangesNothing) {
  begin(den);
  const Entity before = room().entity;
  game->send(EnterRoom{"yrad"});
  EXPECT_EQ(room().entity, before);
  EXPECT_THAT(game->problems(), HasSubstr("unknown room 'yrad': did you mean 'yard'?"));
  game->send(GameStarted{"gone"});
  EXPECT_EQ(room().roomId.str(), "yard") << "a game has to begin somewhere";
}

TEST_F(Visits, AnUnknownEntryWarnsAndUsesTheFirst) {
  begin(meadow);
  game->send(EnterRoom{"yard", "eats"});
  EXPECT_EQ(game->position(game->player()), (Vec2{1, 1}));
  EXPECT_THAT(game->problems(), HasSubstr("no entry point 'eats'"));
}

TEST_F(Visits, ANewHoldMakesARoomUnclearButOnClearedRunsOnce) {
  begin(den);
  EXPECT_FALSE(room().cleared);
  killRats();
  EXPECT_TRUE(room().cleared);
  game->send(RoomHold{{}, "late"});
  EXPECT_FALSE(room().cleared);
  game->withdraw(RoomHold{{}, "late"});
  game->tick(5);
  EXPECT_EQ(game->seen<RoomCleared>().size(), 2U);
  EXPECT_THAT(said(), testing::ElementsAre("Won"));
}

TEST_F(Visits, AClearedRoomStaysClearedInASaveButNotInANewGame) {
  begin(den);
  killRats();
  game->send(SaveRequested{});
  const auto seen = game->seen<SaveSection>();
  const std::vector<SaveSection> sections(seen.begin(), seen.end());
  game->send(EnterRoom{"scenario"});
  EXPECT_TRUE(rats().empty());
  game->send(GameStarted{"scenario"});
  EXPECT_EQ(rats().size(), 1U);
  game->send(GameStarted{"scenario", sections});
  EXPECT_TRUE(rats().empty());
  EXPECT_THAT(said(), testing::ElementsAre("Won"));
}

TEST_F(Visits, ARoomWhoseSpawnsWereAllSkippedIsNotRemembered) {
  begin(meadow + "enemySpawns: [{kind: rat, x: 6, y: 0, when: [night, not calm]}]");
  EXPECT_TRUE(room().cleared);
  game->send(SetFact{"night"}, RestartRoom{});
  EXPECT_EQ(rats().size(), 1U);
}

TEST_F(Visits, AKindWhosePluginIsOffIsSkippedAndTheRoomClears) {
  begin(den, {"rooms"});
  EXPECT_TRUE(game->seen<SpawnEntity>().empty());
  EXPECT_THAT(said(), testing::ElementsAre("Won"));
}

TEST_F(Visits, ARoomIsNotClearedOverADeadPlayerAndARetryBringsAllBack) {
  begin(den);
  game->send(EnterRoom{"scenario", "east"});
  const Entity fallen = game->player();
  game->publish(SetHealth{fallen, 0});
  killRats();
  EXPECT_FALSE(room().cleared);
  game->send(RestartRoom{});
  EXPECT_FALSE(game->exists(fallen));
  EXPECT_GT(game->health(game->player()), 0);
  EXPECT_EQ(game->position(game->player()), (Vec2{5.5F, 2}));
  EXPECT_EQ(rats().size(), 1U);
}

TEST_F(Visits, ASpawnCarriesItsWithAndOnEnterRunsAtEveryVisit) {
  begin(meadow +
        "enemySpawns: [{kind: rat, x: 5.25, y: 0, with: {animationSounds: {}, health: 4}}]\n"
        "onEnter: [{showStatus: {text: Hello}}]");
  const auto rat = game->seen<SpawnEntity>().back();
  EXPECT_EQ(rat.x, 5.25F);
  EXPECT_EQ(rat.with.json.view(), R"({"animationSounds":{},"health":4})");
  game->send(RestartRoom{});
  EXPECT_THAT(said(), testing::ElementsAre("Hello", "Hello"));
}

TEST_F(Visits, AShutExitSaysWhyAndAnOpenOneLeadsOn) {
  begin(den + "exits: [{x: 0, y: 2, to: yard, entry: east, requiresClear: true, when: [found.key], "
              "lockedMessage: 'It needs a {key.'}]");
  EXPECT_EQ(game->all<Offer>()[0].prompt.view(), ""); // not to one who has just come in to a fight
  game->send(MoveEntity{game->player(), 4, 2});
  game->tick();
  EXPECT_EQ(game->all<Offer>()[0].prompt.view(), "The Yard — the way is shut");
  useExit();
  game->send(SetFact{"found.key"});
  useExit();
  EXPECT_THAT(said(),
              testing::ElementsAre("It needs a {key.", "The way stays shut while enemies remain."));
  killRats();
  EXPECT_EQ(game->all<Offer>()[0].prompt.view(), "Press {key:interact} — Enter The Yard");
  EXPECT_EQ(game->all<Offer>()[0].priority, 100);
  useExit();
  EXPECT_EQ(room().roomId.str(), "yard");
  EXPECT_EQ(game->position(game->player()), (Vec2{5.5F, 2}));
  EXPECT_TRUE(game->all<Offer>().empty());
}

TEST_F(Visits, APluginCanHandOverARoomAndABadOneChangesNothing) {
  begin(meadow);
  game->send(DefineRoom{"made", {R"({"title": "Good", "layout": "..\n.."})"}},
             DefineRoom{"made", {R"({"title": "Bad", "layout": "..\n."})"}}, DefineRoom{},
             EnterRoom{"made"});
  EXPECT_EQ(room().title.view(), "Good");
  EXPECT_THAT(game->problems(), HasSubstr("the room 'made' has mistakes"));
  EXPECT_THAT(game->problems(), HasSubstr("defineRoom needs a roomId and a room"));
}

TEST_F(Visits, TheFadeLiftsEvenDuringAPause) {
  begin(meadow);
  const int dark = game->get<ScreenBox>(Name("roomFade"))->color.a;
  game->send(Pause{{}, "test"});
  EXPECT_LT(game->get<ScreenBox>(Name("roomFade"))->color.a, dark);
  game->wait(0.5F);
  EXPECT_EQ(game->get<ScreenBox>(Name("roomFade")), nullptr);
}

TEST_F(Visits, NpcsAndItemsAreSkippedWhenNobodyListens) {
  begin(meadow + "npcSpawns: [{npcId: sage, x: 2, y: 1}]\nitemSpawns: [{itemId: key, x: 3, y: 1}]");
  EXPECT_TRUE(game->seen<SpawnNpc>().empty());
  EXPECT_TRUE(game->seen<SpawnItem>().empty());
  EXPECT_TRUE(room().cleared);
}

TEST_F(Visits, NpcsAndItemsComeAtEveryVisitAndEachPickupKeepsItsName) {
  begin(meadow + "npcSpawns: [{npcId: sage, x: 2, y: 1}, {npcId: ghost, x: 2, y: 1, when: night}]\n"
                 "itemSpawns: [{itemId: key, x: 3, y: 1}, {itemId: key, x: 3, y: 1}, {id: gift, "
                 "itemId: key, x: 4, y: 1}]",
        {"rooms", "room-listener"});
  game->forget();
  game->send(RestartRoom{});
  ASSERT_EQ(game->seen<SpawnNpc>().size(), 1U);
  const SpawnNpc sage = game->seen<SpawnNpc>()[0];
  EXPECT_EQ(sage.npcId.str(), "sage");
  std::vector<std::string> pickups;
  for (const auto& item : game->seen<SpawnItem>()) pickups.push_back(item.pickup.str());
  EXPECT_THAT(pickups,
              testing::ElementsAre("scenario/key@3,1", "scenario/key@3,1+1", "scenario/gift"));
  EXPECT_TRUE(game->exists(sage.entity));
  game->send(EnterRoom{"yard"});
  EXPECT_FALSE(game->exists(sage.entity));
}

TEST_F(Visits, ADoorDoesNotWaitForAPluginThatIsOff) {
  const std::string gate = meadow + "exits: [{x: 0, y: 2, to: yard, when: [defeated.boss]}]";
  begin(gate, {"rooms", "room-listener"});
  useExit();
  EXPECT_THAT(said(), testing::ElementsAre("The way is sealed."));
  begin(gate, {"rooms"});
  useExit();
  EXPECT_EQ(room().roomId.str(), "yard");
}

TEST_F(Visits, AnExitMayLeadToARoomThatAPluginPromises) {
  begin(meadow + "exits: [{x: 0, y: 2, to: arena}]", {"rooms", "room-listener"});
  game->send(DefineRoom{"arena", {R"({"layout": ".."})"}});
  useExit();
  EXPECT_EQ(room().roomId.str(), "arena");
}

TEST_F(Visits, APatchAmongATestsDocumentsChangesTheRoom) {
  game.emplace(TestSetup{.plugins = {"rooms"},
                         .room = "yard",
                         .documents = {{"rooms/yard.yaml", meadow + "title: The Yard"},
                                       {"rooms/yard.patch.yaml", "title: The Court"}}});
  game->tick();
  EXPECT_EQ(room().title.view(), "The Court");
}

} // namespace
} // namespace kata
