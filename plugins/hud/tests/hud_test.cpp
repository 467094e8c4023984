#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/hud_corner.hpp>
#include <kata/events/input.hpp>
#include <kata/events/player.hpp>
#include <kata/events/preferences.hpp>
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
    game.send(events...);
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
  Entity bossPart(float health, BossBar bar) {
    bar.entity = game.mint();
    happen(Fighter{bar.entity, "monster", health}, UpdateMaxHealth{bar.entity, health},
           UpdateHealth{bar.entity, health}, bar);
    return bar.entity;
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
  const StatusEffect venom{
      .entity = player, .tag = "venom", .stacks = 3, .image = "a.atlas", .icon = "drop"};
  happen(GameStarted{}, venom,
         StatusEffect{.entity = game.mint(), .tag = "slow", .image = "a.atlas"});
  ASSERT_TRUE(image("status.venom"));
  EXPECT_EQ(image("status.venom")->animation, Name("drop"));
  EXPECT_EQ(game.get<ScreenText>(Name("status.venom"))->text, Text("3"));
  EXPECT_FALSE(image("status.slow"));
  game.withdraw(venom);
  game.tick();
  EXPECT_FALSE(image("status.venom"));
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
  EXPECT_EQ(text("roomTitle"), "The Crypt");
  EXPECT_GT(game.get<ScreenBox>(Name("roomTitle"))->x, canvasWidth * 2 / 3);
  EXPECT_GT(game.get<ScreenBox>(Name("roomTitle"))->y, canvasHeight * 3 / 4);
  EXPECT_EQ(text("banner"), "");
  game.wait(3);
  EXPECT_EQ(text("roomTitle"), "");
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

TEST_F(Hud, ABossHasAWideBarWithATrailAndNoWoundBar) {
  happen(GameStarted{});
  const Entity boss = bossPart(600, {.title = "Minotaur"});
  EXPECT_EQ(text("boss0"), "Minotaur");
  EXPECT_EQ(image("boss0.0")->x + image("boss0.0")->width / 2, canvasWidth / 2);
  const int whole = image("boss0.0.health")->width;
  happen(UpdateHealth{boss, 300});
  EXPECT_EQ(image("boss0.0.health")->width, whole / 2);
  EXPECT_EQ(image("boss0.0.trail")->width, whole);
  EXPECT_TRUE(game.all<Shape>(boss).empty());
  game.wait(2);
  EXPECT_FALSE(image("boss0.0.trail"));
  game.withdraw(BossBar{boss});
  game.tick();
  EXPECT_FALSE(image("boss0.0"));
  EXPECT_FALSE(game.all<Shape>(boss).empty());
}

TEST_F(Hud, AGroupSharesOneTitleAndOneRowInOrderAndByMaximumHealth) {
  happen(GameStarted{});
  const Entity group = game.mint();
  bossPart(200, {.group = group, .title = "Hydra", .label = "Middle", .order = 2});
  const Entity left = bossPart(100, {.group = group, .label = "Left", .order = 1});
  bossPart(50, {.title = "Crab"});
  EXPECT_EQ(text("boss0"), "Hydra");
  EXPECT_EQ(text("boss0.0.label"), "Left");
  EXPECT_EQ(text("boss0.1.label"), "Middle");
  EXPECT_NEAR(image("boss0.1")->width, 2 * image("boss0.0")->width, 2);
  EXPECT_GT(image("boss0.1")->x, image("boss0.0")->x + image("boss0.0")->width);
  EXPECT_EQ(text("boss1"), "Crab");
  EXPECT_LT(image("boss1.0")->y + image("boss1.0")->height, game.get<ScreenText>(Name("boss0"))->y);

  happen(UpdateHealth{left, 0});
  EXPECT_TRUE(image("boss0.0.dead"));
  EXPECT_FALSE(image("boss0.0.health"));
  EXPECT_FALSE(image("boss0.1.dead"));
}

TEST_F(Hud, RageShowsInWordsAndFlamesUntilDeath) {
  happen(GameStarted{});
  const Entity boss = bossPart(100, {.title = "Minotaur"});
  EXPECT_FALSE(image("boss0.0.flame0"));
  happen(BossBar{.entity = boss, .title = "Minotaur", .enraged = true});
  EXPECT_EQ(text("boss0"), "Minotaur · Enraged");
  EXPECT_TRUE(image("boss0.0.flame0"));
  happen(UpdateHealth{boss, 0});
  EXPECT_EQ(text("boss0"), "Minotaur");
  EXPECT_FALSE(image("boss0.0.flame0"));
}

TEST_F(Hud, ABossBarCoversNoSlotAndNoMessageCoversIt) {
  happen(GameStarted{}, ShowStatus{"Look out"});
  const std::string longName(200, 'a');
  bossPart(1e6F, {.group = player, .title = longName, .label = longName});
  bossPart(1, {.group = player});
  for (int i = 0; i < 20; ++i) {
    happen(HudSlot{.tag = std::to_string(i)});
    const ScreenImage bar = *image("boss0.west");
    const ScreenImage slot = *image("slot" + std::to_string(i));
    EXPECT_TRUE(bar.x > slot.x + slot.width || bar.y + bar.height < slot.y) << i;
    EXPECT_LE(image("boss0.east")->x + image("boss0.east")->width, canvasWidth);
    EXPECT_LE(image("status0")->y + image("status0")->height,
              game.get<ScreenText>(Name("boss0"))->y);
  }
  EXPECT_GT(image("boss0.1.health")->width, 10);
  EXPECT_LE(textWidth(text("boss0"), TextSize::NORMAL), 272);
}

TEST_F(Hud, AnAskedBannerShowsForAMomentAndTheCheerWaitsForIt) {
  happen(GameStarted{}, RoomHold{game.mint()}, ShowBanner{"Minotaur", "of the maze"});
  happen(RoomCleared{"crypt"});
  game.wait(2.2F);
  EXPECT_EQ(text("banner"), "Minotaur");
  EXPECT_EQ(text("bannerSubtitle"), "of the maze");
  game.wait(0.3F);
  EXPECT_EQ(text("banner"), "The way is clear");
  EXPECT_EQ(text("bannerSubtitle"), "");
}

TEST_F(Hud, SlotsTitlesAndMessagesKeepClearOfACornerInUse) {
  happen(GameStarted{}, HudCorner{.width = 112, .height = 104});
  for (int i = 0; i < 24; ++i) happen(HudSlot{.entity = game.mint(), .action = "dash"});
  enterRoom("The Hall of a Very Long Name");
  happen(ShowStatus{std::string(200, 'm')});
  ASSERT_NE(game.get<ScreenBox>(Name("roomTitle")), nullptr);
  const auto clear = [](const auto& it) {
    return it.x + it.width <= canvasWidth - 112 || it.y + it.height <= canvasHeight - 104;
  };
  for (const ScreenBox& box : game.all<ScreenBox>()) EXPECT_TRUE(clear(box)) << box.tag.text();
  for (const ScreenImage& art : game.all<ScreenImage>()) EXPECT_TRUE(clear(art)) << art.tag.text();
}

TEST_F(Hud, AReloadKeepsTheStateAndLeavesNothingBehind) {
  happen(GameStarted{});
  enterRoom("Crypt");
  hurtMonster();
  bossPart(100, {.title = "Demon"});
  happen(ShowStatus{"Hello"}, ShowBanner{"Doom"}, UpdateHealth{player, 40});
  const std::string before = game.stateHash();
  game.reload("hud");
  EXPECT_EQ(game.stateHash(), before);
  game.tick();
  EXPECT_EQ(text("status0"), "Hello");
  happen(HudHidden{});
  EXPECT_EQ(thingsShown(), 0);
}

TEST_F(Hud, ABannerMovesDownForAPrompt) {
  happen(GameStarted{}, Preference{"textSize", "large"});
  happen(ShowBanner{"Doom"},
         Prompt{.text = "Press E — Talk to the Travelling Merchant of the Deep"});
  const ScreenImage prompt = *image("prompt");
  EXPECT_GT(game.get<ScreenBox>(Name("bannerTop"))->y, prompt.y + prompt.height);
}

TEST_F(Hud, LargeTextEnlargesPromptsAndMessages) {
  const auto size = [&](Name tag) { return game.get<ScreenText>(tag)->size; };
  happen(GameStarted{}, Prompt{.text = "Press E — Talk to the Travelling Merchant"},
         ShowStatus{"Small"});
  EXPECT_EQ(size("prompt"), TextSize::NORMAL);
  EXPECT_EQ(size("status0"), TextSize::SMALL);
  happen(Preference{"textSize", "large"});
  happen(ShowStatus{"Large"});
  EXPECT_EQ(size("prompt"), TextSize::LARGE);
  EXPECT_EQ(size("status0"), TextSize::NORMAL);
  EXPECT_GT(image("prompt")->x, 200);
}

} // namespace
} // namespace kata::hud
