// The shipped campaign's doors, prizes and story. Enemies are struck dead and the hero jumps:
// whether the fights can be won is for the bot to show, and whether there is a way for `katabasis
// check`.

#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/map.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

#include <set>

namespace kata {
namespace {

std::vector<std::string> allBut(const std::string& off) {
  std::vector<std::string> plugins{"rooms",     "player", "items",  "enemies", "cerberus",
                                   "narrative", "npcs",   "bosses", "monsters"};
  std::erase(plugins, off);
  return plugins;
}

class Tour : public TestGame {
public:
  explicit Tour(const std::string& off) : TestGame({.plugins = allBut(off), .room = "selection"}) {
    tick();
  }

  /// Does all there is to do here and in every room that open exits lead to.
  void explore() {
    std::vector<EnterRoom> open{{"selection"}};
    for (std::set<Name> met{"selection"}; !open.empty();) {
      publish(open.back());
      open.pop_back();
      finishRoom();
      for (const ExitMark& exit : all<ExitMark>())
        if (exit.open && met.insert(exit.to).second) open.push_back({exit.to});
    }
  }
  bool isFact(Name fact) { return get<Fact>(fact) != nullptr; }

private:
  void finishRoom() {
    tick(3);
    for (int turns = 0; turns < 100 && !all<CurrentRoom>()[0].cleared; ++turns) {
      for (const RoomHold& hold : all<RoomHold>()) publish(SetHealth{hold.entity, 0});
      tick(15);
    }
    skipStory();
    for (const auto& npc : seen<SpawnNpc>()) approach(npc.entity);
    for (const auto& item : seen<SpawnItem>()) approach(item.entity);
  }

  void approach(Entity entity) {
    if (!exists(entity) || get<Position>(entity) == nullptr) return;
    const Vec2 beside = position(entity) + Vec2{0, -0.9F};
    publish(MoveEntity{player(), beside.x, beside.y});
    tick(3);
    press("interact");
    skipStory();
  }

  void skipStory() {
    tick(5);
    for (int turns = 0; turns < 20 && !all<Pause>().empty(); ++turns) {
      press("cancel");
      tick(5);
    }
  }
};

class Campaign : public testing::TestWithParam<std::string> {};

TEST_P(Campaign, EndsOnceWithThisPluginOff) {
  Tour game(GetParam());
  for (int pass = 0; pass < 4 && game.seen<EndGame>().empty(); ++pass) game.explore();
  EXPECT_EQ(game.seen<EndGame>().size(), 1U);
  EXPECT_TRUE(game.isFact("defeated.coven"));
  EXPECT_TRUE(game.isFact("opened.abyss"));
}

INSTANTIATE_TEST_SUITE_P(, Campaign,
                         testing::Values("enemies", "bosses", "cerberus", "narrative", "npcs",
                                         "items", "monsters"),
                         [](const auto& off) { return off.param; });

TEST(WholeCampaign, OpensItsDungeonsInOrderAndLeavesEveryPrize) {
  Tour game("");
  game.explore();
  EXPECT_TRUE(game.isFact("has.houndsCollar"));
  EXPECT_FALSE(game.isFact("seen.ossuary"));
  game.explore();
  EXPECT_TRUE(game.isFact("has.covenSeal"));
  EXPECT_FALSE(game.isFact("seen.abyss"));
  EXPECT_FALSE(game.isFact("has.lyre")) << "its door comes before its key";
  game.explore();
  EXPECT_TRUE(game.isFact("has.sistersName"));
  EXPECT_TRUE(game.isFact("has.lyre"));
  game.explore();
  EXPECT_TRUE(game.isFact("completed.singer"));
  EXPECT_EQ(game.seen<EndGame>().size(), 1U);

  std::set<std::tuple<Name, int, int>> cells;
  for (const KnownRoom& room : game.all<KnownRoom>()) {
    EXPECT_TRUE(room.visited && room.cleared && room.placed) << room.tag.text();
    cells.emplace(room.region, room.x, room.y);
  }
  EXPECT_EQ(cells.size(), 37U);
}

} // namespace
} // namespace kata
