// The UI kit, through the shipped screens and the one that docs/modding/ui.md shows.

#include "support/scratch.hpp"

#include <kata/events/devices.hpp>
#include <kata/events/game.hpp>
#include <kata/events/items.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/preferences.hpp>
#include <kata/scroll_list.hpp>

#include <gmock/gmock.h>

namespace kata::test {

struct OfferOmens {
  List<Text> omens;
};
KATA_EVENT(OfferOmens, "offerOmens", 1, (omens));

struct OmenChosen {
  Text omen;
};
KATA_EVENT(OmenChosen, "omenChosen", 1, (omen));

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int mashed = 100; ///< ticks for which a key has been busy

constexpr const char* hall = R"(
layout: ["######", "#....#", "#....#", "######"]
entryPoints: [{id: start, x: 2, y: 2}]
)";

std::string riddle() {
  std::string text = "speakers: [{id: a, name: Sphinx}]\nlines:\n- {speaker: a, text: Halt}\n"
                     "- speaker: a\n  text: Answer\n  choices:\n";
  for (int i = 0; i < 12; ++i) text += "  - {text: guess" + std::to_string(i) + ", goto: end}\n";
  return text + "  - {text: Man}\n- {speaker: a, text: Right}\n- {id: end, speaker: a, text: Go}\n";
}

Rect placeOf(const ScreenText& text) {
  const int width = textWidth(text.text.view(), text.size);
  const auto lines = static_cast<int>(std::ranges::count(text.text.view(), '\n')) + 1;
  return {text.x - width * static_cast<int>(text.align) / 2, text.y, width,
          lines * fontMetrics(text.size).lineHeight};
}

class Screens : public testing::Test {
protected:
  Screens() { here.plugin("oracle", "oracle"); }
  void SetUp() override { begin({"oracle", "menus", "items", "narrative", "player", "rooms"}); }

  void begin(std::vector<std::string> plugins, const std::string& settings = "") {
    game.emplace(TestSetup{
        .plugins = std::move(plugins),
        .settings = settings,
        .room = hall,
        .documents = {{"dialogues/riddle.yaml", riddle()},
                      {"dialogues/keys.yaml", "speakers: [{id: a, name: A}]\nlines: [{speaker: a, "
                                              "text: '{Key:dash} or {KEY: HeavyAttack }'}]"}},
        .pluginDirs = {here.path / "mods"}});
    happen(Preference{"textSpeed", "instant"});
    game->tick(2);
  }

  template <class... E>
  void happen(const E&... events) {
    (game->publish(events), ...);
    game->tick();
  }
  void press(Name action, int busyFor = 0) { happen(ActionPressed{{action}, busyFor}); }

  void offerOmens() {
    std::vector<std::string> omens(30, "omen");
    for (std::size_t i = 0; i < omens.size(); ++i) omens[i] += std::to_string(i);
    happen(OfferOmens{std::vector<Text>(omens.begin(), omens.end())});
  }
  std::string omenChosen() {
    const auto chosen = game->seen<OmenChosen>();
    return chosen.empty() ? "" : chosen.back().omen.str();
  }
  void openShop() {
    happen(GiveItem{"gold", 100}, OpenShop{"merchant"});
    game->tick(3);
  }
  int gold() { return game->get<ItemHeld>(Name("gold"))->count; }

  const ScreenText* find(Text words) {
    const auto texts = game->all<ScreenText>();
    const auto found = std::ranges::find(texts, words, &ScreenText::text);
    return found == texts.end() ? nullptr : &*found;
  }
  bool says(Text words) { return find(words) != nullptr; }
  TextSize sizeOf(Text words) { return says(words) ? find(words)->size : TextSize::TITLE; }
  template <class Pointer = PointerPressed>
  Pointer on(Text words) {
    EXPECT_TRUE(says(words)) << words.str();
    const Rect place = says(words) ? placeOf(*find(words)) : Rect{};
    return {place.middle(), place.y + place.height / 2};
  }

