#include "playhouse.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/input.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/rooms.hpp>
#include <kata/text.hpp>

namespace kata::narrative {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Documents dialogue(const std::string& lines) {
  return {{"dialogues/t.yaml", spoken(lines)}};
}

const Documents twoLines = dialogue("- {speaker: a, text: The way down is easy.}\n"
                                    "- {speaker: a, text: Coming back is not., cue: true}");

TEST(Dialogue, TypesItselfOutUnderTheSpeakersNameAndPortrait) {
  Playhouse game(Documents{{"dialogues/t.yaml", R"(
speakers:
  - {id: a, name: Sage, atlas: images/narrative.atlas, animation: cursor, side: right, pitch: 0.5}
  - {id: b, name: A voice}
lines: [{speaker: a, text: The way down is easy.}, {speaker: b, text: It is.}])"}});
  game.talk();
  game.tick(5);
  EXPECT_EQ(game.text("name"), "Sage");
  EXPECT_EQ(game.text(), "The w");
  const auto* portrait = game.drawn<ScreenImage>("portrait");
  ASSERT_TRUE(portrait);
  EXPECT_EQ(portrait->animation, "cursor");
  EXPECT_GT(portrait->x, canvasWidth / 2);
  EXPECT_EQ(portrait->height, 55);
  EXPECT_EQ(game.seen<PlaySound>().at(0).pitch, 0.5F);
  game.next();
  EXPECT_EQ(game.text("name"), "A voice");
  EXPECT_FALSE(game.drawn<ScreenImage>("portrait") || game.drawn<ScreenImage>("frame"));
}

TEST(Dialogue, ConfirmCompletesALineAndThenMovesOnAndCuesTheNextAsItAppears) {
  Playhouse game(twoLines);
  game.talk();
  game.space();
  EXPECT_EQ(game.text(), "The way down is easy.");
  EXPECT_THAT(game.seen<DialogueCutsceneCue>(), IsEmpty());
  game.space();
  EXPECT_TRUE(game.heard("sounds/narrative/advance.wav"));
  ASSERT_EQ(game.seen<DialogueCutsceneCue>().size(), 1);
  EXPECT_EQ(game.seen<DialogueCutsceneCue>()[0].npc, game.npc);
  game.next();
  EXPECT_EQ(game.seen<DialogueCutsceneCue>().size(), 1);
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(true));
  EXPECT_EQ(game.seen<DialogueFinished>()[0].npc, game.npc);
}

TEST(Dialogue, ThePressesThatOpenAndCloseItDoNothingElse) {
  Playhouse game(twoLines, {"menus"});
  game.publish(StartDialogue{"t", game.npc, false});
  game.key({"interact", "confirm"});
  EXPECT_LT(game.text().size(), 3);
  game.next();
  game.next();
  game.wait(0.5F);
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(true));
  EXPECT_EQ(game.position(game.player()), (Vec2{2, 2}));
  game.talk();
  game.escape();
  EXPECT_TRUE(game.all<Pause>().empty());
  game.escape();
  EXPECT_FALSE(game.all<Pause>().empty());
}

TEST(Dialogue, CancelAppliesEffectsUpToTheNextChoiceAndEndsIncomplete) {
  Playhouse game(dialogue(R"(
- {speaker: a, text: One, set: one}
- {speaker: a, text: Two, when: one, publish: {setFact: {name: two}}, cue: true}
- {speaker: a, text: Never, when: not two, set: never}
- {speaker: a, text: Well, choices: [{text: Yes, set: chosen}]}
- {speaker: a, text: Later, set: later})"));
  game.talk();
  game.escape();
  game.tick(2);
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(false));
  EXPECT_TRUE(game.fact("one") && game.fact("two"));
  EXPECT_FALSE(game.fact("never") || game.fact("chosen") || game.fact("later"));
  EXPECT_THAT(game.seen<DialogueCutsceneCue>(), IsEmpty());
}

TEST(Dialogue, AModalOnePausesTheWorldUnderALockOfItsOwn) {
  Playhouse game(twoLines);
  game.send(ControlLock{game.player(), "npc"});
  game.talk();
  EXPECT_EQ((game.held<Pause, ControlLock, KeepAnimating, HudHidden>()), 4);
  game.forget();
  game.wait(0.2F);
  EXPECT_THAT(game.seen<Think>(), IsEmpty());
  game.escape();
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(true));
  EXPECT_EQ((game.held<Pause, ControlLock, KeepAnimating>()), 0);
  EXPECT_EQ(game.all<ControlLock>().size(), 1);
}

