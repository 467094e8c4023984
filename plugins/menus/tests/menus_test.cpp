#include "menu_stack.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/input.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/sound.hpp>
#include <kata/testing.hpp>
#include <menus/events.hpp>

#include <gtest/gtest.h>

namespace kata::menus {
namespace {

TEST(MenuStack, TheSelectionWrapsBothWays) {
  MenuStack menus{{menuFor(Page::TITLE)}};
  EXPECT_EQ(menus.press("up"), std::nullopt);
  EXPECT_EQ(menus.press("confirm"), Command::QUIT);
  menus.press("down");
  EXPECT_EQ(menus.press("confirm"), Command::NEW_GAME);
}

TEST(MenuStack, OnlyAMenuWithAWayBackCanBeCancelled) {
  for (const Page page : {Page::TITLE, Page::GAME_OVER, Page::ENDING}) {
    MenuStack menus{{menuFor(page)}};
    EXPECT_EQ(menus.press("cancel"), std::nullopt);
    EXPECT_EQ(menus.press("pause"), std::nullopt);
  }
  MenuStack menus{{menuFor(Page::PAUSE), menuFor(Page::CONTROLS)}};
  EXPECT_EQ(menus.press("cancel"), Command::BACK);
  EXPECT_EQ(menus.press("pause"), Command::RESUME);
}

class Menus : public testing::Test {
protected:
  template <class... E>
  void happen(const E&... events) {
    (game.publish(events), ...);
    game.tick();
    game.forget();
  }
  void press(std::initializer_list<Name> actions) {
    for (const Name action : actions) {
      game.press(action);
      game.tick();
    }
  }
  void escape() {
    game.press({"cancel", "pause"});
    game.tick();
  }
  bool says(Text words) {
    const auto texts = game.all<ScreenText>();
    return std::ranges::find(texts, words, &ScreenText::text) != texts.end();
  }
  bool blank() { return game.all<ScreenText>().empty() && game.all<ScreenImage>().empty(); }
  bool paused() { return !game.all<Pause>().empty(); }
  const ActionClaim& claim() { return game.all<ActionClaim>()[0]; }
  void startAndDie() { happen(GameStarted{}, Player{player}, UpdateHealth{player, 0}); }

  TestGame game{{.plugins = {"menus"}}};
  Entity player = game.mint();
};

TEST_F(Menus, TheTitleHoldsTheWorldAndTheKeysUntilNewGame) {
  happen(ShowTitle{});
  EXPECT_TRUE(paused());
  EXPECT_EQ(claim().priority, 1000);
  EXPECT_TRUE(claim().exclusive);
  press({"confirm"});
  EXPECT_EQ(game.seen<GameStarted>().size(), 1);
  EXPECT_EQ(game.seen<MenuClosed>().at(0).menu, Name("title"));
  EXPECT_FALSE(paused());
  EXPECT_TRUE(blank());
  EXPECT_EQ(claim().priority, 0);
  EXPECT_FALSE(claim().exclusive);
}

TEST_F(Menus, TheTitleHasItsMusicAndKeysAreHeard) {
  happen(ShowTitle{});
  EXPECT_EQ(game.get<Music>()->track, Name("sounds/music/title.ogg"));
  press({"cancel", "down", "up", "confirm"});
  const auto heard = game.seen<PlaySound>();
  ASSERT_EQ(heard.size(), 3);
  EXPECT_EQ(heard[0].sound, Name("sounds/menus/move.wav"));
  EXPECT_EQ(heard[2].sound, Name("sounds/menus/choose.wav"));
  EXPECT_EQ(game.get<Music>(), nullptr);
}

TEST_F(Menus, QuitOnTheTitleEndsTheProgram) {
  happen(ShowTitle{});
  press({"up", "confirm"});
  EXPECT_EQ(game.seen<Quit>().size(), 1);
}

TEST_F(Menus, OneKeyPausesAndResumes) {
  happen(GameStarted{});
  escape();
  EXPECT_TRUE(paused());
  EXPECT_EQ(game.seen<MenuOpened>().at(0).menu, Name("pause"));
  escape();
  EXPECT_FALSE(paused());
  EXPECT_TRUE(blank());
}

TEST_F(Menus, AKeyThatADialogueTakesDoesNotPause) {
  happen(GameStarted{}, ActionClaim{.tag = "dialogue", .actions = {"cancel"}, .priority = 200});
  escape();
  EXPECT_FALSE(paused());
}

TEST_F(Menus, LeavingAGameNeedsConfirming) {
  happen(GameStarted{});
  press({"pause", "up", "confirm", "confirm"});
  EXPECT_TRUE(game.seen<ShowTitle>().empty());
  EXPECT_FALSE(paused());
  press({"pause", "up", "confirm", "down", "confirm"});
  EXPECT_EQ(game.seen<ShowTitle>().size(), 1);
  EXPECT_TRUE(says("New Game"));
  EXPECT_FALSE(says("Keep playing"));
}

TEST_F(Menus, TheControlsPageNamesReboundKeysAndGoesBack) {
  happen(ShowTitle{}, KeyLabel{"dash", "Shift"});
  press({"down", "confirm"});
  EXPECT_TRUE(says("Shift"));
  EXPECT_TRUE(says("W A S D"));
  escape();
  EXPECT_FALSE(says("Shift"));
  EXPECT_TRUE(says("New Game"));
}

TEST_F(Menus, GameOverComesAfterAMomentAndLeavesTheWorldRunning) {
  startAndDie();
  game.wait(1.1F);
  EXPECT_TRUE(blank());
  game.wait(0.2F);
  EXPECT_TRUE(says("Try again"));
  EXPECT_FALSE(paused());
  press({"confirm"});
  EXPECT_EQ(game.seen<RestartRoom>().size(), 1);
  EXPECT_TRUE(blank());
}

TEST_F(Menus, GameOverClosesWhenALivingPlayerAppears) {
  startAndDie();
  game.wait(2);
  const Entity reborn = game.mint();
  happen(RemoveEntity{player}, Player{reborn}, UpdateHealth{reborn, 100});
  game.wait(2);
  EXPECT_TRUE(blank());
}

TEST_F(Menus, GameOverDoesNotFollowThePlayerToTheTitle) {
  startAndDie();
  game.wait(2);
  press({"down", "confirm"});
  game.wait(2);
  EXPECT_TRUE(says("New Game"));
  EXPECT_FALSE(says("Try again"));
}

TEST_F(Menus, TheEndingOutlastsALastBlowAndLeadsToTheTitle) {
  happen(GameStarted{}, EndGame{});
  EXPECT_TRUE(paused());
  press({"confirm"});
  EXPECT_TRUE(game.seen<ShowTitle>().empty());
  game.wait(2);
  press({"confirm"});
  EXPECT_TRUE(says("New Game"));
}

TEST_F(Menus, AGameStartedByAnyoneClosesEveryMenu) {
  happen(ShowTitle{});
  press({"down", "confirm"});
  game.publish(GameStarted{});
  game.tick();
  EXPECT_EQ(game.seen<MenuClosed>().size(), 2);
  EXPECT_TRUE(blank());
  EXPECT_FALSE(paused());
}

} // namespace
} // namespace kata::menus