  /// All is on the canvas, none is cut short, and none runs into another.
  void expectLegible() {
    const auto texts = game->all<ScreenText>();
    for (const ScreenText& text : texts) {
      const Rect a = placeOf(text);
      EXPECT_TRUE(wholeCanvas.contains(a.x, a.y) &&
                  wholeCanvas.contains(a.right() - 1, a.bottom() - 1))
          << text.text.str();
      EXPECT_THAT(text.text.str(), testing::Not(HasSubstr("…")));
      for (const ScreenText& other : texts) {
        const Rect b = placeOf(other);
        const bool apart =
            a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
        EXPECT_TRUE(apart || &other == &text || other.order != text.order)
            << text.text.str() << " and " << other.text.str();
      }
    }
  }

  Scratch here;
  std::optional<TestGame> game;
};

TEST_F(Screens, TheExampleIsWhatThePageShows) {
  EXPECT_THAT(contentsOf(sourceFolder() / "docs/modding/ui.md"),
              HasSubstr(contentsOf(sourceFolder() / "tests/fixtures/oracle.cpp")));
}

TEST_F(Screens, KeysGoRoundAListAndScrollItAndAReloadKeepsThePlace) {
  offerOmens();
  EXPECT_TRUE(says("Space takes one") && says("omen7") && !says("omen8"));
  press("up");
  game->reload("oracle");
  EXPECT_TRUE(says("omen29") && !says("omen0"));
  happen(on("omen28"));
  EXPECT_EQ(omenChosen(), "omen28");
  EXPECT_FALSE(says("omen29"));
  EXPECT_TRUE(game->all<PointerWanted>().empty());
}

TEST_F(Screens, OneGoesWithItsGame) {
  offerOmens();
  happen(ShowTitle{});
  EXPECT_FALSE(says("omen0"));
}

TEST_F(Screens, KeysAreNamedInAnyLetterCase) {
  happen(StartDialogue{"keys"});
  game->tick();
  EXPECT_TRUE(says("Space or K"));
}

TEST_F(Screens, TheWheelAndTheBarScrollAndPointingOnlySelects) {
  offerOmens();
  happen(PointerScrolled{2});
  EXPECT_TRUE(says("omen2") && !says("omen1"));
  happen(PointerPressed{461, 270});
  EXPECT_TRUE(says("omen10") && !says("omen9"));
  happen(on<PointerMoved>("omen17"));
  EXPECT_TRUE(says("omen10"));
  press("confirm");
  EXPECT_EQ(omenChosen(), "omen17");
}

TEST_F(Screens, AHeldDirectionRepeatsInAShopToo) {
  openShop();
  game->hold("down");
  press("down");
  EXPECT_FALSE(says("Tier 0 of 3"));
  game->wait(3);
  EXPECT_TRUE(says("Tier 0 of 3")) << "it stops at the last ware, which is an upgrade";
}

TEST_F(Screens, ThePointerGoesOnlyToTheScreenInFront) {
  happen(FocusLost{});
  const PointerPressed resume = on("Resume");
  const auto leave = on<PointerMoved>("Quit to title");
  const ActionClaim above{.tag = "above", .actions = {"pointer"}, .priority = 1001};
  happen(above);
  happen(resume, leave, PointerScrolled{1}, PointerPressed{0, 0, true});
  EXPECT_TRUE(says("Paused"));
  press("confirm");
  EXPECT_TRUE(game->all<Pause>().empty()) << "the keys were still the menu's, and on Resume";
}

