// Closing a dialogue or leaving a cutscene wins or loses nothing that staying would not, and a
// missing one stops nobody.

#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/items.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>
#include <npcs/events.hpp>

#include <gmock/gmock.h>

namespace kata::test {
namespace {

const std::string pays = "publish: {giveItem: {itemId: gold, count: 10}}";

class Rewards : public testing::Test {
protected:
  /// An NPC who is met once, beside the player. With no lines its dialogue has no file.
  void meet(const std::string& lines, const std::string& more = "", const std::string& inRoom = "",
            const std::string& greeting = "t") {
    TestSetup setup{
        .plugins = {"npcs", "narrative", "items", "player"},
        .room = "porch",
        .documents = {{"rooms/porch.yaml", "layout: ['....']\nentryPoints: [{x: 1, y: 0}]\n"
                                           "npcSpawns: [{npcId: ann, x: 2, y: 0}]\n" +
                                               inRoom},
                      {"npcs/ann.yaml",
                       "npcs: [{id: ann, name: Ann, texture: images/npcs/sage.png, "
                       "once: true, dialogueId: " +
                           greeting + ", " + more + "}]"},
                      {"cutscenes/pause.yaml", "steps: [wait: 1]"},
                      {"cutscenes/slowGift.yaml", "steps: [" + pays + ", wait: 1]"},
                      {"cutscenes/twoGifts.yaml", "steps: [" + pays + ", wait: 1, " + pays + "]"},
                      {"cutscenes/talk.yaml", "steps: [" + pays + ", dialogue: t, wait: 0.1]"},
                      {"dialogues/hello.yaml",
                       "speakers: [{id: a, name: A}]\nlines: [{speaker: a, text: Hello}]"},
                      {"cutscenes/ferry.yaml", "steps: [publish: restartRoom, wait: 1]"},
                      {"cutscenes/gift.yaml", "steps: [" + pays + "]"}},
        .answerTicks = 5};
    if (!lines.empty())
      setup.documents["dialogues/t.yaml"] = "speakers: [{id: a, name: A}]\nlines:\n" + lines;
    game.emplace(setup).send(Preference{"textSpeed", "instant"});
  }
  void talkAndClose(int times = 3) {
    for (int i = 0; i < times; ++i) {
      game->tap("interact");
      game->tap("cancel");
    }
  }
  void talkToTheEnd() {
    game->tap("interact");
    for (int i = 0; i < 6; ++i) game->tap("confirm");
  }
  void saveAndLoad() {
    game->forget();
    game->send(SaveRequested{});
    const auto saved = game->seen<SaveSection>();
    game->send(GameStarted{"porch"});
    game->send(GameStarted{"porch", std::vector<SaveSection>(saved.begin(), saved.end())});
  }
  int gold() {
    return game->get<ItemHeld>(Name("gold")) ? game->get<ItemHeld>(Name("gold"))->count : 0;
  }
  bool completed() { return game->get<Fact>(Name("completed.ann")) != nullptr; }