TEST(Dialogue, ThePlayerWalksDuringOneThatIsNotModal) {
  Playhouse game(twoLines);
  game.talk("t", false);
  game.hold("up");
  game.wait(0.3F);
  EXPECT_GT(game.position(game.player()).y, 2.5F);
  EXPECT_THAT(game.text(), HasSubstr("The way"));
}

TEST(Dialogue, ChoicesBranchSetFactsAndPublish) {
  Playhouse game(dialogue(R"(
- speaker: a
  text: Well?
  set: {asked: true, stale: false}
  choices:
    - {text: Leave, end: incomplete}
    - {text: Hidden, when: stale}
    - {text: Trade, when: asked, goto: shop, set: [trading, not asked]}
- {speaker: a, text: Wrong}
- id: shop
  speaker: a
  text: Look.
  when: trading
  publish: {pushEntity: {entity: $npc}}
- {speaker: a, text: Bye, publish: [{pushEntity: {entity: $player}}], end: complete})"));
  game.publish(SetFact{"stale"});
  game.talk();
  game.read();
  EXPECT_EQ(game.text("choice1"), "Trade");
  EXPECT_EQ(game.text("choice2"), "");
  game.key({"up"});
  game.space();
  EXPECT_TRUE(game.heard("sounds/narrative/select.wav") &&
              game.heard("sounds/narrative/choose.wav"));
  game.read();
  EXPECT_EQ(game.text(), "Look.");
  EXPECT_FALSE(game.fact("asked"));
  game.next();
  game.next();
  ASSERT_EQ(game.seen<PushEntity>().size(), 2);
  EXPECT_EQ(game.seen<PushEntity>()[0].entity, game.npc);
  EXPECT_EQ(game.seen<PushEntity>()[1].entity, game.player());
  game.talk();
  game.next();
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(true, false));
}

TEST(Dialogue, OneThatWaitsBehindAnotherWhichLeavesTheRoomIsBrokenOff) {
  Playhouse game({{"rooms/annex.yaml", hall},
                  {"dialogues/t.yaml", spoken(R"(
- speaker: a
  text: Go?
  choices: [{text: Go, publish: {enterRoom: {roomId: annex}}, end: complete}])")},
                  {"dialogues/u.yaml", spoken("- {speaker: a, text: Wait}")}});
  game.talk("t");
  game.talk("u");
  game.read();
  game.wait(1);
  game.space();
  game.tick(3);
  ASSERT_EQ(game.seen<DialogueFinished>().size(), 2);
  EXPECT_FALSE(game.seen<DialogueFinished>()[0].brokenOff);
  EXPECT_TRUE(game.seen<DialogueFinished>()[1].brokenOff);
}

TEST(Dialogue, EveryOneOfManyLongChoicesComesOnScreen) {
  std::string lines = "- speaker: a\n  text: Pick\n  choices:\n";
  for (int i = 0; i < 20; ++i) lines += "  - text: " + std::string(5 + i * 9, 'x') + '\n';
  Playhouse game(dialogue(lines));
  game.publish(Preference{"textSize", "large"});
  game.talk();
  game.read();
  for (int i = 0; i < 20; ++i, game.key({"down"})) {
    EXPECT_EQ(std::ranges::count(game.text("choice" + std::to_string(i)), 'x'), 5 + i * 9);
    const ScreenImage panel = *game.drawn<ScreenImage>("choices");
    EXPECT_TRUE(panel.x >= 0 && panel.y >= 0);
    EXPECT_LE(game.drawn<ScreenImage>("highlight")->y +
                  game.drawn<ScreenImage>("highlight")->height,
              panel.y + panel.height);
  }
}

TEST(Dialogue, TextNamesTheKeysAsTheyAreBoundNow) {
  Playhouse game(dialogue(R"(- {speaker: a, text: "{key:dash} or {key:interact} {0} %s"})"));
  game.publish(KeyLabel{"dash", "Shift"});
  game.talk();
  game.read();
  EXPECT_EQ(game.text(), "Shift or E {0} %s");
}

TEST(Dialogue, LongTextIsPagedInTheSizeAndAtTheSpeedThatThePlayerChose) {
  Playhouse game(dialogue("- {speaker: a, text: " + std::string(200, 'x') + "}"));
  EXPECT_EQ(game.get<Option>(Name("textSpeed"))->choices.size(), 4);
  game.publish(Preference{"textSpeed", "instant"});
  game.talk();
  EXPECT_EQ(cellCount(game.text()), 200);
  game.send(Preference{"textSize", "large"});
  EXPECT_EQ(game.drawn<ScreenText>("line")->size, TextSize::LARGE);
  const int first = cellCount(game.text());
  game.space();
  EXPECT_EQ(first + cellCount(game.text()), 200);
  game.space();
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(true));
}

