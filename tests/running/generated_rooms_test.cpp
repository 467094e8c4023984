// Rooms that a really loaded plugin generates, in the shipped game.

#include "process.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/map.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/spawning.hpp>
#include <kata/json.hpp>

#include <iostream>
#include <malloc.h>

namespace kata::test {
namespace {

using testing::Not;
using testing::SizeIs;

/// With a rat, an urn, a pickup and an exit to the next.
const std::string chamber =
    R"({title: "Chamber {visit} of {seed}", layout: ["........", "........"],
  map: {region: maze, x: {visit}, y: 0}, entryPoints: [{id: start, x: 0, y: 0}],
  enemySpawns: [{kind: rat, x: 7, y: 1}], fixtures: [{kind: urn, x: 5, y: 0}],
  itemSpawns: [{itemId: gold, x: 3, y: 1}], exits: [{x: 7, y: 0, to: "{next}"}],
  onCleared: [{showStatus: {text: "Cleared {id}"}}]})";

std::string mazeManifest(const std::string& more = "", const std::string& room = chamber) {
  return fmt::format("provides: {{rooms: [maze/*]}}\nsettings: {{room: {}, {}}}", toJson(room),
                     more);
}

class GeneratedRooms : public testing::Test {
protected:
  /// A new process, as it were, on the title screen. With no manifest the provider is off.
  void launch(const std::string& manifest = mazeManifest()) {
    game.reset();
    std::filesystem::remove_all(here.path / "mods/maze");
    here.plugin("maze", "maze", manifest.empty() ? mazeManifest() : manifest);
    TestSetup setup{
        .plugins = {"rooms", "player", "enemies", "items", "breakables", "saves"},
        .settings = "{rooms: {start: hall}, saves: {writeInterval: 0}}",
        .documents = {{"rooms/hall.yaml", "{layout: ['....'], entryPoints: [{x: 0, y: 0}],"
                                          " exits: [{x: 3, y: 0, to: maze/1}]}"}},
        .pluginDirs = {here.path / "mods"},
        .userDir = here.path / "me",
        .answerTicks = 4};
    if (!manifest.empty()) setup.plugins.emplace_back("maze");
    game.emplace(setup).tick(3);
  }
  void begin(const std::string& manifest = mazeManifest()) {
    launch(manifest);
    game->send(StartNewGame{});
  }
  void load(const std::string& manifest = mazeManifest()) {
    game->send(Checkpoint{});
    launch(manifest);
    game->send(LoadGame{});
  }

  const CurrentRoom& room() { return *game->all<CurrentRoom>().first(); }
  void useExit() {
    game->send(Interact{.entity = game->all<ExitMark>().first()->entity, .tag = "exit"});
  }
  std::vector<Entity> all(Name kind) {
    std::vector<Entity> found;
    for (const EntityKind& it : game->all<EntityKind>())
      if (it.kind == kind) found.push_back(it.entity);
    return found;
  }
  /// Kills the rat, smashes the urn and takes the pickup.
  void plunder() {
    game->send(DealDamage{.target = all("rat").at(0), .amount = 1000},
               HitArea{.faction = "player", .x = 5, .y = 0, .radius = 1},
               Interact{.entity = game->seen<SpawnItem>().back().entity});
  }
  bool pickupLiesThere() { return game->exists(game->seen<SpawnItem>().back().entity); }
  std::string remembered() {
    return game->snapshot("rooms") + game->snapshot("items") + game->snapshot("breakables");
  }

  Scratch here;
  std::optional<TestGame> game;
};

TEST_F(GeneratedRooms, AnExitLeadsToOneWhichIsForgottenOnceItIsLeft) {
  begin();
  EXPECT_THAT(game->all<Offer>().first()->prompt.str(), HasSubstr("Unknown Depths"));
  useExit();
  EXPECT_EQ(room().roomId, "maze/1");
  plunder();
  EXPECT_THAT(game->texts<ShowStatus>(), testing::Contains("Cleared maze/1"));
  EXPECT_THAT(remembered(), AllOf(HasSubstr("maze/1/gold@"), HasSubstr("maze/1/urn@")));
  useExit();
  EXPECT_EQ(room().roomId, "maze/2");
  EXPECT_EQ(game->seen<RoomForgotten>().at(0).roomId, "maze/1");
  EXPECT_EQ(game->get<KnownRoom>(Name("maze/1")), nullptr);
  game->wait(2);
  EXPECT_THAT(remembered(), Not(HasSubstr("maze/1")));
  EXPECT_THAT(game->problems(), Not(HasSubstr("maze")));
}