TEST_F(Screens, OfThreeOnTopOfOneAnotherEachClickReachesOne) {
  openShop();
  const PointerPressed ware = on("Freeze Bomb");
  offerOmens();
  happen(FocusLost{});
  happen(PointerScrolled{5}, PointerMoved{ware.x, ware.y}, PointerScrolled{-5});
  happen(PointerScrolled{1});
  EXPECT_TRUE(says("omen0") && says("Space — Buy for 15"));

  happen(on("Resume"));
  EXPECT_FALSE(says("Paused"));
  EXPECT_EQ(omenChosen(), "");

  const PointerPressed both{200, ware.y};
  happen(both, both);
  EXPECT_EQ(game->seen<OmenChosen>().size(), 1);
  EXPECT_EQ(gold(), 100);
  happen(both);
  EXPECT_LT(gold(), 100);
}

TEST_F(Screens, AKeyThatWasBusyAsAScreenOpenedMeansNothingUntilItHasRested) {
  offerOmens();
  PointerPressed click = on("omen3");
  for (click.busyFor = mashed; click.busyFor < 3 * mashed; click.busyFor += 10) {
    game->tick(8);
    press("confirm", click.busyFor);
    happen(click);
  }
  EXPECT_EQ(omenChosen(), "");
  press("down");
  press("down", 1);
  press("confirm");
  EXPECT_EQ(omenChosen(), "omen2") << "tapping that began on this screen is meant for it";
}

TEST_F(Screens, TappingThroughADialogueAnswersNoQuestion) {
  happen(StartDialogue{"riddle"});
  press("confirm", mashed);
  EXPECT_TRUE(says("Halt"));
  for (int busyFor = 0; busyFor < mashed; busyFor += 10) {
    press("confirm", busyFor);
    game->tick(9);
  }
  EXPECT_TRUE(says("guess0"));
  press("confirm");
  EXPECT_TRUE(says("Go"));
}

TEST_F(Screens, PagesThatThePlayerChoosesCanBeHurriedThrough) {
  press("pause");
  press("down");
  press("confirm");
  press("confirm", 1);
  EXPECT_TRUE(says("Game") && !says("Settings"));
  press("confirm", 2);
  EXPECT_FALSE(game->seen<SetPreference>().empty());
}

TEST_F(Screens, ADialogueIsReadAndAnsweredWithTheMouse) {
  happen(StartDialogue{"riddle"});
  EXPECT_EQ(game->all<PointerWanted>().size(), 1);
  happen(PointerPressed{5, 5});
  happen(PointerPressed{5, 5});
  EXPECT_TRUE(says("guess0") && !says("Man"));
  happen(PointerScrolled{6});
  happen(on("Man"));
  EXPECT_TRUE(says("Right"));
  happen(PointerPressed{5, 5, true});
  game->tick(3);
  EXPECT_EQ(game->seen<DialogueFinished>().size(), 1);
}

TEST_F(Screens, EachFollowsTheTextSizeInAGameWithNoNarrative) {
  begin({"oracle", "menus", "items", "player", "rooms"});
  EXPECT_EQ(game->get<Option>(Name("textSize"))->page, "Text");
  openShop();
  offerOmens();
  happen(FocusLost{});
  for (const char* words : {"Freeze Bomb", "omen0", "Resume"})
    EXPECT_EQ(sizeOf(words), TextSize::NORMAL) << words;
  happen(Preference{"textSize", "large"});
  for (const char* words : {"Freeze Bomb", "omen0", "Resume"})
    EXPECT_EQ(sizeOf(words), TextSize::LARGE) << words;
}

TEST_F(Screens, AGameCanMakeLargeTextItsStandard) {
  begin({"oracle", "menus", "rooms"}, "menus: {textSize: {standard: large}}");
  offerOmens();
  EXPECT_EQ(sizeOf("omen0"), TextSize::LARGE);
  happen(Preference{"textSize", "normal"});
  EXPECT_EQ(sizeOf("omen0"), TextSize::NORMAL);
}

TEST_F(Screens, WhatDoesNotFitIsSetSmallerBeforeItIsCut) {
  const std::string longer(30, 'a');
  const std::string longest(60, 'b');
  happen(Preference{"textSize", "large"}, OfferOmens{{longer, longest}});
  EXPECT_EQ(sizeOf(longer), TextSize::NORMAL);
  EXPECT_EQ(sizeOf(longest.substr(0, 44) + "…"), TextSize::SMALL);
}

