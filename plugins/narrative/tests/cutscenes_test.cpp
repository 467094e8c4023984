#include "playhouse.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/input.hpp>
#include <kata/events/rooms.hpp>

#include <random>

namespace kata::narrative {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Documents cutscene(const std::string& steps, const std::string& head = "") {
  return {{"cutscenes/t.yaml", head + R"(
sprites:
  - {id: wisp, atlas: images/narrative.atlas, animation: more, at: npc, y: 1, light: 2}
steps:
)" + steps},
          {"dialogues/t.yaml", spoken("- {speaker: a, text: Watch., set: watched}\n"
                                      "- {speaker: a, text: Well, when: watched, choices: "
                                      "[{text: Yes}, {text: No, end: incomplete}]}")}};
}

const Documents everything = cutscene(R"(
- letterbox: {seconds: 0}
- camera: {at: npc, seconds: 0}
- animate: {actor: player, flip: true}
- {fade: out, overlap: true}
- caption: {text: Behold, seconds: 1}
- set: late)");

int leftovers(Playhouse& game) {
  return game.held<Pause, ControlLock, KeepAnimating, ActionClaim, CameraFocus, HudHidden,
                   ScreenBox, ScreenImage, ScreenText, Sprite, Light, Position>();
}

const Sprite& wisp(Playhouse& game) {
  return *game.drawn<Sprite>({});
}

TEST(Cutscene, StepsTakeTheirSecondsAndItEndsWhenThoseThatOverlapHave) {
  Playhouse game(cutscene(R"(
- wait: 0.5
- {wait: 2, overlap: true}
- shake: 0.3
- sound: sounds/gong.wav)"));
  game.play();
  const Ticks start = game.seen<StartCutscene>().at(0).atTick;
  EXPECT_EQ((game.held<Pause, ControlLock, KeepAnimating, HudHidden>()), 4);
  game.wait(3);
  EXPECT_EQ(game.seen<ShakeCamera>().at(0).atTick - start, 30);
  EXPECT_EQ(game.seen<ShakeCamera>().at(0).strength, 0.3F);
  EXPECT_EQ(game.seen<PlaySound>().at(0).atTick - start, 60);
  EXPECT_EQ(game.seen<CutsceneFinished>().at(0).atTick - start, 150);
  EXPECT_EQ(leftovers(game), 0);
}

TEST(Cutscene, DrawsLetterboxFadeAndCaption) {
  Playhouse game(cutscene(R"(
- letterbox: true
- fade: {to: out, seconds: 1, color: "#ff0000"}
- caption: {text: "Press {key:dash}", seconds: 1}
- fade: in
- letterbox: false
- wait: 1)"));
  game.play();
  game.wait(0.9F);
  EXPECT_EQ(game.drawn<ScreenBox>("topBar")->height, 40);
  EXPECT_EQ(game.drawn<ScreenBox>("fade")->color, (Color{255, 0, 0, 127}));
  EXPECT_EQ(game.text("skipHint"), "Esc skip");
  game.wait(1);
  EXPECT_EQ(game.text("caption"), "Press Space");
  EXPECT_GT(game.drawn<ScreenText>("caption")->order, game.drawn<ScreenBox>("fade")->order);
  game.wait(1.6F);
  EXPECT_EQ(game.held<ScreenBox>(), 0);
  EXPECT_THAT(game.endings<CutsceneFinished>(), IsEmpty());
}

TEST(Cutscene, ItsSpritesMoveAndAnimateAndLeadTheCamera) {
  Playhouse game(cutscene(R"(
- camera: {at: wisp, seconds: 0}
- move: {actor: wisp, at: player, x: -1, seconds: 1}
- animate: {actor: wisp, animation: cursor, flip: true, visible: false, seconds: 0.5}
- camera: {x: 7, y: 1})"));
  game.play();
  const Entity entity = wisp(game).entity;
  EXPECT_EQ(game.position(entity), (Vec2{5, 3}));
  EXPECT_EQ(game.drawn<CameraFocus>("cutscene")->entity, entity);
  game.wait(0.5F);
  EXPECT_EQ(game.position(entity), (Vec2{3, 2.5F}));
  game.wait(1);
  EXPECT_EQ(wisp(game).animation, "cursor");
  EXPECT_TRUE(wisp(game).flip && wisp(game).seconds == 0.5F && wisp(game).tint.a == 0);
  EXPECT_EQ(game.get<Light>(entity)->color.a, 0);
  EXPECT_EQ(game.held<CameraFocus>(), 1);
  EXPECT_EQ(xy(*game.drawn<CameraFocus>("cutscene")), (Vec2{7, 1}));
}

TEST(Cutscene, MovesAndPosesThePlayerAndTheNpcButNeverIntoAWall) {
  Playhouse game(cutscene(R"(
- animate: {actor: player, animation: hurt}
- move: {actor: npc, at: npc, x: 2}
- move: {actor: player, x: 2, y: 30})"));
  game.play();
  game.wait(0.5F);
  EXPECT_EQ(game.position(game.npc), (Vec2{6, 2}));
  EXPECT_EQ(game.get<Sprite>(game.player(), Name("cutscene"))->animation, "hurt");
  game.wait(2);
  EXPECT_NEAR(game.position(game.player()).y, 3.2F, 0.1F);
  EXPECT_EQ(leftovers(game), 0);
}

TEST(Cutscene, SkippingAppliesTheLastingEffectsOnceAndNothingElse) {
  Playhouse game(cutscene(R"(
- publish: {showStatus: {text: early}}
- move: {actor: npc, x: 7, y: 2, seconds: 5}
- shake: 1
- sound: sounds/gong.wav
- set: seen
- {publish: {showStatus: {text: late}}, when: seen}
- {set: never, when: not seen}
- move: {actor: npc, at: npc, y: 1})"),
                 {"hud"});
  game.play();
  game.escape();
  game.tick(2);
  EXPECT_THAT(game.endings<CutsceneFinished>(), ElementsAre(true));
  EXPECT_EQ(game.seen<ShowStatus>().size(), 2);
  EXPECT_TRUE(game.fact("seen") && !game.fact("never"));
  EXPECT_EQ(game.position(game.npc), (Vec2{7, 3}));
  EXPECT_TRUE(game.seen<ShakeCamera>().empty() && !game.heard("sounds/gong.wav"));
  EXPECT_EQ(leftovers(game), 0);
}

TEST(Cutscene, AnUnskippableOneIgnoresCancelAndShowsNoHint) {
  Playhouse game(cutscene("- wait: 1", "skippable: false"), {"menus"});
  game.play();
  game.escape();
  game.tick();
  EXPECT_EQ(game.text("skipHint"), "");
  EXPECT_THAT(game.endings<CutsceneFinished>(), IsEmpty());
  game.wait(1);
  EXPECT_THAT(game.endings<CutsceneFinished>(), ElementsAre(true));
}

TEST(Cutscene, StandsStillUnderAMenuButNotForAnotherPluginsPause) {
  Playhouse game(cutscene("- wait: 1"), {"menus"});
  game.play("t", false);
  EXPECT_EQ((game.held<Pause, ControlLock>()), 0);
  game.key({"pause"});
  game.wait(2);
  EXPECT_THAT(game.endings<CutsceneFinished>(), IsEmpty());
  game.escape();
  game.publish(Pause{});
  game.wait(1);
  EXPECT_THAT(game.endings<CutsceneFinished>(), ElementsAre(true));
}

TEST(Cutscene, RunsBesideADialogueWhichCancelClosesFirst) {
  Playhouse game(everything);
  game.talk();
  game.play();
  game.wait(0.3F);
  EXPECT_EQ(game.text(), "Watch.");
  EXPECT_LT(game.drawn<ScreenText>("caption")->y, canvasHeight / 2);
  game.escape();
  EXPECT_EQ(game.seen<DialogueFinished>().size(), 1);
  EXPECT_THAT(game.endings<CutsceneFinished>(), IsEmpty());
  EXPECT_EQ(game.held<Pause>(), 1);
  game.escape();
  EXPECT_THAT(game.endings<CutsceneFinished>(), ElementsAre(true));
}

TEST(Snapshot, HoldsWhatIsPlayingAndForgetsItAfterwards) {
  Playhouse game(everything);
  const std::string idle = game.snapshot("narrative");
  game.talk();
  game.play();
  for (const char* part : {"SHOWING", "Watch.", "Behold", "wisp"})
    EXPECT_THAT(game.snapshot("narrative"), testing::HasSubstr(part));
  game.escape();
  game.escape();
  game.talk(); // from its bookmark, to its end
  game.next();
  game.tick(3);
  game.send(ShowTitle{}); // until then it remembers what was said
  EXPECT_EQ(game.snapshot("narrative"), idle);
}

const std::array<std::function<void(Playhouse&)>, 4> interruptions{
    [](Playhouse& game) { game.publish(SetHealth{game.player(), 0}); },
    [](Playhouse& game) { game.publish(RestartRoom{}); },
    [](Playhouse& game) { game.publish(GameStarted{}); },
    [](Playhouse& game) { game.publish(ShowTitle{}); }};

TEST(Interruptions, EndWhatRunsAndWhatWaitsIncompleteAndLeaveNothingBehind) {
  for (const auto& interrupt : interruptions) {
    Playhouse game(everything);
    for (int i = 0; i < 2; ++i) {
      game.talk();
      game.play();
    }
    game.send(EntityDied{game.npc, {}});
    EXPECT_GT(leftovers(game), 15);
    interrupt(game);
    game.tick(2);
    EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(false, false));
    EXPECT_THAT(game.endings<CutsceneFinished>(), ElementsAre(false, false));
    EXPECT_EQ(leftovers(game), 0);
    EXPECT_FALSE(game.fact("late") || game.fact("watched"));
  }
}

TEST(Interruptions, WhatAPluginAskedForEndsWhenThatPluginStops) {
  Documents documents = everything;
  documents["rooms/stage.yaml"] = std::string(hall) + "onEnter: {startDialogue: {dialogueId: t}}";
  Playhouse game(documents);
  game.send(EnterRoom{"stage", {}});
  game.tick();
  game.play();
  game.send(StopPlugin{"rooms"});
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(false));
  EXPECT_THAT(game.endings<CutsceneFinished>(), IsEmpty());
}

TEST(Interruptions, InAnyOrderOfEventsEachStartFinishesExactlyOnce) {
  Playhouse game(everything);
  std::mt19937 random(7);
  const auto roll = [&](std::size_t sides) { return random() % sides; };
  const std::array<Name, 4> keys{"confirm", "cancel", "down", "confirm"};
  for (int round = 0; round < 60; ++round) {
    for (int i = 0; i < 25; ++i) {
      const Name id = roll(20) == 0 ? "gone" : "t";
      switch (roll(10)) {
        case 0: game.publish(StartDialogue{id, game.npc, roll(2) == 0}); break;
        case 1: game.publish(StartCutscene{id, game.npc, roll(2) == 0}); break;
        case 2: game.publish(StopDialogue{id, game.npc}); break;
        case 3: game.publish(StopCutscene{id, game.npc}); break;
        case 4: interruptions[roll(interruptions.size())](game); break;
        default: game.press(keys[roll(keys.size())]);
      }
      game.tick(static_cast<Ticks>(roll(3)));
    }
    for (int i = 0; i < 60; ++i) game.escape();
    ASSERT_EQ(game.seen<DialogueFinished>().size(), game.seen<StartDialogue>().size()) << round;
    ASSERT_EQ(game.seen<CutsceneFinished>().size(), game.seen<StartCutscene>().size()) << round;
    ASSERT_EQ(leftovers(game), 0) << round;
    game.forget();
  }
}

} // namespace
} // namespace kata::narrative
