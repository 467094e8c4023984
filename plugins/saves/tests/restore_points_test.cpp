#include "home.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::saves {
namespace {

using testing::ElementsAre;

class Restoring : public Home {
protected:
  std::vector<RestorePoint> points() {
    const auto all = game->all<RestorePoint>();
    std::vector<RestorePoint> sorted(all.begin(), all.end());
    std::ranges::sort(sorted, {}, &RestorePoint::order);
    return sorted;
  }
  std::vector<std::string> titles() {
    std::vector<std::string> all;
    for (const RestorePoint& point : points()) all.push_back(point.title.str());
    return all;
  }
};

TEST_F(Restoring, TheLoadScreenGoesBackToOneAndKeepsWhatItLeaves) {
  newGame();
  game->send(SetFact{"early"}, Checkpoint{"The gate"});
  game->send(SetFact{"late"}, EnterRoom{"cellar"});
  launch();
  press({"down", "down", "confirm", "down", "confirm"});
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("The gate"), HasSubstr("The Porch")));
  press({"confirm"});
  EXPECT_EQ(room(), "porch");
  EXPECT_TRUE(holds("early") && !holds("late"));

  launch();
  ASSERT_THAT(titles(), ElementsAre("Before going back", "The gate"));
  game->send(LoadGame{.restorePoint = points()[0].tag});
  EXPECT_EQ(room(), "cellar");
  EXPECT_TRUE(holds("late"));
}

TEST_F(Restoring, OneIsKeptBeforeTheSetOfPluginsChanges) {
  setup.plugins.emplace_back("items");
  newGame();
  achieve("withItems");
  resume();
  EXPECT_THAT(titles(), testing::IsEmpty());
  setup.plugins.pop_back();
  resume();
  achieve("without");
  ASSERT_THAT(titles(), ElementsAre("Before the plugins changed"));
  const Save kept = decode(bytes("slot1.restore1.json")).save;
  EXPECT_TRUE(kept.plugins.contains("items") && !stored().plugins.contains("items"));
  EXPECT_THAT(kept.sections.at("facts").data, testing::HasSubstr(R"(["withItems"])"));
}

TEST_F(Restoring, OfOneTitleTheFirstAndTheLatestAreKept) {
  newGame();
  for (const char* fact : {"first", "second", "third"})
    game->send(SetFact{fact}, Checkpoint{"The gate"});
  ASSERT_THAT(titles(), ElementsAre("The gate", "The gate"));
  game->send(LoadGame{.restorePoint = points()[1].tag});
  EXPECT_TRUE(holds("first") && !holds("second"));
}

TEST_F(Restoring, ABurstFromContentPushesOutOnlyItsOwn) {
  setup.settings = "{rooms: {start: porch}, saves: {restorePoints: {most: 4}}}";
  newGame();
  game->send(Checkpoint{"old"});
  game->send(Checkpoint{"older plugins"});
  game->send(StopPlugin{"menus"});
  for (const char* title : {"gate", "boss"}) {
    game->send(Checkpoint{title});
    game->tick(200);
  }
  for (const char* title : {"a", "b", "c", "d", "Before the plugins changed"})
    game->send(Checkpoint{title});
  EXPECT_THAT(titles(), ElementsAre("d", "a", "boss", "gate", "Before the plugins changed",
                                    "older plugins", "old"));
}

TEST_F(Restoring, GoingBackAgainAndAgainNeverCostsTheFurthestSave) {
  setup.settings = "{rooms: {start: porch}, saves: {restorePoints: {ofEachSort: 3}}}";
  newGame();
  game->send(Checkpoint{"The gate"});
  const Name gate = points().at(0).tag;
  game->send(LoadGame{.restorePoint = gate});
  game->tick(600);
  achieve("furthest");
  for (int i = 0; i < 6; ++i) game->send(LoadGame{.restorePoint = gate});
  ASSERT_EQ(points().size(), 4);
  game->send(
      LoadGame{.restorePoint = std::ranges::max(points(), {}, &RestorePoint::secondsPlayed).tag});
  EXPECT_TRUE(holds("furthest"));
}

TEST_F(Restoring, TheyGoWithTheirPlaythrough) {
  for (const bool erasing : {true, false}) {
    newGame();
    game->send(Checkpoint{"The gate"});
    game->send(ShowTitle{});
    ASSERT_EQ(titles().size(), 1);
    erasing ? game->send(EraseSave{1}) : game->send(StartNewGame{1});
    EXPECT_THAT(titles(), testing::IsEmpty());
  }
}

TEST_F(Restoring, OneOutlivesADamagedSlot) {
  newGame();
  game->send(SetFact{"early"}, Checkpoint{"The gate"});
  game.reset();
  put("rubbish");
  put("rubbish", "slot1.backup.json");
  launch();
  game->send(LoadGame{.restorePoint = points().at(0).tag});
  EXPECT_TRUE(holds("early") && stores("early"));
}

} // namespace
} // namespace kata::saves