TEST_F(GeneratedRooms, OneIdIsFreshAtEachEntryButNotOnARestartOrAReload) {
  begin();
  useExit();
  const std::string title = room().title.str();
  plunder();
  game->reload("rooms");
  game->send(RestartRoom{});
  EXPECT_EQ(room().title.str(), title);
  EXPECT_THAT(all("rat"), IsEmpty());
  EXPECT_FALSE(pickupLiesThere());

  game->send(EnterRoom{"maze/1"});
  EXPECT_THAT(room().title.str(), HasSubstr("Chamber 2 "));
  EXPECT_THAT(all("rat"), SizeIs(1));
  EXPECT_TRUE(pickupLiesThere());
  EXPECT_TRUE(game->get<KnownRoom>(Name("maze/1"))->visited);
}

TEST_F(GeneratedRooms, OneThatIsNotFreshIsAskedForOnceAPlaythroughAndRemembered) {
  begin(mazeManifest("fresh: false"));
  useExit();
  const std::string title = room().title.str();
  plunder();
  game->send(EnterRoom{"hall"}, EnterRoom{"maze/1"});
  EXPECT_THAT(game->seen<RoomWanted>(), SizeIs(1));
  game->send(EnterRoom{"hall"});
  load(mazeManifest("fresh: false"));
  useExit();
  EXPECT_EQ(room().title.str(), title);
  EXPECT_THAT(all("rat"), IsEmpty());
}

TEST_F(GeneratedRooms, RequestsAreServedInOrderThoughOneWaitsForItsProvider) {
  begin();
  game->forget();
  game->send(EnterRoom{"maze/1"}, EnterRoom{"hall"}, EnterRoom{"maze/7"});
  std::vector<Name> entered;
  for (const auto& event : game->seen<RoomEntered>()) entered.push_back(event.roomId);
  EXPECT_THAT(entered, ElementsAre("maze/1", "hall", "maze/7"));
}

TEST_F(GeneratedRooms, ASaveLoadsInTheSameRoomAsItWasLeftUnlessTheProviderNowGivesAnother) {
  begin();
  useExit();
  useExit();
  const std::string title = room().title.str();
  plunder();
  load();
  EXPECT_EQ(room().title.str(), title);
  EXPECT_THAT(all("rat"), IsEmpty());
  EXPECT_FALSE(pickupLiesThere());
  EXPECT_THAT(game->texts<ShowStatus>(), IsEmpty());

  load(mazeManifest("", "{grace: 1, " + chamber.substr(1)));
  EXPECT_EQ(room().roomId, "maze/2");
  EXPECT_THAT(all("rat"), SizeIs(1));
  EXPECT_TRUE(pickupLiesThere());
}

TEST_F(GeneratedRooms, ARoomThatThePlayerCouldNotEnterOrLeaveIsRefusedWithItsPlace) {
  begin(mazeManifest("", "{layout: '..',\n exits: [{x: 0, y: 0, to: hal}]}"));
  useExit();
  EXPECT_EQ(room().roomId, "hall");
  EXPECT_THAT(game->problems(),
              AllOf(HasSubstr("<room maze/1>:1:1: a generated room has no entry point"),
                    HasSubstr("<room maze/1>:2:27: there is no room 'hal'")));
  game->send(DefineRoom{"hall", {R"({"layout": ".."})"}, true});
  EXPECT_THAT(game->problems(), HasSubstr("'hall' has a file, so it cannot be fresh"));
}

TEST_F(GeneratedRooms, WhenItsProviderStopsThePlayerIsTakenOutUnlessAnExitStillLeadsOut) {
  begin();
  useExit();
  game->send(StopPlugin{"maze"});
  EXPECT_EQ(room().roomId, "hall");

  begin(
      mazeManifest("", "{layout: '..', entryPoints: {x: 0, y: 0}, exits: {x: 1, y: 0, to: hall}}"));
  useExit();
  game->send(StopPlugin{"maze"});
  EXPECT_EQ(room().roomId, "maze/1");
}

/// The parameter is the provider's fault.
class FailingProvider : public GeneratedRooms, public testing::WithParamInterface<std::string> {
protected:
  static std::string failing(int from = 1) {
    if (GetParam() == "off") return from == 1 ? "" : mazeManifest("fault: silent, faultFrom: 2");
    return mazeManifest(fmt::format("fault: {}, faultFrom: {}", GetParam(), from));
  }
};
INSTANTIATE_TEST_SUITE_P(, FailingProvider, testing::Values("off", "silent", "broken", "throws"),
                         [](const auto& fault) { return fault.param; });

TEST_P(FailingProvider, LeavesThePlayerInAnOrdinaryRoomAndSaysWhy) {
  begin(failing());
  useExit();
  EXPECT_EQ(room().roomId, "hall");
  EXPECT_THAT(game->texts<ShowStatus>(), testing::Contains(HasSubstr("leads nowhere")));
  EXPECT_THAT(game->problems(), HasSubstr("cannot enter the room 'maze/1': its provider maze"));
}

TEST_P(FailingProvider, StrandsNobodyInAGeneratedRoomAndTheSaveLeadsBackToIt) {
  begin(failing(2));
  useExit();
  plunder();
  useExit();
  EXPECT_EQ(room().roomId, "hall");
  load();
  EXPECT_EQ(room().roomId, "maze/1");
  EXPECT_THAT(all("rat"), IsEmpty());
}