TEST_F(Screens, NoShippedTextIsCutOrOverlapsAtEitherSize) {
  for (const char* size : {"normal", "large"}) {
    SCOPED_TRACE(size);
    SetUp();
    happen(Preference{"textSize", size}, GiveItem{"gold", 5000}, GiveItem{"lyre"},
           GiveItem{"boneKey"});
    for (const char* shop : {"merchant", "hecate"}) {
      happen(OpenShop{shop});
      game->tick(3);
      for (int i = 0; i < 12; ++i)
        for (const char* action : {"confirm", "down"}) {
          press(action);
          expectLegible();
        }
      press("cancel");
    }
    press("inventory");
    for (int i = 0; i < 36; ++i) {
      press(i % 6 == 5 ? "down" : "right");
      expectLegible();
    }
    for (const char* action : {"cancel", "pause", "down", "confirm", "confirm", "cancel", "down",
                               "confirm", "cancel", "cancel", "down", "confirm"}) {
      press(action);
      expectLegible();
    }
    happen(EndGame{});
    expectLegible();
    happen(ShowTitle{});
    expectLegible();
  }
}

TEST(ScrollLists, ScrollNoFurtherThanTheyMust) {
  const auto shown = [](int top, int row) {
    ListCursor cursor{.row = row, .top = top};
    const int height = ScrollList({1, 2, 1, 3, 1}, 4, cursor).height();
    return std::pair(cursor.top, height);
  };
  EXPECT_EQ(shown(0, 2), std::pair(0, 4));
  EXPECT_EQ(shown(0, 3), std::pair(2, 4));
  EXPECT_EQ(shown(3, 1), std::pair(1, 3));
  EXPECT_EQ(shown(9, 5), std::pair(3, 4));
}

TEST(ScrollLists, AnEmptyOneTakesEveryGesture) {
  ListCursor cursor;
  for (const Gesture& gesture : {Gesture{"up"}, Gesture{.row = 2}, Gesture{.lines = 3}})
    EXPECT_FALSE(cursor.follow(gesture, 0));
  EXPECT_EQ(ScrollList({}, 100, cursor).height(), 0);
}

std::vector<std::string> wrap(std::string_view text, int cells) {
  return wrapText(text, cells * 8, TextSize::NORMAL);
}

TEST(Unicode, MarksOfAnyScriptTakeNoCellAndWideCharactersTwo) {
  EXPECT_EQ(cellCount("\u0e01\u0e34"), 1);
  EXPECT_EQ(cellCount("\u304b\u3099"), 2);
  EXPECT_EQ(cellCount("\u231a"), 2);
  EXPECT_EQ(cellCount("a\xff"), 1);
}

TEST(Unicode, LinesBreakWhereTheScriptAllows) {
  EXPECT_THAT(wrap("a three-headed dog", 10), ElementsAre("a three-", "headed dog"));
  EXPECT_THAT(wrap("冥界へ。行く", 6), ElementsAre("冥界", "へ。行", "く"));
  EXPECT_THAT(wrap("Qui va là ?", 9), ElementsAre("Qui va", "là ?"));
  EXPECT_THAT(wrap("  indented", 6), ElementsAre("  inde", "nted"));
}

TEST(Unicode, WrappingLosesNothingOfAnyBytes) {
  Random random{1};
  for (int i = 0; i < 300; ++i) {
    std::string text;
    for (int n = 0; n < 200; ++n) text += static_cast<char>(random.below(256));
    std::string wrapped = joinLines(wrap(text, 1 + random.below(9)));
    for (std::string* each : {&text, &wrapped})
      std::erase_if(*each, [](char c) { return c == ' ' || c == '\n'; });
    ASSERT_EQ(wrapped, text);
  }
}

} // namespace
} // namespace kata::test
