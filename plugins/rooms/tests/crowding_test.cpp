#include <kata/events/map.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::vector<Vec2> exitsOf(TestGame& game) {
  game.tick();
  std::vector<Vec2> places;
  for (const ExitMark& exit : game.all<ExitMark>()) places.push_back(xy(exit));
  return places;
}

std::string stairs(int count, const std::string& place) {
  std::string list = "exits:\n";
  for (int i = 0; i < count; ++i) list += "  - {to: selection, orNear: true, " + place + "}\n";
  return list;
}

TEST(Crowding, TenStairsThatAskForOneSpotInTheHubEachGetTheirOwn) {
  TestGame game({.plugins = {"rooms"},
                 .room = "selection",
                 .documents = {{"rooms/selection.patch.yaml", stairs(10, "x: 19, y: 21")}}});
  const std::vector<Vec2> places = exitsOf(game);
  ASSERT_EQ(places.size(), 13U);
  EXPECT_THAT(places, Contains(Vec2{19, 21}));
  for (std::size_t i = 0; i < places.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) EXPECT_GT(distance(places[i], places[j]), 2.8);
  EXPECT_THAT(game.problems(), testing::Not(HasSubstr("warning")));
}

TEST(Crowding, OneThatIsMovedTakesNoPlaceThatAnotherAsksFor) {
  TestGame game({.plugins = {"rooms"},
                 .room = "layout: ['...........', '...........', '...........']\n"
                         "entryPoints: [{id: start, x: 0, y: 0}]\n" +
                         stairs(2, "x: 2, y: 1") +
                         "  - {to: selection, orNear: true, x: 6, y: 1}"});
  EXPECT_THAT(exitsOf(game), testing::UnorderedElementsAre(Vec2{2, 1}, Vec2{6, 1}, Vec2{9, 1}));
}

const std::string halls = "layout: ['...#.......', '...#.......', '...#.......']\n"
                          "entryPoints: [{id: start, x: 4, y: 2}]\n";

TEST(Crowding, OneThatCannotMoveKeepsItsPlaceAndTheOtherStaysOnThisSideOfTheWall) {
  TestGame game({.plugins = {"rooms"},
                 .room = halls + stairs(1, "x: 4, y: 1") + "  - {to: selection, x: 5, y: 1}\n"});
  EXPECT_THAT(exitsOf(game), testing::UnorderedElementsAre(Vec2{5, 1}, Vec2{8, 1}));
}

TEST(Crowding, WithNoRoomLeftItStaysAndSaysSo) {
  TestGame game({.plugins = {"rooms"}, .room = halls + stairs(3, "x: 5, y: 1")});
  EXPECT_EQ(exitsOf(game).size(), 3U);
  EXPECT_THAT(game.problems(), HasSubstr("there is no free place within 24 tiles of (5, 1)"));
}

} // namespace
} // namespace kata