TEST(Dialogue, ASecondWaitsItsTurnAndCanBeStoppedWhileItWaits) {
  Documents documents = twoLines;
  documents["dialogues/u.yaml"] = spoken("- {speaker: a, text: Second, set: second}");
  Playhouse game(documents);
  game.talk();
  game.talk("u");
  game.send(StopDialogue{"u", game.npc});
  game.talk("u");
  game.escape();
  game.read();
  EXPECT_EQ(game.text(), "Second");
  EXPECT_EQ(game.held<Pause>(), 1);
  game.send(StopDialogue{"u", game.player()});
  EXPECT_EQ(game.text(), "Second");
  game.send(StopDialogue{"u", game.npc});
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(false, true, false));
  EXPECT_FALSE(game.fact("second"));
}

TEST(Dialogue, OneWhoseLastLineLeavesTheRoomIsComplete) {
  Playhouse game(dialogue("- {speaker: a, text: Go., publish: restartRoom}"));
  game.talk();
  game.next();
  game.tick();
  EXPECT_EQ(game.seen<RoomEntered>().size(), 1);
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(true));
}

TEST(Scripts, AMissingOrBrokenOneWarnsAndFinishesAtOnceIncomplete) {
  Playhouse game(Documents{{"dialogues/t.yaml", spoken("- {speaker: b, text: Who}")},
                           {"cutscenes/t.yaml", "steps: [{wiat: 1}]"}});
  for (const Name id : {"t", "gone"}) {
    game.talk(id);
    game.play(id);
  }
  EXPECT_THAT(game.endings<DialogueFinished>(), ElementsAre(false, false));
  EXPECT_THAT(game.endings<CutsceneFinished>(), ElementsAre(false, false));
  EXPECT_THAT(game.seen<Pause>(), IsEmpty());
  EXPECT_THAT(game.problems(), HasSubstr("dialogues/gone.yaml is missing"));
  EXPECT_THAT(game.problems(), HasSubstr("cutscenes/t.yaml has mistakes"));
}