  std::optional<TestGame> game;
};

TEST_F(Rewards, OneBeforeAChoiceIsNotWonAgainByClosing) {
  const std::string choices = ", choices: [{text: Thanks}]}\n";
  const std::string here = "- {speaker: a, text: Here, " + pays;
  const std::array dialogues{here + choices, here + "}\n- {speaker: a, text: Well" + choices};
  for (const std::string& lines : dialogues) {
    meet(lines);
    talkAndClose();
    EXPECT_FALSE(completed());
    saveAndLoad();
    talkToTheEnd();
    EXPECT_TRUE(completed());
    EXPECT_EQ(gold(), 10) << lines;
  }
}

TEST_F(Rewards, OneBehindAChoiceIsNotLostByClosing) {
  meet("- {speaker: a, text: Again, when: asked, end: complete}\n"
       "- {speaker: a, text: Listen, set: asked}\n"
       "- {speaker: a, text: Well, choices: [{text: Please, " +
       pays + "}]}\n");
  talkAndClose();
  talkToTheEnd();
  EXPECT_EQ(gold(), 10);
}

TEST_F(Rewards, OneIsNotWonAgainByLeavingTheRoom) {
  meet("- {speaker: a, text: Here, " + pays + "}\n- {speaker: a, text: Bye}\n",
       "lockMovementDuringDialogue: false");
  game->tap("interact");
  game->tap("confirm");
  game->send(RestartRoom{});
  talkToTheEnd();
  EXPECT_TRUE(completed());
  EXPECT_EQ(gold(), 10);
}

TEST_F(Rewards, ThatOfACutsceneBeforeTheDialogueIsNotWonAgainByClosing) {
  meet("- {speaker: a, text: Well, choices: [{text: Thanks}]}\n",
       "cutsceneId: gift, cutsceneTiming: BEFORE_DIALOGUE");
  talkAndClose();
  talkToTheEnd();
  EXPECT_TRUE(completed());
  EXPECT_EQ(gold(), 10);
}

TEST_F(Rewards, NorIsThatOfOneWhichPlaysDuringIt) {
  meet("- {speaker: a, text: Well, cue: true, choices: [{text: Thanks}]}\n",
       "cutsceneId: slowGift, cutsceneTiming: DURING_DIALOGUE");
  for (int i = 0; i < 2; ++i) {
    talkAndClose(1);
    game->wait(1.5F);
  }
  talkToTheEnd();
  EXPECT_TRUE(completed());
  EXPECT_EQ(gold(), 10);
}

TEST_F(Rewards, ThatOfADialogueIsNotWonAgainByLeavingInTheCutsceneAfterIt) {
  meet("- {speaker: a, text: Here, " + pays + "}\n",
       "cutsceneId: pause, lockMovementDuringCutscene: false");
  game->tap("interact");
  game->tap("confirm");
  game->send(RestartRoom{});
  talkToTheEnd();
  game->wait(1.5F);
  EXPECT_TRUE(completed());
  EXPECT_EQ(gold(), 10);
}

TEST_F(Rewards, ThoseOfACutsceneComeOnceThoughThePlayerWalksOutOfIt) {
  meet("- {speaker: a, text: Here}\n", "cutsceneId: twoGifts, cutsceneTiming: BEFORE_DIALOGUE, "
                                       "lockMovementDuringCutscene: false");
  for (int i = 0; i < 2; ++i) {
    game->tap("interact");
    game->send(RestartRoom{});
    saveAndLoad();
  }
  EXPECT_EQ(gold(), 10);
  game->tap("interact");
  game->wait(1.5F);
  game->tap("confirm");
  EXPECT_TRUE(completed());
  EXPECT_EQ(gold(), 20);
}

TEST_F(Rewards, ThoseOfARoomsCutsceneAreMadeUpAtTheNextVisit) {
  for (const bool askedAgain : {false, true}) {
    meet("- {speaker: a, text: Here}\n");
    const StartCutscene start{.cutsceneId = "twoGifts", .modal = false};
    game->send(start);
    saveAndLoad();
    EXPECT_EQ(gold(), 10);
    if (askedAgain) game->send(start);
    for (int visit = 0; visit < 2; ++visit) {
      game->wait(3);
      EXPECT_EQ(gold(), 20) << askedAgain;
      game->send(RestartRoom{});
    }
  }
}

TEST_F(Rewards, SoAreThoseOfAModalOneThatIsSavedAsItPlays) {
  meet("- {speaker: a, text: Here}\n");
  game->send(StartCutscene{"twoGifts"});
  saveAndLoad();
  EXPECT_FALSE(game->all<Pause>().empty());
  game->wait(3);
  EXPECT_EQ(gold(), 20);
  game->send(StartCutscene{"twoGifts"});
  game->wait(3);
  EXPECT_EQ(gold(), 40);
}

TEST_F(Rewards, ThatOfACutscenesDialogueComesOnceThoughThePlayerWalksOutOfIt) {
  meet("- {speaker: a, text: Wait}\n- {speaker: a, text: Here, " + pays + "}\n");
  game->send(StartCutscene{.cutsceneId = "talk", .modal = false});
  for (int visit = 0; visit < 3; ++visit) {
    game->send(RestartRoom{});
    for (int i = 0; i < 4; ++i) game->tap("confirm");
    EXPECT_EQ(gold(), 20);
  }
}

TEST_F(Rewards, ThatOfTheDialogueInAnNpcsCutsceneIsNotLostByClosing) {
  meet("- {speaker: a, text: Choose, choices: [{text: Obols, " + pays + "}]}\n",
       "cutsceneId: talk, cutsceneTiming: BEFORE_DIALOGUE", "", "hello");
  talkAndClose(1);
  game->wait(1);
  game->tap("confirm");
  EXPECT_FALSE(completed());
  talkToTheEnd();
  EXPECT_TRUE(completed());
  EXPECT_EQ(gold(), 20);
}

TEST_F(Rewards, ARoomsDialogueThatIsLeftBeforeItsFirstComesBackUnlessItWasStopped) {
  for (const bool stopped : {false, true}) {
    meet("- {speaker: a, text: Wait}\n- {speaker: a, text: Here, " + pays + "}\n");
    game->send(StartDialogue{.dialogueId = "t", .modal = false});
    if (stopped) game->send(StopDialogue{"t"});
    game->send(RestartRoom{});
    for (int i = 0; i < 4; ++i) game->tap("confirm");
    EXPECT_EQ(gold(), stopped ? 0 : 10);
  }
}

TEST_F(Rewards, ARemarkHasAllItsEffectsBeforeTheGameIsLeft) {
  meet("- {speaker: a, text: Wait}\n- {speaker: a, text: Here, " + pays + "}\n");
  game->send(Say{.entity = game->player(), .dialogueId = "t"});
  game->forget();
  game->send(ShowTitle{});
  EXPECT_EQ(game->seen<GiveItem>().size(), 1);
}

TEST_F(Rewards, ACutsceneThatIsStoppedDoesNotComeBack) {
  meet("- {speaker: a, text: Here}\n");
  game->send(StartCutscene{.cutsceneId = "twoGifts", .modal = false});
  game->send(StopCutscene{"twoGifts"});
  game->send(RestartRoom{});
  game->wait(3);
  EXPECT_EQ(gold(), 10);
}

TEST_F(Rewards, ACutsceneThatTakesThePlayerAwayDoesSoEachTime) {
  meet("- {speaker: a, text: Here}\n");
  game->forget();
  for (int i = 0; i < 2; ++i) game->send(StartCutscene{.cutsceneId = "ferry", .modal = false});
  EXPECT_EQ(game->seen<RoomEntered>().size(), 2);
}

TEST_F(Rewards, OneThatARoomOffersOnceAndThatIsClosedIsOfferedAtTheNextVisit) {
  meet("- {speaker: a, text: Choose, choices: [{text: Obols, " + pays + "}]}\n", "",
       "onCleared: {startDialogue: {dialogueId: t}}");
  game->tap("cancel");
  saveAndLoad();
  for (int visit = 0; visit < 2; ++visit) {
    game->tap("confirm");
    game->tap("confirm");
    EXPECT_EQ(gold(), 10);
    game->send(RestartRoom{});
  }
}

TEST_F(Rewards, ADialogueThatTakesThePlayerAwayBeginsAtItsTopAgain) {
  meet("- {speaker: a, text: Off, publish: restartRoom}\n- {speaker: a, text: Unheard}\n");
  game->forget();
  for (int i = 0; i < 2; ++i) {
    game->tap("interact");
    game->tap("confirm");
  }
  EXPECT_EQ(game->seen<RoomEntered>().size(), 2);
}

TEST_F(Rewards, AfterAMissingDialogueAnNpcGoesOnAndCompletesUntilTheNextLoad) {
  meet("", "cutsceneId: gift");
  game->tap("interact");
  EXPECT_TRUE(game->seen<DialogueFinished>().at(0).missing);
  EXPECT_TRUE(game->seen<NpcInteractionFinished>().at(0).completed);
  EXPECT_EQ(gold(), 10);
  EXPECT_TRUE(completed());
  saveAndLoad();
  EXPECT_FALSE(completed());
  game->tap("interact");
  EXPECT_TRUE(completed());
  EXPECT_EQ(gold(), 10);
}

} // namespace
} // namespace kata::test
