#include "interaction.hpp"
#include "parlour.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>

namespace kata {
namespace {

using npcs::Interaction;
using npcs::Timing;

Interaction begun(Timing timing, Name dialogue = "chat", Name cutscene = "show") {
  Interaction steps{.dialogue = {dialogue}, .cutscene = {cutscene}, .timing = timing};
  steps.begin();
  return steps;
}

std::string playing(const Interaction& steps) {
  if (steps.over()) return steps.complete ? "complete" : "incomplete";
  return std::string(steps.dialogue.playing() ? "chat" : "") +
         (steps.cutscene.playing() ? "show" : "");
}

TEST(Steps, RunInTheOrderOfTheirTiming) {
  Interaction after = begun(Timing::AFTER_DIALOGUE);
  after.cue("chat");
  EXPECT_EQ(playing(after), "chat");
  after.dialogueFinished("chat", true);
  EXPECT_EQ(playing(after), "show");
  after.cutsceneFinished("show", true);
  EXPECT_EQ(playing(after), "complete");

  Interaction before = begun(Timing::BEFORE_DIALOGUE);
  EXPECT_EQ(playing(before), "show");
  before.cutsceneFinished("show", true);
  EXPECT_EQ(playing(before), "chat");
  before.dialogueFinished("chat", true);
  EXPECT_EQ(playing(before), "complete");
}

TEST(Steps, ThatAreNotConfiguredAreLeftOutUnderEveryTiming) {
  for (const Timing timing :
       {Timing::AFTER_DIALOGUE, Timing::BEFORE_DIALOGUE, Timing::DURING_DIALOGUE}) {
    Interaction talk = begun(timing, "chat", {});
    talk.cue("chat");
    EXPECT_EQ(playing(talk), "chat");
    talk.dialogueFinished("chat", true);
    EXPECT_EQ(playing(talk), "complete");
    EXPECT_EQ(playing(begun(timing, {}, "show")), "show");
    EXPECT_EQ(playing(begun(timing, {}, {})), "complete");
  }
}

TEST(Steps, IgnoreOtherIdsAndAnswersThatComeTooSoon) {
  Interaction steps = begun(Timing::DURING_DIALOGUE);
  steps.cue("other");
  steps.dialogueFinished("other", false);
  steps.cutsceneFinished("show", true);
  EXPECT_EQ(playing(steps), "chat");
  steps.dialogueFinished("chat", true);
  EXPECT_EQ(playing(steps), "show") << "with no cue, the cutscene follows the dialogue";
}

TEST(Steps, DuringDialogueEndWhenBothHaveInEitherOrder) {
  Interaction one = begun(Timing::DURING_DIALOGUE);
  one.cue("chat");
  EXPECT_EQ(playing(one), "chatshow");
  Interaction other = one;

  one.dialogueFinished("chat", true);
  EXPECT_EQ(playing(one), "show");
  one.cutsceneFinished("show", true);
  EXPECT_EQ(playing(one), "complete");

  other.cutsceneFinished("show", true);
  other.cue("chat");
  EXPECT_EQ(playing(other), "chat") << "a second cue does not play it again";
  other.dialogueFinished("chat", true);
  EXPECT_EQ(playing(other), "complete");
}

TEST(Steps, AfterAStoppedCutsceneStartNothingButLeaveADialogueOpen) {
  Interaction before = begun(Timing::BEFORE_DIALOGUE);
  before.cutsceneFinished("show", false);
  EXPECT_EQ(playing(before), "incomplete");

  Interaction during = begun(Timing::DURING_DIALOGUE);
  during.cue("chat");
  during.cutsceneFinished("show", false);
  EXPECT_EQ(playing(during), "chat");
  during.dialogueFinished("chat", true);
  EXPECT_EQ(playing(during), "incomplete");
}

const std::string both = "dialogueId: chat, cutsceneId: show";
const std::string during = both + ", cutsceneTiming: DURING_DIALOGUE";

TEST_F(Parlour, AnInteractionAsksForEachStepThenCompletesAndGivesControlBack) {
  begin({both});
  pressE();
  ASSERT_EQ(count<NpcInteractionStarted>(), 1);
  EXPECT_EQ(game->seen<NpcInteractionStarted>()[0].npcId, "ann");
  ASSERT_EQ(count<StartDialogue>(), 1);
  EXPECT_EQ(game->seen<StartDialogue>()[0].npc, ann);
  EXPECT_TRUE(game->seen<StartDialogue>()[0].modal);

  game->send(DialogueFinished{"other", ann});
  game->send(DialogueFinished{"chat", game->mint()});
  EXPECT_EQ(count<StartCutscene>(), 0);
  game->send(DialogueFinished{"chat", ann});
  ASSERT_EQ(count<StartCutscene>(), 1);
  EXPECT_TRUE(locked());
  EXPECT_EQ(count<ControlLock>(), 1) << "one lock spans both steps";
  EXPECT_FALSE(completed());
  EXPECT_EQ(count<Checkpoint>(), 0);

  game->send(CutsceneFinished{"show", ann});
  ASSERT_EQ(count<NpcInteractionFinished>(), 1);
  EXPECT_TRUE(game->seen<NpcInteractionFinished>()[0].completed);
  EXPECT_TRUE(completed());
  EXPECT_FALSE(locked());
  EXPECT_EQ(count<Checkpoint>(), 1);
}

TEST_F(Parlour, AnswersInTheSameTickWork) {
  begin({"dialogueId: instant, cutsceneId: instant, cutsceneTiming: BEFORE_DIALOGUE"});
  pressE();
  EXPECT_EQ(count<StartDialogue>() + count<StartCutscene>(), 2);
  EXPECT_EQ(count<NpcInteractionFinished>(), 1);
  EXPECT_FALSE(locked());
}

TEST_F(Parlour, WithNoNarratorAnNpcFinishesAtOnceAndNeedsNoFiles) {
  begin({both}, "", {"npcs", "player"});
  pressE();
  EXPECT_EQ(count<NpcInteractionFinished>(), 1);
  EXPECT_TRUE(completed());
  EXPECT_FALSE(locked());
  EXPECT_THAT(game->problems(), testing::Not(testing::HasSubstr("there is no")));
}

TEST_F(Parlour, OnlyAStepThatAsksForItLocksAndIsModal) {
  begin({during + ", lockMovementDuringDialogue: false"});
  pressE();
  EXPECT_FALSE(game->seen<StartDialogue>().at(0).modal);
  game->hold("up");
  game->tick(10);
  const Vec2 walked = game->position(game->player());
  EXPECT_GT(walked.y, 5.5);

  game->send(DialogueCutsceneCue{"chat", ann});
  EXPECT_TRUE(game->seen<StartCutscene>().at(0).modal);
  game->press("dash");
  game->tick(10);
  EXPECT_EQ(game->position(game->player()), walked);
  game->send(CutsceneFinished{"show", ann});
  EXPECT_FALSE(locked());
  EXPECT_EQ(count<NpcInteractionFinished>(), 0);
}

TEST_F(Parlour, ACutsceneMayLeaveThePlayerFree) {
  begin({both + ", lockMovementDuringCutscene: false"});
  chat();
  EXPECT_FALSE(game->seen<StartCutscene>().at(0).modal);
  EXPECT_FALSE(locked());
}

TEST_F(Parlour, ReleasingItsLockLeavesAnothers) {
  begin({"dialogueId: chat"});
  pressE();
  game->send(ControlLock{game->player(), "trap"});
  game->send(DialogueFinished{"chat"});
  ASSERT_EQ(game->all<ControlLock>().size(), 1);
  EXPECT_EQ(game->all<ControlLock>()[0].tag, "trap");
}

TEST_F(Parlour, AnIncompleteDialogueSkipsTheRestAndCanBeHadAgain) {
  begin({during + ", once: true"});
  pressE();
  game->send(DialogueFinished{"chat", ann, false});
  EXPECT_EQ(count<StartCutscene>(), 0);
  EXPECT_FALSE(game->seen<NpcInteractionFinished>().at(0).completed);

  pressE();
  game->send(DialogueCutsceneCue{"chat", ann});
  game->send(DialogueFinished{"chat", ann, false});
  EXPECT_EQ(count<StopCutscene>(), 1);
  EXPECT_EQ(count<NpcInteractionFinished>(), 2);
  EXPECT_FALSE(completed());
  EXPECT_FALSE(locked());
}

TEST_F(Parlour, DeathLeavingOrAPluginStoppingCancelsItOnce) {
  const std::map<std::string, std::function<void()>> causes{
      {"death", [&] { game->send(SetHealth{game->player(), 0}); }},
      {"leaving", [&] { game->send(EnterRoom{"parlour"}); }},
      {"a new game", [&] { game->send(GameStarted{"parlour"}); }},
      {"the NPC going", [&] { game->send(RemoveEntity{ann}); }},
      {"the player going", [&] { game->send(RemoveEntity{game->player()}); }},
      {"the narrator stopping", [&] { game->send(StopPlugin{"teller"}); }},
      {"npcs stopping", [&] { game->send(StopPlugin{"npcs"}); }}};
  for (const auto& [name, cause] : causes) {
    SCOPED_TRACE(name);
    begin({during});
    pressE();
    game->send(DialogueCutsceneCue{"chat", ann});
    cause();
    EXPECT_EQ(count<NpcInteractionCancelled>(), 1);
    EXPECT_FALSE(locked());
    EXPECT_EQ(count<StopDialogue>(), 1);
    EXPECT_EQ(count<StopCutscene>(), 1);
    game->send(DialogueFinished{"chat", ann});
    game->send(CutsceneFinished{"show", ann});
    EXPECT_EQ(count<NpcInteractionFinished>(), 0);
    EXPECT_FALSE(completed());
  }
}

TEST_F(Parlour, AnotherDeathOrAnotherPluginStoppingDoesNotCancelIt) {
  begin({both}, "", {"npcs", "player", "teller", "enemies"});
  pressE();
  game->send(EntityDied{game->mint()});
  game->send(StopPlugin{"enemies"});
  EXPECT_EQ(count<NpcInteractionCancelled>(), 0);
  EXPECT_TRUE(locked());
}

TEST_F(Parlour, ANarratorThatStopsAsItAnswersDoesNotCompleteTheNpc) {
  begin({both});
  pressE();
  game->publish(StopPlugin{"teller"});
  game->send(DialogueFinished{"chat", ann});
  EXPECT_EQ(count<NpcInteractionCancelled>(), 1);
  EXPECT_FALSE(completed());
  EXPECT_FALSE(locked());
}

TEST_F(Parlour, CompletionOutlivesRoomsIsSavedAndResetsOnANewGame) {
  begin({"dialogueId: chat, once: true"});
  chat();
  game->send(EnterRoom{"parlour"});
  arrive();
  pressE();
  EXPECT_EQ(count<NpcInteractionStarted>(), 1);

  game->send(SaveRequested{});
  std::vector<SaveSection> save;
  for (const SaveSection& section : game->seen<SaveSection>()) save.push_back(section);
  game->send(GameStarted{"parlour"});
  arrive();
  EXPECT_FALSE(completed());
  pressE();
  EXPECT_EQ(count<NpcInteractionStarted>(), 2);

  game->send(GameStarted{"parlour", save});
  arrive();
  EXPECT_TRUE(completed());
  pressE();
  EXPECT_EQ(count<NpcInteractionStarted>(), 2);
}

} // namespace
} // namespace kata
