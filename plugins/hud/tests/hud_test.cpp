#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/input.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>
#include <kata/text.hpp>

#include <gtest/gtest.h>

namespace kata::hud {
namespace {

/// The HUD alone, with the test standing in for all that it reads.
class Hud : public testing::Test {
protected:
  Hud() {
    game.publish(Player{player});
    game.publish(Fighter{player, "human", 100});
    game.publish(UpdateMaxHealth{player, 100});
    game.publish(UpdateHealth{player, 100});
  }

  template <class... E>
  void happen(const E&... events) {
    (game.publish(events), ...);
    game.tick();
  }
  std::string text(Name tag) {
    const auto* shown = game.get<ScreenText>(tag);
    return shown ? shown->text.str() : "";
  }
  const ScreenImage* image(Name tag) { return game.get<ScreenImage>(tag); }
  std::size_t thingsShown() {
    return game.all<ScreenText>().size() + game.all<ScreenImage>().size() +
           game.all<ScreenBox>().size() + game.all<Shape>().size();
  }
  void enterRoom(Text title) {
    const Entity room = game.mint();
    happen(CurrentRoom{room, "crypt", title});
    happen(RoomEntered{"crypt", room});
  }
  Entity hurtMonster() {
    const Entity monster = game.mint();
    happen(Fighter{monster, "monster", 20}, UpdateMaxHealth{monster, 20},
           UpdateHealth{monster, 10});
    return monster;
  }

