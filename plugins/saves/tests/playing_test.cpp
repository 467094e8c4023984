#include "home.hpp"

#include <kata/events/items.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>

namespace kata::saves {
namespace {

using Autosave = Home;

TEST_F(Autosave, ARoomChangeIsSavedWithItsDoorAndContinued) {
  newGame();
  game->send(SetFact{"metCharon"}, EnterRoom{"cellar", "east"});
  resume();
  EXPECT_EQ(room(), "cellar");
  EXPECT_NEAR(game->position(game->player()).x, 6, 0.01);
  EXPECT_TRUE(holds("metCharon"));
  EXPECT_THAT(game->texts<ShowStatus>(), testing::IsEmpty());
}

TEST_F(Autosave, ASlotShowsItsPlaceTimePlayedAndDate) {
  const std::int64_t before = std::time(nullptr);
  newGame();
  game->wait(3);
  game->send(Pause{});
  game->wait(5);
  game->send(EnterRoom{"cellar"});
  resume();
  game->wait(2);
  game->send(Checkpoint{});
  launch();
  ASSERT_EQ(game->all<SaveSlot>().size(), 3);
  EXPECT_EQ(slot(1).place.str(), "The Cellar");
  EXPECT_EQ(slot(1).secondsPlayed, 5);
  EXPECT_GE(slot(1).savedAt, before);
  EXPECT_THAT(slot(1).date.str(), testing::MatchesRegex("[0-9]{4}-..-.. ..:.."));
  EXPECT_EQ(slot(2).status, SlotStatus::EMPTY);
}

TEST_F(Autosave, ClearingARoomSavesButNotBeforeItsSceneIsOver) {
  newGame();
  game->send(RoomHold{.tag = "rat"}, SetFact{"fought"});
  EXPECT_FALSE(stores("fought"));
  game->withdraw(RoomHold{.tag = "rat"});
  game->send(ControlLock{.tag = "scene"});
  EXPECT_FALSE(stores("fought"));
  game->withdraw(ControlLock{.tag = "scene"});
  settle();
  EXPECT_TRUE(stores("fought"));
}

TEST_F(Autosave, ACheckpointAndTheEndingSaveAtOnce) {
  newGame();
  game->send(ControlLock{.tag = "shop"}, RoomHold{.tag = "rat"});
  achieve("bought");
  EXPECT_TRUE(stores("bought"));
  game->send(SetFact{"won"}, EndGame{});
  EXPECT_TRUE(stores("won"));
}

TEST_F(Autosave, NothingIsSavedWhileThePlayerIsDead) {
  newGame();
  const std::string alive = bytes();
  game->send(Checkpoint{}, DealDamage{.target = game->player(), .amount = 10000});
  achieve("late");
  game->send(RemoveEntity{game->player()}, Checkpoint{});
  game->send(ShowTitle{});
  EXPECT_EQ(bytes(), alive);
}

TEST_F(Autosave, LeavingSavesUnlessAFightIsOn) {
  newGame();
  game->send(SetFact{"calm"});
  game->send(ShowTitle{});
  EXPECT_TRUE(stores("calm"));
  EXPECT_EQ(game->get<CurrentSave>(), nullptr);
  game->send(LoadGame{});
  game->send(SetFact{"drankPotion"});
  fight();
  game->send(ShowTitle{});
  EXPECT_FALSE(stores("drankPotion"));
}

TEST_F(Autosave, QuittingSavesWithinTheLastTickUnlessAFightIsOn) {
  for (const bool fighting : {true, false}) {
    fs::remove_all(folder / "saves");
    newGame();
    game->send(SetFact{"lastWords"});
    if (fighting) fight();
    game->publish(Quit{});
    game->tick();
    game.reset();
    EXPECT_EQ(stores("lastWords"), !fighting);
  }
}

TEST_F(Autosave, QuittingSavesWithNoMenusAndInSpiteOfALockOrHoldThatWasForgotten) {
  std::erase(setup.plugins, "menus");
  newGame();
  const Entity corpse = game->dummy("monster", {5, 0}, 0);
  game->send(SetFact{"lastWords"}, ControlLock{}, RoomHold{}, RoomHold{corpse},
             RoomHold{game->player()});
  game->publish(Quit{});
  game->tick();
  game.reset();
  EXPECT_TRUE(stores("lastWords"));
}

TEST_F(Autosave, LeavingHalfWayThroughASceneKeepsTheSaveFromBeforeIt) {
  setup.plugins.emplace_back("narrative");
  setup.documents["cutscenes/prize.yaml"] = "steps: [{set: begun}, {wait: 9}, {set: paid}]";
  newGame();
  game->send(StartCutscene{"prize"});
  ASSERT_TRUE(holds("begun"));
  game->send(ShowTitle{});
  EXPECT_FALSE(stores("begun"));
}

TEST_F(Autosave, CheckpointsOnEveryTickReachTheDiskOnceASecondAndNoneIsLost) {
  setup.settings = "rooms: {start: porch}";
  newGame();
  game->forget();
  for (int tick = 0; tick < 200; ++tick) {
    game->publish(Checkpoint{});
    game->tick();
  }
  achieve("last");
  EXPECT_EQ(game->seen<GameSaved>().size(), 3);
  game.reset();
  EXPECT_TRUE(stores("last"));
}

TEST_F(Autosave, TheSignShowsForAMomentAndAnIdleGameWritesNothing) {
  newGame();
  EXPECT_THAT(screen(), HasSubstr("Saved"));
  EXPECT_EQ(game->seen<GameSaved>().size(), 1);
  game->wait(5);
  EXPECT_EQ(screen(), "");
  EXPECT_EQ(game->seen<GameSaved>().size(), 1);
}

using Dying = Home;

TEST_F(Dying, TryAgainReturnsToTheLastSave) {
  newGame();
  game->send(EnterRoom{"cellar", "east"});
  achieve("kept");
  game->send(SetFact{"lost"});
  die();
  game->wait(1.5F);
  press({"confirm"});
  EXPECT_EQ(room(), "cellar");
  EXPECT_GT(game->health(game->player()), 0);
  EXPECT_TRUE(holds("kept"));
  EXPECT_FALSE(holds("lost"));
  achieve("again");
  EXPECT_TRUE(stores("again"));
}

TEST_F(Dying, AGameThatAnotherStartedHasNoSlotButHasALastSave) {
  newGame();
  const std::string before = bytes();
  game->send(GameStarted{"cellar"});
  achieve("kept");
  game->send(SetFact{"lost"});
  die();
  game->send(ReturnToLastSave{});
  EXPECT_EQ(room(), "cellar");
  EXPECT_TRUE(holds("kept"));
  EXPECT_FALSE(holds("lost"));
  game->send(ShowTitle{});
  game.reset();
  EXPECT_EQ(bytes(), before);
  EXPECT_FALSE(fs::exists(file("slot2.json")));
}

using Sections = Home;

TEST_F(Sections, APluginSwitchedOffAndOnAgainLosesNothing) {
  newGame();
  press({"weapon3"});
  game->send(Checkpoint{});
  const Section bow = stored().sections.at("player");
  ASSERT_THAT(bow.data, HasSubstr("bow"));
  std::erase(setup.plugins, "player");
  resume();
  achieve("alone");
  EXPECT_TRUE(stores("alone"));
  setup.plugins.emplace_back("player");
  resume();
  EXPECT_THAT(game->snapshot("player"), HasSubstr("bow"));
}

TEST_F(Sections, AStoppedPluginKeepsItsSection) {
  newGame();
  press({"weapon3"});
  game->send(Checkpoint{});
  game->send(StopPlugin{"player"});
  achieve("after");
  EXPECT_TRUE(stores("after"));
  EXPECT_TRUE(stores("bow"));
}

// The test stands in for the latecomers, by answering along with the real plugins.
TEST_F(Sections, APluginSwitchedOnInMidGameAddsASectionButReplacesNone) {
  put(encode({.roomId = "porch", .sections = {{"pets", {1, R"({"cats":9})"}}}}));
  resume();
  for (const char* fish : {R"({"fish":1})", R"({"fish":2})"}) {
    game->publish(Checkpoint{});
    game->tick();
    game->send(SaveSection{"pets", 1, {R"({"cats":0})"}}, SaveSection{"angling", 1, {fish}});
    EXPECT_EQ(stored().sections.at("pets").data, R"({"cats":9})");
    EXPECT_EQ(stored().sections.at("angling").data, fish);
  }
}

TEST_F(Sections, APluginThatStopsAndComesBackHasAllThatItHadAndIsSavedAgain) {
  setup.plugins.emplace_back("items");
  newGame();
  game->send(GiveItem{"gold", 7}, Checkpoint{});
  game->send(GiveItem{"gold", 2});
  game->send(StopPlugin{"items"});
  game->send(SetFact{"meanwhile"}, StartPlugin{"items"});
  settle();
  game->send(GiveItem{"gold", 1}, Checkpoint{});
  resume();
  EXPECT_EQ(game->get<ItemHeld>(Name("gold"))->count, 10);
  EXPECT_TRUE(holds("meanwhile"));
}

TEST_F(Sections, IfTheRoomIsGoneThePlayerWakesAtTheStartWithANotice) {
  newGame();
  game->send(SetFact{"kept"}, EnterRoom{"cellar"});
  setup.documents.erase("rooms/cellar.yaml");
  resume();
  EXPECT_EQ(room(), "porch");
  EXPECT_TRUE(holds("kept"));
  EXPECT_THAT(game->texts<ShowStatus>(), Contains(HasSubstr("no longer there")));
}

class Title : public Home {
protected:
  void fillSlots() {
    launch();
    for (const char* fact : {"first", "second", "third"}) {
      game->send(StartNewGame{});
      achieve(fact);
    }
    launch();
  }
};

TEST_F(Title, OnAFreshMachineOnePressStartsPlayingAndNextTimeItContinues) {
  game.emplace(setup);
  press({"confirm"}); // in the very first tick
  EXPECT_EQ(game->get<CurrentSave>()->slot, 1);
  achieve("begun");
  game.emplace(setup);
  press({"confirm"});
  EXPECT_TRUE(holds("begun"));
}

TEST_F(Title, ContinueTakesTheSlotSavedLast) {
  fillSlots();
  game->send(LoadGame{2});
  launch();
  EXPECT_TRUE(slot(2).latest);
  press({"confirm"});
  EXPECT_TRUE(holds("second"));
}

TEST_F(Title, ContinueSaysSoIfTheLatestCannotBeLoadedAndTakesNoOther) {
  fillSlots();
  game->send(LoadGame{2});
  game.reset();
  const std::string whole = bytes("slot2.json");
  for (const std::string& text : {whole.substr(0, whole.size() - 9), std::string("rubbish")}) {
    put(text, "slot2.json");
    put("", "slot2.backup.json");
    fs::last_write_time(file("slot2.json"),
                        fs::last_write_time(file("slot3.json")) + std::chrono::seconds(1));
    launch();
    press({"confirm"});
    EXPECT_THAT(screen(), HasSubstr("This save is damaged"));
    EXPECT_EQ(room(), "");
  }
}

TEST_F(Title, NewGameTakesTheFirstEmptySlotAndLoadPassesOverEmptyOnes) {
  fillSlots();
  game->send(EraseSave{1}, EraseSave{2});
  press({"down", "down", "confirm"});
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("The Porch"), HasSubstr("0:00:00"),
                                       HasSubstr(slot(3).date.str()), HasSubstr("Empty")));
  press({"confirm"});
  EXPECT_TRUE(holds("third"));
  game->send(ShowTitle{});
  press({"down", "confirm"});
  EXPECT_EQ(game->get<CurrentSave>()->slot, 1);
  EXPECT_FALSE(holds("third"));
}