TEST_P(FailingProvider, LosesNothingOfASaveThatWasMadeInItsRoom) {
  begin();
  useExit();
  const std::string title = room().title.str();
  plunder();
  load(failing());
  EXPECT_EQ(room().roomId, "hall");
  EXPECT_TRUE(game->player());
  load();
  EXPECT_EQ(room().title.str(), title);
  EXPECT_THAT(all("rat"), IsEmpty());
  EXPECT_FALSE(pickupLiesThere());

  load(failing());
  game->send(DefineRoom{"yard", {R"({"layout": ".."})"}}, EnterRoom{"yard"});
  EXPECT_THAT(remembered(), Not(HasSubstr("maze/1/"))) << "once the player has moved on";
}

// With no `TestGame`, which keeps every event.
TEST(AThousandGeneratedRooms, LeaveNothingBehindButTheirNames) {
  Scratch here;
  here.plugin("maze", "maze", mazeManifest());
  tool::Session session(std::cerr);
  // A script's garbage would count until it is collected.
  ASSERT_TRUE(session.load({.home = buildFolder(),
                            .enable = {"maze"},
                            .disable = {"bestiary"},
                            .pluginDirs = {here.path / "mods"}}));
  Bus& bus = session.driver().bus;
  bus.publishes<EnterRoom, DealDamage, HitArea, Interact>();
  bus.reads<EntityKind, KnownRoom, CurrentRoom>();
  Entity pickup;
  session.on<SpawnItem>([&](const SpawnItem& e, Origin) { pickup = e.entity; });
  session.start(tool::Session::Opening::NEW_GAME);
  const auto tick = [&] {
    bus.flush();
    session.kernel().tick();
  };
  int visit = 0;
  const auto goThrough = [&](int rooms) {
    while (rooms-- > 0) {
      bus.publish(EnterRoom{fmt::format("maze/{}", ++visit)});
      tick();
      for (const EntityKind& it : bus.all<EntityKind>())
        if (it.kind == "rat") bus.publish(DealDamage{.target = it.entity, .amount = 1000});
      bus.publish(HitArea{.faction = "player", .x = 5, .y = 0, .radius = 1});
      bus.publish(Interact{.entity = pickup});
      tick();
      tick();
      ASSERT_TRUE(bus.all<CurrentRoom>().first()->cleared);
    }
  };
  const auto remembered = [&] {
    std::size_t size = 0;
    for (const char* plugin : {"rooms", "items", "breakables"})
      size += session.kernel().snapshot(plugin).size();
    return size;
  };

  goThrough(200);
  const std::size_t known = bus.all<KnownRoom>().size();
  const std::size_t memory = remembered();
  const std::size_t heap = mallinfo2().uordblks;
  goThrough(1000);
  EXPECT_EQ(bus.all<CurrentRoom>().first()->roomId, "maze/1200");
  EXPECT_EQ(bus.all<KnownRoom>().size(), known);
  EXPECT_LT(remembered(), memory + 2000);
  // Each new id is a few names, those of its two facts among them.
  EXPECT_LT(mallinfo2().uordblks, heap + std::size_t{1000} * 1100);
}

class GeneratedRoomsPlayed : public Played {
protected:
  GeneratedRoomsPlayed() {
    shippedGame();
    plugin("maze", "maze", mazeManifest());
  }
};

TEST_F(GeneratedRoomsPlayed, TheCommandLineAndAScenarioCanNameOne) {
  window("[{at: 6, what: quit}]");
  EXPECT_EQ(play("--room maze/9").status, 0);
  EXPECT_THAT(file("trace"), testing::ContainsRegex(R"("roomEntered"[^}]*"roomId":"maze/9")"));
  EXPECT_THAT(play("--room mase/9").err, HasSubstr("there is no room 'mase/9'"));
  here.write("test.yaml", "game: game.yaml\nplugins: [maze, player]\nroom: maze/9\n"
                          "steps: [state: {currentRoom: {roomId: maze/9}}]");
  EXPECT_EQ(run("scenario test.yaml").status, 0);
}

TEST_F(GeneratedRoomsPlayed, ASaveMadeInOneIsLoadedByAnotherProcess) {
  here.write("game.yaml", game += "  menus: false\n  rooms: {start: maze/1}\n");
  window("[{at: 10, what: quit}]");
  ASSERT_EQ(play("--seed 1").status, 0);
  const std::size_t at = saved().find("Chamber 1 of ");
  ASSERT_NE(at, std::string::npos);
  const std::string title = saved().substr(at, saved().find('"', at) - at);
  ASSERT_EQ(play("--seed 2").status, 0);
  EXPECT_THAT(file("trace"), HasSubstr(R"("title":")" + title + '"'));
}

} // namespace
} // namespace kata::test
