#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/hud_corner.hpp>
#include <kata/events/map.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>
#include <kata/testing.hpp>

#include <gtest/gtest.h>

namespace kata {
namespace {

/// The map alone, with the test standing in for `rooms`. The player is in `hall`, at (0, 0).
class Minimap : public testing::Test {
protected:
  Minimap() {
    game.publish(GameStarted{});
    know({.tag = "hall", .visited = true}, {"north", "east", "west", "far"});
    know({.tag = "north", .y = 1}, {"hall"});
    know({.tag = "east", .x = 1, .visited = true, .cleared = true}, {"hall"});
    know({.tag = "west", .x = -1, .visited = true}, {"hall"});
    know({.tag = "far", .region = "elsewhere", .y = -1}, {"hall"});
    happen(CurrentRoom{room, "hall"});
  }

  void know(KnownRoom known, const std::vector<Name>& neighbours) {
    known.placed = true;
    known.neighbours = neighbours;
    if (!known.region) known.region = "crypt";
    happen(known);
  }
  template <Event E>
  void happen(const E& event) {
    game.send(event);
  }
  std::vector<ScreenImage> marks(Name animation) {
    std::vector<ScreenImage> found;
    for (const ScreenImage& image : game.all<ScreenImage>())
      if (image.animation == animation) found.push_back(image);
    return found;
  }
  bool shown() {
    return !game.all<ScreenImage>().empty() || !game.all<ScreenBox>().empty() ||
           !game.all<HudCorner>().empty();
  }
  template <class Thing>
  void expectAllInTheCorner() {
    const HudCorner corner = *game.all<HudCorner>().first();
    for (const Thing& thing : game.all<Thing>()) {
      EXPECT_GE(thing.x, canvasWidth - corner.width);
      EXPECT_GE(thing.y, canvasHeight - corner.height);
      EXPECT_LT(thing.x + thing.width, canvasWidth);
      EXPECT_LT(thing.y + thing.height, canvasHeight);
    }
  }

  TestGame game{{.plugins = {"minimap"}}};
  Entity room = game.mint();
};

TEST_F(Minimap, ShowsTheRegionsRoomsInTheirPlacesEachByItsOwnMark) {
  for (const char* mark : {"here", "unexplored", "cleared", "hostile"})
    ASSERT_EQ(marks(mark).size(), 1) << mark;
  const ScreenImage here = marks("here")[0];
  EXPECT_LT(marks("unexplored")[0].y, here.y);
  EXPECT_EQ(marks("unexplored")[0].x, here.x);
  EXPECT_GT(marks("cleared")[0].x, here.x);
  EXPECT_LT(marks("hostile")[0].x, here.x);
  EXPECT_EQ(game.all<ScreenBox>().size(), 3) << "one link for each pair";
}

TEST_F(Minimap, PadlocksTheDoorsThatAreShut) {
  happen(ExitMark{.entity = game.mint(), .to = "east", .open = true});
  happen(ExitMark{.entity = game.mint(), .to = "west", .open = true});
  const Entity door = game.mint();
  happen(ExitMark{.entity = door, .to = "north"});
  ASSERT_EQ(marks("shut").size(), 1);
  EXPECT_LT(marks("shut")[0].y, marks("here")[0].y);
  happen(ExitMark{.entity = door, .to = "north", .open = true});
  EXPECT_TRUE(marks("shut").empty());
}

TEST_F(Minimap, FollowsThePlayerThroughALargeRegionAndKeepsToItsCorner) {
  const auto id = [](int i) { return Name("room" + std::to_string(i)); };
  for (int i = 2; i < 20; ++i) know({.tag = id(i), .x = i, .y = i / 2}, {id(i + 1), "hall"});
  for (int i = 2; i < 20; ++i) {
    happen(CurrentRoom{room, id(i)});
    ASSERT_EQ(marks("here").size(), 1);
    EXPECT_LE(game.all<HudCorner>().first()->width, 112);
    expectAllInTheCorner<ScreenImage>();
    expectAllInTheCorner<ScreenBox>();
  }
}

TEST_F(Minimap, GoesWithTheHudForABossByChoiceAndAtTheTitle) {
  const auto expectHiddenBy = [this](const auto& state) {
    happen(state);
    EXPECT_FALSE(shown());
    game.withdraw(state);
    game.tick();
    EXPECT_TRUE(shown());
  };
  expectHiddenBy(HudHidden{});
  expectHiddenBy(BossBar{game.mint()});
  ASSERT_NE(game.get<Option>(Name("minimap")), nullptr);
  expectHiddenBy(Preference{"minimap", "off"});
  happen(ShowTitle{});
  EXPECT_FALSE(shown());
}

TEST_F(Minimap, ShowsNothingOfALoneRoomOrOneThatIsOnNoMap) {
  happen(CurrentRoom{room, "far"});
  EXPECT_FALSE(shown());
  happen(KnownRoom{.tag = "nowhere", .visited = true});
  happen(CurrentRoom{room, "nowhere"});
  EXPECT_FALSE(shown());
}

TEST_F(Minimap, AReloadKeepsTheStateAndLeavesNothingBehind) {
  const std::string before = game.stateHash();
  game.reload("minimap");
  EXPECT_EQ(game.stateHash(), before);
  happen(HudHidden{});
  EXPECT_FALSE(shown());
}

} // namespace
} // namespace kata