TEST_F(Title, OverwritingNeedsConfirming) {
  fillSlots();
  press({"down", "confirm", "confirm", "confirm"});
  EXPECT_TRUE(stores("first"));
  EXPECT_EQ(room(), "");
  press({"confirm", "down", "confirm"});
  EXPECT_EQ(room(), "porch");
  EXPECT_FALSE(stores("first"));
}

TEST_F(Title, ErasingNeedsConfirmingAndTakesTheBackupToo) {
  fillSlots();
  press({"down", "down", "confirm", "up", "up", "confirm", "confirm", "confirm"});
  EXPECT_TRUE(stores("first"));
  press({"confirm", "down", "confirm"});
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Load a game"), HasSubstr("Empty")));
  launch();
  EXPECT_EQ(slot(1).status, SlotStatus::EMPTY);
  EXPECT_EQ(slot(2).status, SlotStatus::GOOD);
}

TEST_F(Title, ARefusalIsExplainedOnTheScreen) {
  put("{\"format\": 3}");
  launch();
  press({"confirm"});
  EXPECT_THAT(screen(), HasSubstr("newer version of the"));
  EXPECT_EQ(room(), "");
}

TEST_F(Title, ALongListOfSlotsScrollsWithinTheCanvas) {
  setup.settings = "saves: {slots: 12}";
  for (int i = 1; i <= 12; ++i)
    put(encode({.place = "Hall " + std::to_string(i)}), "slot" + std::to_string(i) + ".json");
  launch();
  press({"down", "down", "confirm"});
  EXPECT_THAT(screen(), testing::Not(HasSubstr("Hall 12")));
  press({"up", "up", "up"});
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Hall 12"), testing::Not(HasSubstr("Hall 2"))));
  for (const ScreenText& text : game->all<ScreenText>())
    EXPECT_TRUE(text.y >= 0 && text.y < canvasHeight) << text.text.str();
}

