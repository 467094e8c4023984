// The entries that other plugins add with `menuEntry`.

#include "menus_fixture.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/menus.hpp>
#include <kata/events/player.hpp>
#include <kata/events/preferences.hpp>
#include <kata/format.hpp>

namespace kata::menus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class AddedEntries : public Menus {
protected:
  void open(Name menu) {
    if (menu == "title") return happen(ShowTitle{});
    happen(GameStarted{});
    if (menu == "pause") return escape();
    const Entity hero = game.mint();
    happen(Player{hero}, UpdateHealth{hero, 0});
    game.wait(2);
  }
  std::vector<Name> chosen() {
    std::vector<Name> tags;
    for (const auto& event : game.seen<MenuEntryChosen>()) tags.push_back(event.tag);
    return tags;
  }
};

TEST_F(AddedEntries, StandInTheirOwnMenuByOrderAndThenByTag) {
  happen(MenuEntry{"c", "title", "Gamma", 1}, MenuEntry{"b", "title", "Beta", 1},
         MenuEntry{"z", "title", "Alpha {key:dash}"}, MenuEntry{"p", "pause", "Bestiary"},
         MenuEntry{"unlabelled", "gameOver"});
  open("title");
  EXPECT_THAT(screen(), HasSubstr("New Game|Alpha Space|Beta|Gamma|Settings|"));
  open("pause");
  EXPECT_THAT(screen(), HasSubstr("Resume|Bestiary|Settings|"));
  open("gameOver");
  EXPECT_THAT(screen(), HasSubstr("Try again|unlabelled|Quit to title|"));
}

TEST_F(AddedEntries, AreChosenByKeyOrPointerAndTheMenuStaysUntilAGameStarts) {
  happen(MenuEntry{"descent", "title", "The Descent"}, MenuEntry{"lore", "title", "Lore", 1, true});
  open("title");
  press({"down", "confirm"});
  click({"Lore"});
  EXPECT_THAT(chosen(), ElementsAre("descent", "lore"));
  EXPECT_TRUE(says("New Game"));
  happen(GameStarted{});
  EXPECT_TRUE(blank());
}

TEST_F(AddedEntries, OneThatClosesThePauseMenuReturnsToPlay) {
  happen(MenuEntry{.tag = "home", .menu = "pause", .label = "Go home", .closes = true});
  open("pause");
  click({"Go home"});
  EXPECT_THAT(chosen(), ElementsAre("home"));
  EXPECT_TRUE(blank());
  EXPECT_FALSE(paused());
}

TEST_F(AddedEntries, TheMenuMakesWayForAScreenAboveItAndComesBackAsItWas) {
  happen(MenuEntry{"bestiary", "pause", "Bestiary"});
  open("pause");
  press({"down"});
  const ActionClaim above{{}, "bestiary", {"cancel"}, 1100, true};
  happen(above);
  press({"down", "confirm", "cancel"});
  EXPECT_EQ(screen(), "");
  EXPECT_TRUE(paused());
  game.withdraw(above);
  game.tick(2);
  happen(ActionPressed{{"cancel"}, 10}); // still being tapped
  press({"confirm"});
  EXPECT_THAT(chosen(), ElementsAre("bestiary"));
}

TEST_F(AddedEntries, TheSelectionKeepsToItsEntryAndOneThatHasGoneIsNotChosen) {
  happen(MenuEntry{"b", "pause", "Beta"});
  open("pause");
  press({"down"});
  happen(MenuEntry{"a", "pause", "Alpha"});
  press({"confirm"});
  EXPECT_THAT(chosen(), ElementsAre("b"));
  game.forget();
  game.withdraw(MenuEntry{"b"});
  press({"confirm"});
  EXPECT_THAT(chosen(), IsEmpty());
  EXPECT_THAT(screen(), HasSubstr("Resume|Alpha|Settings|"));
}

TEST_F(AddedEntries, ManyScrollAndLongLabelsAreWholeInEveryMenuAndTextSize) {
  const std::string tail = " of the long way down to the river, and of all who were met upon it";
  for (const char* size : {"normal", "large"}) {
    for (const char* menu : {"title", "pause", "gameOver"}) {
      const auto label = [&](int i) {
        return fmt::format("Tale {}{}", i, i % 3 == 0 ? tail : ".");
      };
      happen(Preference{"textSize", size});
      for (int i = 0; i < 30; ++i) happen(MenuEntry{fmt::format("tale{}", i), menu, label(i), i});
      open(menu);
      for (int i = 0; i < 30; ++i) {
        press({"down"});
        EXPECT_THAT(screen(), HasSubstr(label(i) + '|')) << menu << ' ' << size;
      }
      EXPECT_FALSE(says(label(1)));
      click({label(29)});
      EXPECT_THAT(chosen(), ElementsAre("tale29"));
      happen(PointerScrolled{-40});
      EXPECT_TRUE(says(label(1)));
    }
  }
}

TEST_F(AddedEntries, OneThatNoMenuCanShowIsReported) {
  happen(MenuEntry{"lost", "gameover", "Lost"}, MenuEntry{{}, "title", "Nameless"});
  open("title");
  EXPECT_FALSE(says("Nameless"));
  EXPECT_THAT(game.problems(),
              AllOf(HasSubstr("did you mean 'gameOver'?"), HasSubstr("a menuEntry has no tag")));
}

} // namespace
} // namespace kata::menus