/// Each mistake is on the last line of its file.
TEST(Scripts, EveryMistakeIsReportedInOneRunWithItsLineAndARemedy) {
  struct Mistake {
    std::string folder, yaml, message, remedy;
  };
  const auto line = [](const std::string& rest) { return spoken("- {speaker: a, " + rest + "}"); };
  const auto speaker = [](const std::string& rest) {
    return "lines: [{speaker: a, text: Hi}]\nspeakers: [{id: a, name: A" + rest + "}]";
  };
  const auto step = [](const std::string& yaml) {
    return "sprites: [{id: wisp, atlas: images/narrative.atlas, animation: more}]\nsteps:\n- " +
           yaml;
  };
  const std::string d = "dialogues";
  const std::string c = "cutscenes";
  const std::vector<Mistake> mistakes{
      {d, line("txet: Hi"), "unknown key 'txet'", "'text'"},
      {d, line("cue: true"), "'text' is missing", "add `text:`"},
      {d, line("text: ' '"), "blank", "write something"},
      {d, spoken("- {speaker: aa, text: Hi}"), "no speaker 'aa'", "a"},
      {d, line("id: start, text: Hi, goto: strat"), "no line 'strat'", "'start'"},
      {d, line("id: x, text: Hi, goto: x"), "no way out", "`end`"},
      {d, line("id: x, text: Hi, choices: [{text: Again, goto: x}]"), "no way out", "`end`"},
      {d, line("id: x, text: Hi, goto: x, end: complete"), "both 'goto' and 'end'", "keep one"},
      {d, line("text: Hi, end: complet"), "'end' must be", "COMPLETE"},
      {d, line("text: '{key:dahs}'"), "no action 'dahs'", "'dash'"},
      {d, line("text: '{key:dash'"), "never closed", "brace"},
      {d, line("text: Hi, publish: setFcat"), "event 'setFcat'", "'setFact'"},
      {d, line("text: Hi, publish: {pushEntity: {entity: $who}}"), "'entity' must be", "$player"},
      {d, line("text: Hi, when: a b"), "operator is missing", "`and`"},
      {d, line("text: Hi, set: a b"), "not a fact", "brackets"},
      {d, line("text: Hi, end: complete") + "\n- {speaker: a, text: Lost}", "nothing leads",
       "goto"},
      {d, spoken("  []"), "no lines", "add one"},
      {d, speaker("}, {id: a, name: B"), "already a speaker 'a'", "rename"},
      {d, speaker(", texture: images/narative.png"), "images/narative.png", "narrative.png"},
      {d, speaker(", atlas: images/narrative.atlas, animation: cursr"), "cursr", "'cursor'"},
      {c, step("publish: {enterRoom: {roomId: selection}}\n- wait: 1\n- set: late"),
       "never happens", "last"},
      {c, step("wiat: 1"), "unknown step 'wiat'", "'wait'"},
      {c, step("wait: -1"), "from 0 to 600", "range"},
      {c, step("wait:"), "no value", "write one"},
      {c, step("letterbox"), "not a step", "- wait: 1.5"},
      {c, step("{wait: 1, fade: out}"), "both 'wait' and 'fade'", "own dash"},
      {c, step("{fade: out, seconds: 2}"), "unknown step 'seconds'", "inside the step"},
      {c, step("fade: {secnds: 2}"), "unknown key 'secnds'", "'seconds'"},
      {c, step("camera: wips"), "no actor 'wips'", "'wisp'"},
      {c, step("move: {actor: wisp, x: 1}"), "no place", "`y`"},
      {c, step("animate: {actor: wisp, animation: cursr}"), "cursr", "'cursor'"},
      {c, step("animate: {actor: npc, visible: false}"), "cannot be hidden", "own sprites"},
      {c, step("caption: '{key:cancle}'"), "no action 'cancle'", "'cancel'"},
      {c, "steps: []\nsprites: [{id: wisp}]", "no art", "`texture`"},
  };
  Documents documents;
  const auto pathOf = [&](std::size_t i) {
    return mistakes[i].folder + "/m" + std::to_string(i) + ".yaml";
  };
  for (std::size_t i = 0; i < mistakes.size(); ++i) documents[pathOf(i)] = mistakes[i].yaml;
  const std::string problems = Playhouse(documents).problems();
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    const auto lastLine = 1 + std::ranges::count(mistakes[i].yaml, '\n');
    const std::size_t from = problems.find(pathOf(i) + ':' + std::to_string(lastLine) + ':');
    ASSERT_NE(from, std::string::npos) << mistakes[i].yaml << '\n' << problems;
    const std::size_t remedy = problems.find('\n', from) + 1;
    EXPECT_THAT(problems.substr(from, remedy - from), HasSubstr(mistakes[i].message));
    EXPECT_THAT(problems.substr(remedy, problems.find('\n', remedy) - remedy),
                HasSubstr(mistakes[i].remedy));
  }
}

} // namespace
} // namespace kata::narrative