TEST_F(Title, ThePauseScreenSaysWhatLeavingWillCost) {
  newGame();
  press({"pause", "up", "confirm"});
  EXPECT_THAT(screen(), HasSubstr("will be saved"));
  fight();
  EXPECT_THAT(screen(), HasSubstr("You will continue from"));
}

TEST_F(Title, AfterTheCreditsTheSaveIsWholeAndCanBeContinued) {
  newGame();
  game->send(EnterRoom{"cellar", "east"});
  game->send(SetFact{"won"}, EndGame{});
  EXPECT_THAT(screen(), HasSubstr("Your descent took 0:00:00"));
  ASSERT_TRUE(game->waitUntil([&] { return screen().find("Continue") != std::string::npos; }, 90));
  press({"confirm"});
  EXPECT_TRUE(holds("won"));
  EXPECT_EQ(room(), "cellar");
  EXPECT_TRUE(game->all<Pause>().empty());
}

TEST_F(Title, RequestsThatMakeNoSenseAreRefused) {
  newGame();
  game->send(LoadGame{7});
  game->send(LoadGame{2});
  game->send(StartNewGame{-1});
  game->send(EraseSave{0}, EraseSave{1});
  EXPECT_EQ(game->seen<SlotRefused>().size(), 5);
  EXPECT_EQ(game->seen<GameStarted>().size(), 1);
  EXPECT_EQ(slot(1).status, SlotStatus::GOOD);
}

} // namespace
} // namespace kata::saves