  TestGame game{{.plugins = {"hud"}}};
  Entity player = game.mint();
};

TEST_F(Hud, ShowsNothingBeforeAGameWhileHiddenOrAtTheTitle) {
  happen(Prompt{.text = "Look"}, HudSlot{.tag = "sword"}, ShowStatus{"Hello"});
  hurtMonster();
  EXPECT_EQ(thingsShown(), 0);
  happen(GameStarted{});
  const std::size_t inPlay = thingsShown();
  EXPECT_GT(inPlay, 0);
  happen(HudHidden{});
  EXPECT_EQ(thingsShown(), 0);
  game.withdraw(HudHidden{});
  game.tick();
  EXPECT_EQ(thingsShown(), inPlay);
  happen(ShowTitle{});
  EXPECT_EQ(thingsShown(), 0);
}

TEST_F(Hud, LostHealthLingersOnTheBarThenDrains) {
  happen(GameStarted{});
  const int whole = image("healthBar")->width;
  happen(UpdateHealth{player, 50});
  EXPECT_EQ(text("health"), "50/100");
  EXPECT_EQ(image("healthBar")->width, whole / 2);
  game.wait(0.4F);
  EXPECT_EQ(image("healthTrail")->width, whole);
  game.wait(0.4F);
  EXPECT_LT(image("healthTrail")->width, whole);
  game.wait(1);
  EXPECT_FALSE(image("healthTrail"));
}

TEST_F(Hud, TheLastScrapOfHealthShowsAndDeathIsASkull) {
  happen(GameStarted{}, UpdateHealth{player, 0.1F});
  EXPECT_EQ(text("health"), "1/100");
  EXPECT_TRUE(image("healthBar"));
  happen(UpdateHealth{player, 0});
  EXPECT_FALSE(image("healthBar"));
  EXPECT_EQ(image("heart")->animation, Name("skull"));
}

TEST_F(Hud, ShowsOnlyThePlayersEffects) {
  const StatusEffect burn{player, "burn", Effect::BURN};
  happen(GameStarted{}, burn, StatusEffect{game.mint(), "slow", Effect::SLOW});
  EXPECT_TRUE(image("burn"));
  EXPECT_FALSE(image("slow"));
  game.withdraw(burn);
  game.tick();
  EXPECT_FALSE(image("burn"));
}

TEST_F(Hud, SlotsStandInOrderWithTheirKeysCountsAndCooldowns) {
  happen(
      GameStarted{}, KeyLabel{"dash", "Shift"},
      HudSlot{.tag = "b", .order = 2, .action = "dash", .label = "Dash", .readiness = 0.5F},
      HudSlot{.tag = "a", .action = "usePotion", .label = "Tonic", .selected = true, .count = 3});
  EXPECT_EQ(text("slot0.key"), "Q");
  EXPECT_EQ(text("slot0.count"), "3");
  EXPECT_EQ(image("slot0")->animation, Name("slot_selected"));
  EXPECT_FALSE(game.get<ScreenBox>(Name("slot0.cooldown")));
  EXPECT_EQ(text("slot1.key"), "Shift");
  EXPECT_EQ(text("slot1.count"), "");
  const auto* shade = game.get<ScreenBox>(Name("slot1.cooldown"));
  ASSERT_TRUE(shade);
  EXPECT_EQ(shade->height, shade->width / 2);
  EXPECT_EQ(text("slotLabel"), "Tonic");
}

TEST_F(Hud, TheHighestPromptShowsAtTheTopRightWithItsKeysNamed) {
  happen(GameStarted{}, Prompt{{}, "npc", "Press {key:interact} — Talk to Hecate", 3},
         Prompt{{}, "door", "Leave", 1});
  EXPECT_EQ(text("prompt"), "Press E — Talk to Hecate");
  EXPECT_GT(image("prompt")->x, canvasWidth / 2);
  EXPECT_LT(image("prompt")->y, 20);
}

TEST_F(Hud, NamesARoomForAMomentAndCheersOnlyARealFight) {
  happen(GameStarted{});
  enterRoom("The Crypt");
  happen(RoomCleared{"crypt"});
  EXPECT_EQ(text("banner"), "The Crypt");
  game.wait(3);
  EXPECT_EQ(text("banner"), "");
  happen(RoomHold{game.mint()});
  happen(RoomCleared{"crypt"});
  EXPECT_EQ(text("banner"), "The way is clear");
  game.wait(2);
  EXPECT_EQ(text("banner"), "");
}

TEST_F(Hud, EveryWordOfALongMessageIsShownOnTheCanvas) {
  std::string message;
  for (int i = 0; i < 200; ++i) message += "{w" + std::to_string(i) + "} ";
  happen(GameStarted{}, ShowStatus{message});
  game.wait(100);
  std::string shown;
  for (const ScreenText& page : game.seen<ScreenText>()) {
    if (page.tag != "status0" || page.color.a < 255) continue;
    shown += page.text.str();
    EXPECT_LE(textWidth(page.text.view(), page.size), canvasWidth);
    EXPECT_GE(page.y, 0);
  }
  for (int i = 0; i < 200; ++i)
    EXPECT_NE(shown.find("{w" + std::to_string(i) + "}"), std::string::npos) << i;
  EXPECT_EQ(text("status0"), "");
}

TEST_F(Hud, MessagesStackWithoutRepeatsAndWaitWhileHidden) {
  happen(GameStarted{}, HudHidden{}, ShowStatus{"Locked"}, ShowStatus{"Locked"},
         ShowStatus{"Found a key"});
  game.wait(10);
  game.withdraw(HudHidden{});
  game.tick();
  EXPECT_EQ(text("status0"), "Found a key");
  EXPECT_EQ(text("status1"), "Locked");
  EXPECT_EQ(text("status2"), "");
}

TEST_F(Hud, RefusesAMessageOverTheLimit) {
  happen(GameStarted{}, ShowStatus{std::string(2001, 'a')});
  EXPECT_EQ(text("status0"), "");
}

TEST_F(Hud, AHurtMonsterHasABarUntilItDiesAndThePlayerHasNone) {
  happen(GameStarted{}, UpdateHealth{player, 50});
  const Entity monster = hurtMonster();
  EXPECT_TRUE(game.all<Shape>(player).empty());
  const float half = game.get<Shape>(monster, Name("wound"))->length;
  happen(UpdateHealth{monster, 5});
  EXPECT_FLOAT_EQ(game.get<Shape>(monster, Name("wound"))->length, half / 2);
  happen(UpdateHealth{monster, 0});
  EXPECT_TRUE(game.all<Shape>(monster).empty());
}

} // namespace
} // namespace kata::hud
