// Every chamber of some seeds, as `rooms` builds it. KATA_SEEDS=1000 tries more.

#include "playing.hpp"

#include <kata/events/senses.hpp>
#include <kata/format.hpp>
#include <kata/paths.hpp>

#include <nlohmann/json.hpp>

#include <set>

namespace kata::descent {
namespace {

using Json = nlohmann::json;

int seedsToTry() {
  const char* asked = std::getenv("KATA_SEEDS");
  return asked ? std::stoi(asked) : 12;
}

Vec2 placeOf(const Json& thing) {
  return {thing["x"].get<float>(), thing["y"].get<float>()};
}

void expectFair(Playing& game, const Json& room) {
  const Grid grid(game.all<RoomGrid>().first());
  const Vec2 start = game.position(game.player());
  std::set<Tile> pits;
  for (const Hazard& hazard : game.all<Hazard>())
    for (const Vec2 tile : hazard.tiles) {
      if (game.get<EntityKind>(hazard.entity)->kind == "pit") pits.insert(tileAt(tile));
      EXPECT_GT(distance(tile, start), 1.5);
    }
  const PathField ways(grid, tileAt(start), [&](Tile it) { return pits.contains(it); });
  const auto canBeWalkedTo = [&](Vec2 at) {
    return !pits.contains(tileAt(at)) && ways.distance(tileAt(at)).has_value();
  };

  ASSERT_FALSE(room["exits"].empty());
  for (const Json& exit : room["exits"]) EXPECT_TRUE(canBeWalkedTo(placeOf(exit) - Vec2{0, 1}));
  for (const Json& npc : room["npcSpawns"]) EXPECT_TRUE(canBeWalkedTo(placeOf(npc)));
  for (const Json& enemy : room["enemySpawns"]) {
    EXPECT_TRUE(canBeWalkedTo(placeOf(enemy))) << enemy;
    EXPECT_GT(distance(placeOf(enemy), start), 4) << enemy;
  }
  for (const Offer& offer : game.all<Offer>())
    if (offer.priority == 200) {
      EXPECT_TRUE(canBeWalkedTo(game.position(offer.entity)));
    }
}

TEST(Chambers, AreConnectedAndFairAndNoTwoRunsHaveTheSame) {
  Playing game;
  std::set<std::size_t> runs;
  for (int seed = 1; seed <= seedsToTry() && !HasFailure(); ++seed) {
    game.begin(seed);
    std::string layouts;
    for (std::vector<Name> rooms{"descent/1a"}, next; game.chamber().depth < 18; rooms = next) {
      for (const Name roomId : rooms) {
        SCOPED_TRACE(fmt::format("{} of seed {}", roomId, seed));
        game.forget();
        game.publish(EnterRoom{roomId});
        game.tick(3);
        const Json room = Json::parse(game.roomText());
        expectFair(game, room);
        if (!room["enemySpawns"].empty() && roomId == rooms.back() && seed <= 12) {
          game.wait(1.9F);
          for (const DamageTaken& blow : game.seen<DamageTaken>())
            EXPECT_NE(blow.entity, game.player());
        }
        layouts += room["layout"].get<std::string>();
        next.clear();
        for (const Json& exit : room["exits"]) next.emplace_back(exit["to"].get<std::string>());
      }
    }
    EXPECT_TRUE(runs.insert(std::hash<std::string>()(layouts)).second) << seed;
  }
  EXPECT_EQ(game.problems().find("warning"), std::string::npos) << game.problems();
}

std::string refusalOf(const std::string& layout) {
  try {
    const Playing game(
        {.documents = {{"descent/mine.yaml",
                        "pieces: [{id: mine, use: calm, layout: \"" + layout + "\"}]"}}});
    return "";
  } catch (const std::exception& failure) {
    return failure.what();
  }
}

TEST(Pieces, OneThatCouldBeUnfairIsRefusedWithItsPlace) {
  using testing::HasSubstr;
  EXPECT_EQ(refusalOf("#D#D#D# #..R..# #.....# #..S..#"), "");
  EXPECT_THAT(refusalOf("#D#D#D# #..R..# #11111# #..S..#"),
              testing::AllOf(HasSubstr("mine.yaml:1"), HasSubstr("(3, 2) cannot be walked to")));
  EXPECT_THAT(refusalOf("#D#D#D# #..R..# #.....# #^.S..#"), HasSubstr("too near"));
  EXPECT_THAT(refusalOf("#D#D### #..R..# #.....# #..S..#"), HasSubstr("three D"));
  EXPECT_THAT(refusalOf("#D#D#D# #..R..# #..x..# #..S..#"), HasSubstr("means nothing"));
  EXPECT_THAT(refusalOf("#D#D#D# #..R..# #.....# #..S.." + std::string(130, '#')),
              HasSubstr("more than 128 tiles"));
}

} // namespace
} // namespace kata::descent
