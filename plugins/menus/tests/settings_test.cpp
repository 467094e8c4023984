#include "menus_fixture.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/preferences.hpp>

namespace kata::menus {
namespace {

class Options : public Menus {
protected:
  explicit Options(const TestSetup& setup = {.plugins = {"menus", "preferences"}}) : Menus(setup) {
    offer("hat", "Wardrobe", 2);
    offer("boots", "Wardrobe", 1);
    happen(ShowTitle{});
  }

  void offer(const std::string& tag, Text page, int order) {
    game.publish(
        Option{tag, page, tag, order, {{"s", "Small"}, {"m", "Middling"}, {"l", "Large"}}, "m"});
  }
  std::string chosen(Name tag) {
    game.tick(2);
    const auto* preference = game.get<Preference>(tag);
    return preference ? preference->value.str() : "";
  }
  void openLongPage() {
    for (int i = 10; i < 40; ++i) offer("row" + std::to_string(i), "Long", i);
    game.tick();
    click({"Settings", "Long"});
  }
};

TEST_F(Options, PagesAndRowsAreThoseThatPluginsRetainInTheirOrder) {
  click({"Settings"});
  EXPECT_THAT(screen(), HasSubstr("Wardrobe|boots · hat|Game|"));
  click({"Wardrobe"});
  EXPECT_THAT(screen(), testing::ContainsRegex("Middling.*boots.*Middling.*hat"));
}

TEST_F(Options, LeftAndRightStopAtTheEndsAndConfirmGoesRound) {
  press({"down", "confirm", "confirm", "right", "right"});
  EXPECT_EQ(chosen("boots"), "l");
  EXPECT_EQ(game.seen<SetPreference>().size(), 1);
  press({"confirm"});
  EXPECT_EQ(chosen("boots"), "s");
  press({"down", "left"});
  EXPECT_EQ(chosen("hat"), "s");
}

TEST_F(Options, TheArrowsCanBeClicked) {
  game.withdraw(Option{"hat"});
  click({"Settings", "Wardrobe", "◀"});
  EXPECT_EQ(chosen("boots"), "s");
  click({"▶", "▶"});
  EXPECT_EQ(chosen("boots"), "l");
}

TEST_F(Options, AnotherPluginsChangeHasTheLastWord) {
  press({"down", "confirm", "confirm", "right"});
  happen(SetPreference{"boots", ""});
  EXPECT_EQ(chosen("boots"), "");
  happen(SetPreference{"boots", "no such size"});
  game.tick();
  EXPECT_FALSE(says("Large") || says("Small"));
}

TEST_F(Options, AnOptionMayGoWhileItIsSelected) {
  click({"Settings", "Wardrobe"});
  game.withdraw(Option{"boots"});
  game.publish(Option{.tag = "hat", .page = "Wardrobe"});
  press({"right", "confirm"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Settings"), Not(HasSubstr("Wardrobe"))));
  EXPECT_EQ(game.problems(), "");
}

TEST_F(Options, AHeldDirectionRepeatsAndScrollsButDoesNotGoRound) {
  openLongPage();
  EXPECT_THAT(screen(), AllOf(HasSubstr("row10"), Not(HasSubstr("row39")), HasSubstr("Back")));
  game.hold("down");
  press({"down"});
  game.wait(0.3F);
  EXPECT_TRUE(says("row10"));
  game.wait(4);
  EXPECT_THAT(screen(), AllOf(HasSubstr("row39"), Not(HasSubstr("row10"))));
  press({"confirm"});
  EXPECT_TRUE(says("Settings"));
}

TEST_F(Options, ADirectionStillHeldFromPlayDoesNotMoveTheSelection) {
  happen(GameStarted{});
  game.hold("down");
  press({"down", "pause"});
  game.wait(2);
  press({"confirm"});
  EXPECT_TRUE(blank());
}

TEST_F(Options, TheWheelScrollsAndHoveringDoesNot) {
  openLongPage();
  happen(PointerScrolled{3});
  EXPECT_TRUE(says("row13") && !says("row12"));
  const std::string before = screen();
  pointAt<PointerMoved>("row17");
  EXPECT_EQ(screen(), before);
  press({"right"});
  EXPECT_EQ(chosen("row17"), "l");
  happen(PointerScrolled{std::numeric_limits<int>::min()});
  EXPECT_TRUE(says("row10"));
}

TEST_F(Options, AReloadKeepsThePageAndTheSelection) {
  openLongPage();
  happen(PointerScrolled{9});
  const std::string before = screen();
  game.reload("menus");
  game.tick();
  EXPECT_EQ(screen(), before);
  click({"row20"});
  EXPECT_EQ(chosen("row20"), "l");
}

class OptionsUnkept : public Options {
protected:
  OptionsUnkept() : Options({.plugins = {"menus"}}) {}
};

TEST_F(OptionsUnkept, AChoiceHoldsForTheRun) {
  click({"Settings", "Wardrobe", "hat"});
  EXPECT_EQ(chosen("hat"), "l");
}

class Rebinding : public Menus {
protected:
  Rebinding() {
    happen(ShowTitle{}, KeyBinding{"whistle", {"V"}, {}}, KeyBinding{"attack", {"J"}, {"X"}},
           KeyBinding{"dash", {"Space", "Shift"}, {"A"}});
    click({"Settings", "Controls"});
  }
  const CaptureBinding* capture() { return game.all<CaptureBinding>().first(); }
};

TEST_F(Menus, AWeaponHasARowWhileItIsClaimedAndEachActionGoesByItsOwnLabel) {
  happen(ShowTitle{}, KeyBinding{"weapon1", {"1"}}, KeyBinding{"weapon2", {"2"}},
         KeyBinding{"weapon3", {"3"}}, KeyBinding{"whistle", {"V"}, {}, "Call the hound"},
         ActionClaim{{}, "hero", {"weapon1", "weapon2"}},
         HudSlot{.tag = "fang", .action = "weapon2", .label = "Fang"});
  click({"Settings", "Controls"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Weapon 1|"), HasSubstr("Fang|2|"),
                              HasSubstr("Call the hound|V|"), Not(HasSubstr("Weapon 3"))));
}

TEST_F(Rebinding, EveryActionIsListedWithItsKeysAndButtons) {
  EXPECT_THAT(screen(), HasSubstr("Dash|[ Space, Shift ]|A|Quick attack|J|X|whistle|V|-|"));
}

TEST_F(Rebinding, ChoosingACellCapturesForThatDeviceAndTellsOfASwap) {
  press({"down", "right", "confirm"});
  ASSERT_NE(capture(), nullptr);
  EXPECT_EQ(capture()->tag, Name("attack"));
  EXPECT_EQ(capture()->device, InputDevice::GAMEPAD);
  happen(KeyBinding{"attack", {"J"}, {"A"}}, BindingCaptured{"attack", "dash"});
  EXPECT_EQ(capture(), nullptr);
  EXPECT_THAT(screen(), AllOf(HasSubstr("[ A ]"), HasSubstr("Dash had that one")));
  click({"V"});
  ASSERT_NE(capture(), nullptr);
  EXPECT_EQ(capture()->tag, Name("whistle"));
  EXPECT_EQ(capture()->device, InputDevice::KEYBOARD);
}

TEST_F(Rebinding, ACaptureEndsWithTimeAClickTheOtherDeviceOrANewGame) {
  const std::array<std::function<void()>, 4> endings{
      [&] { game.wait(5); }, [&] { happen(PointerPressed{}); }, [&] { press({"cancel"}); },
      [&] { happen(GameStarted{}); }};
  for (const auto& ending : endings) {
    press({"confirm"});
    EXPECT_NE(capture(), nullptr);
    ending();
    EXPECT_EQ(capture(), nullptr);
  }
}

TEST_F(Rebinding, ResettingNeedsConfirming) {
  click({"Reset all"});
  press({"confirm"});
  EXPECT_TRUE(game.seen<ResetBindings>().empty());
  click({"Reset all", "Reset them"});
  EXPECT_EQ(game.seen<ResetBindings>().size(), 1);
  EXPECT_TRUE(says("Dash"));
}

TEST_F(Rebinding, RandomInputNeverStopsTheMenusOrLeavesTheCanvas) {
  Random random{7};
  const std::array<Name, 7> actions{"up", "down", "left", "right", "confirm", "cancel", "pause"};
  for (int i = 0; i < 1500; ++i) {
    for (int n = random.below(3); n > 0; --n) game.press(actions.at(random.below(7)));
    if (random.below(3) == 0) game.publish(PointerPressed{random.below(640), random.below(360)});
    if (random.below(9) == 0) game.publish(PointerScrolled{random.below(7) - 3});
    if (random.below(40) == 0) game.withdraw(KeyBinding{"dash"});
    if (random.below(40) == 0) game.publish(KeyBinding{"dash", {std::string(200, 'k')}});
    game.tick();
    screen();
  }
  EXPECT_TRUE(game.seen<PluginStopped>().empty()) << game.problems();
}

} // namespace
} // namespace kata::menus
