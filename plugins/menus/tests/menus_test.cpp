#include "menus_fixture.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/sound.hpp>

namespace kata::menus {
namespace {

class Dying : public Menus {
protected:
  void startAndDie() { happen(GameStarted{}, Player{player}, UpdateHealth{player, 0}); }

  Entity player = game.mint();
};

TEST_F(Menus, TheTitleHoldsTheWorldAndTheKeysUntilNewGame) {
  happen(ShowTitle{});
  EXPECT_TRUE(paused());
  EXPECT_EQ(game.all<ActionClaim>()[0].priority, 1000);
  EXPECT_TRUE(game.all<ActionClaim>()[0].exclusive);
  press({"confirm"});
  EXPECT_EQ(game.seen<GameStarted>().size(), 1);
  EXPECT_EQ(game.seen<MenuClosed>().at(0).menu, Name("title"));
  EXPECT_FALSE(paused());
  EXPECT_TRUE(blank());
  EXPECT_EQ(game.all<ActionClaim>()[0].priority, 0);
  EXPECT_FALSE(game.all<ActionClaim>()[0].exclusive);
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

TEST_F(Menus, TheTitleCannotBeCancelledAndThePauseKeyLeavesEveryPage) {
  happen(ShowTitle{});
  escape();
  EXPECT_TRUE(says("New Game"));
  happen(GameStarted{});
  press({"pause", "down", "confirm", "confirm", "cancel"});
  EXPECT_TRUE(says("Settings") && !says("Resume"));
  press({"pause"});
  EXPECT_TRUE(blank());
}

TEST_F(Menus, ThePointerIsWantedOnlyInAMenuWhereItSelectsChoosesAndGoesBack) {
  happen(GameStarted{}, PointerPressed{320, 180}, PointerScrolled{1}, PointerMoved{320, 180});
  EXPECT_TRUE(game.all<PointerWanted>().empty());
  press({"pause"});
  EXPECT_EQ(game.all<PointerWanted>().size(), 1);
  pointAt<PointerMoved>("Quit to title");
  happen(PointerMoved{2, 2}, PointerPressed{2, 2});
  press({"confirm"});
  EXPECT_TRUE(says("Keep playing"));
  happen(PointerPressed{2, 2, true});
  click({"Resume"});
  EXPECT_FALSE(paused());
  EXPECT_TRUE(game.all<PointerWanted>().empty());
}

TEST_F(Menus, LosingTheFocusPausesPlayUnlessThePlayerWouldRatherNot) {
  happen(ShowTitle{}, FocusLost{});
  EXPECT_FALSE(says("Resume"));
  happen(GameStarted{}, FocusLost{});
  EXPECT_TRUE(says("Resume"));
  click({"Settings", "Game", "Pause on losing focus"});
  press({"pause"});
  happen(FocusLost{});
  EXPECT_FALSE(paused());
}

TEST_F(Menus, ThePauseScreenListsObjectivesByPriority) {
  happen(GameStarted{}, Objective{{}, "side", "Find the key", 1},
         Objective{{}, "main", "Press {key:interact} at the gate", 9});
  press({"pause"});
  EXPECT_THAT(screen(), HasSubstr("Press E at the gate|•|Find the key|Resume"));
  game.withdraw(Objective{{}, "side"});
  game.tick();
  EXPECT_FALSE(says("Find the key"));
}

TEST_F(Menus, ObjectivesThatDoNotFitAreCounted) {
  for (int i = 0; i < 20; ++i) game.publish(Objective{{}, std::to_string(i), "Do a thing"});
  happen(GameStarted{});
  press({"pause"});
  EXPECT_THAT(screen(), HasSubstr("and 14 more|Resume"));
  happen(Objective{{}, "long", std::string(5000, 'x'), 1});
  EXPECT_THAT(screen(), AllOf(HasSubstr("…"), HasSubstr("Quit to title")));
}

TEST_F(Dying, GameOverComesAfterAMomentAndLeavesTheWorldRunning) {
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

TEST_F(Dying, GameOverClosesWhenALivingPlayerAppears) {
  startAndDie();
  game.wait(2);
  const Entity reborn = game.mint();
  happen(RemoveEntity{player}, Player{reborn}, UpdateHealth{reborn, 100});
  game.wait(2);
  EXPECT_TRUE(blank());
}

TEST_F(Dying, GameOverDoesNotFollowThePlayerToTheTitle) {
  startAndDie();
  game.wait(2);
  press({"down", "confirm"});
  game.wait(2);
  EXPECT_TRUE(says("New Game"));
  EXPECT_FALSE(says("Try again"));
}

TEST_F(Menus, TheEndingAndTheCreditsOutlastALastBlowAndThenCanBeSkipped) {
  happen(GameStarted{}, EndGame{});
  EXPECT_TRUE(paused());
  happen(ActionPressed{.actions = {"attack", "confirm"}, .busyFor = 30});
  EXPECT_TRUE(says("The way back"));
  game.wait(2);
  game.publish(ActionPressed{.actions = {"confirm"}, .busyFor = 10});
  game.tick(10);
  game.publish(ActionPressed{.actions = {"confirm"}, .busyFor = 20});
  game.tick();
  EXPECT_EQ(game.seen<MenuOpened>().at(0).menu, Name("credits"));
  EXPECT_TRUE(game.seen<ShowTitle>().empty());
  press({"confirm"});
  EXPECT_TRUE(says("New Game"));
}

TEST_F(Menus, LeftAloneTheCreditsAllRollByAndLeadToTheTitle) {
  happen(GameStarted{}, EndGame{});
  std::string rolled;
  for (int second = 0; second < 90 && !says("New Game"); ++second) {
    EXPECT_EQ(game.get<Music>()->track, Name("sounds/music/ending.ogg"));
    rolled += screen();
    game.wait(1);
  }
  EXPECT_TRUE(says("New Game"));
  EXPECT_THAT(rolled, AllOf(HasSubstr("Terminus"), HasSubstr("SFML"), HasSubstr("Box2D"),
                            HasSubstr("Thank you")));
}

TEST(MenuSettings, AMisspeltPageOrEntryIsAnError) {
  EXPECT_THAT(
      [] {
        const TestGame game(
            {.plugins = {"menus"},
             .settings = "menus: {pages: {puase: {heading: x}}, entries: {qiut: y}}"});
      },
      testing::ThrowsMessage<std::runtime_error>(AllOf(HasSubstr("'pause'"), HasSubstr("'quit'"))));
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
