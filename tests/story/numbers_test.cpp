// Facts that hold numbers and text, through the real plugins.

#include "pair.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/menus.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Documents = std::map<std::string, std::string>;

const std::string hall =
    "layout: ['##########', '#........#', '#........#', '#........#', '##########']\n"
    "entryPoints: [{id: start, x: 1, y: 1}]\n";

struct Tale : TestGame {
  explicit Tale(const Documents& documents, const std::string& room = "",
                std::vector<std::string> dirs = {})
      : TestGame({.plugins = {"narrative", "npcs", "player", "enemies", "items", "quests"},
                  .room = hall + room,
                  .documents = documents,
                  .contentDirs = std::move(dirs),
                  .answerTicks = 3}) {
    tick(2);
  }
  double number(Name name) { return get<Fact>(name) ? get<Fact>(name)->number : 0; }
  void killRats(int count) {
    std::vector<Entity> rats(count);
    for (Entity& rat : rats) rat = spawn("rat", {8, 3});
    tick(2);
    for (const Entity rat : rats) publish(SetHealth{rat, 0});
    tick(3);
  }
  void saveAndLoad() {
    forget();
    send(SaveRequested{});
    const auto saved = seen<SaveSection>();
    send(GameStarted{"scenario", std::vector<SaveSection>(saved.begin(), saved.end())});
  }
  void readThrough() {
    for (int i = 0; i < 30 && !all<OpenDialogue>().empty(); ++i) tap("confirm");
  }
  std::string onScreen() {
    std::string text;
    for (const ScreenText& it : all<ScreenText>()) text += it.text.str() + '\n';
    return text;
  }
};

TEST(Numbers, ADialogueCountsShowsAndSavesThem) {
  Tale game(Documents{{"dialogues/t.yaml", R"(lines:
- {speaker: sage, text: "Asked {asked} of {has.gold}.", set: {asked: asked + 2, mood: "'cross'"}}
- {text: "[b]{mood}[/b] {asked} \\{x}", when: asked >= 2, publish: {giveItem: {itemId: gold, count: asked * 5}}})"}});
  game.send(StartDialogue{"t"});
  game.readThrough();
  EXPECT_THAT(game.texts<DialogueLine>(), ElementsAre("Asked 0 of 0.", "cross 2 {x}"));
  EXPECT_EQ(game.seen<DialogueLine>().at(0).speaker, "Old Sage");
  game.saveAndLoad();
  EXPECT_EQ(game.number("asked"), 2);
  EXPECT_EQ(game.number("has.gold"), 10);
  EXPECT_EQ(game.get<Fact>(Name("mood"))->text, "cross");
}

TEST(Numbers, OneFactUsedAsNumberAndAsTextIsNamed) {
  const Tale game(
      Documents{{"dialogues/t.yaml",
                 "lines:\n- {text: A, set: {mood: \"'cross'\"}}\n- {text: B, when: mood > 2}\n"
                 "- {text: C, set: {x: 'calm'}}\n- {text: '{a b}', set: visits+1}"}});
  for (const char* said :
       {"the fact 'mood' is a number here, but text at", "YAML takes these quotes off",
        "the blank {a b} cannot be filled", "visits: visits + 1"})
    EXPECT_THAT(game.problems(), HasSubstr(said));
}

TEST(Numbers, AValueThatCanNeverComeUpIsNamed) {
  const test::Scratch folder;
  folder.write("dialogues/y.yarn", R"(title: Start
---
<<enum Mood>>
<<case Calm>>
<<case Cross>>
<<endenum>>
<<declare $mood = Mood.Calm>>
[select value={$mood} Calm="a" crosss="b" /] [plural value={1} onee="a" other="b" /]
<<giveItem itemId=gold count=-5>>
===)");
  const Tale game(
      Documents{{"dialogues/t.yaml",
                 "lines: [{text: A, when: mood == 'calm'}, {text: B, when: quest.q.stage >= 2}]"},
                {"quests/q.yaml",
                 "quests: [{id: q, title: Q, when: quest.q.done, stages: [{until: has.gold}]}]"}},
      "", {folder.path});
  for (const char* said : {"has no case 'calm'", "has no case 'crosss'", "has no form 'onee'",
                           "a count below 0", "has no stage 2", "waits for itself"})
    EXPECT_THAT(game.problems(), HasSubstr(said));
  EXPECT_THAT(game.problems(), testing::Not(HasSubstr("no case 'Calm'")));
}

TEST(Numbers, AnAreaOffTheMapIsRefused) {
  EXPECT_THAT(
      [] { Tale(Documents{}, "triggers: [{id: far, area: {x: 40, y: 1}, set: far}]"); },
      testing::ThrowsMessage<std::exception>(HasSubstr("the area at (40, 1) is off the map")));
}

TEST(Numbers, TheGameCountsKillsAndVisitsAndKnowsWhatIsCleared) {
  Tale game(Documents{{"rooms/next.yaml", hall}}, "enemySpawns: [{kind: rat, x: 8, y: 3}]");
  EXPECT_EQ(game.number("cleared.scenario"), 0);
  for (const EntityKind& it : game.all<EntityKind>())
    if (it.kind == "rat") game.publish(SetHealth{it.entity, 0});
  game.wait(3);
  game.send(EnterRoom{"next"});
  game.send(EnterRoom{"scenario"});
  game.saveAndLoad();
  EXPECT_EQ(std::tuple(game.number("kills.rat"), game.number("visits.scenario"),
                       game.number("cleared.scenario")),
            std::tuple(1, 2, 1));
  game.send(GameStarted{"next"});
  EXPECT_EQ(game.number("kills.rat") + game.number("visits.scenario"), 0);
}

TEST(Numbers, ChanceInARoomHoldsForAVisitAndDiffersByPlace) {
  std::string spawns = "itemSpawns:\n";
  for (int x = 3; x < 9; ++x)
    for (const char* y : {"1", "2", "3"})
      spawns += "- {itemId: healthPotion, x: " + std::to_string(x) + ", y: " + y +
                ", when: chance(0.5)}\n";
  Tale game(Documents{{"quests/t.yaml", "objectives: [{id: luck, text: L, when: chance(0.5)}]"}},
            spawns);
  EXPECT_THAT(game.seen<SpawnItem>().size(), testing::AllOf(testing::Gt(2U), testing::Lt(16U)));
  const bool lucky = game.get<Objective>(Name("luck")) != nullptr;
  for (int i = 0; i < 20; ++i, game.tick())
    EXPECT_EQ(game.get<Objective>(Name("luck")) != nullptr, lucky);
}

TEST(Numbers, AShopOffersOnlyTheWaresWhoseConditionsHold) {
  Tale game(Documents{{"items/t.yaml", R"(shops: [{id: t, title: T, greeting: "{kills.rat} down",
  wares: [{id: healthPotion, price: 1, when: kills.rat >= 2}]}])"}});
  for (const bool offered : {false, true}) {
    game.killRats(1);
    game.send(OpenShop{"t"});
    EXPECT_THAT(game.onScreen(), HasSubstr(offered ? "2 down" : "1 down"));
    EXPECT_EQ(game.onScreen().find("Health Potion") != std::string::npos, offered);
    game.tap("down");
    game.tap("confirm");
    game.tap("cancel");
  }
}

TEST(StoryTriggers, EveryOneOfEventsThatComeAtOnceCounts) {
  Tale game(Documents{{"triggers/t.yaml", R"(triggers:
- {on: entityDied, when: "$entity.kind == 'rat'", set: {fallen: fallen + 1}}
- {on: entityDied, once: true, publish: {showStatus: {text: "{$entity.kind} {kills.rat}"}}})"}},
            "triggers: [{on: entityDied, set: {fallen: fallen + 10}}]");
  game.killRats(3);
  EXPECT_EQ(game.number("fallen"), 33);
  EXPECT_THAT(game.texts<ShowStatus>(), Contains("rat 3").Times(1));
}

TEST(StoryTriggers, OneThatWaitsForAnAreaFiresOnceInAPlaythrough) {
  Tale game(
      Documents{{"triggers/t.yaml", "triggers: [{area: {x: 5, y: 1, width: 2}, publish: {say: "
                                    "{entity: $player, text: Here}}}]"}});
  for (const std::size_t times : {1U, 0U}) {
    game.send(MoveEntity{game.player(), 7, 1});
    EXPECT_TRUE(game.seen<Say>().empty());
    game.send(MoveEntity{game.player(), 6, 1});
    EXPECT_EQ(game.seen<Say>().size(), times);
    game.saveAndLoad();
  }
}

TEST(Quests, CountTheirStagesPayOnceAndStandInTheJournal) {
  Tale game(Documents{{"quests/t.yaml", R"(quests:
- {id: t, title: Vermin, when: asked, priority: 500, publish: {giveItem: {itemId: gold, count: 1000}},
   stages: [{text: Kill Rats, count: kills.rat, of: 2, fromNow: true}, {text: Report., until: told}]})"}});
  game.killRats(2);
  game.send(SetFact{"asked"});
  game.killRats(1);
  EXPECT_THAT(game.texts<ShowStatus>(), Contains("Kill Rats (1 of 2)"));
  game.saveAndLoad();
  game.send(MenuEntryChosen{"journal"});
  EXPECT_THAT(game.onScreen(), HasSubstr("Kill Rats (1 of 2)"));
  game.tap("cancel");
  game.killRats(1);
  EXPECT_EQ(game.number("quest.t.stage"), 2);
  game.send(SetFact{"told"});
  EXPECT_THAT(game.texts<ShowStatus>(), Contains("Quest complete: Vermin"));
  game.saveAndLoad();
  game.send(MenuEntryChosen{"journal"});
  EXPECT_THAT(game.onScreen(), HasSubstr("DONE"));
  EXPECT_EQ(static_cast<int>(game.number("has.gold")) / 1000, 1);
}

TEST(Quests, TheSceneThatOneStartsHasTheControlsBeforeAnythingCanSave) {
  Tale game(Documents{{"cutscenes/t.yaml", "steps: [{wait: 3}]"},
                      {"quests/t.yaml", "quests: [{id: t, title: T, stages: [{until: told}],\n"
                                        "  publish: {startCutscene: {cutsceneId: t}}}]"}});
  game.send(SetFact{"told"});
  const Ticks began = game.seen<StartCutscene>().at(0).atTick;
  for (const auto& think : game.seen<Think>()) EXPECT_LT(think.atTick, began);
}

TEST(Voices, ADialogueThatStartsWithAChangeOfRoomPlaysThere) {
  Tale game(Documents{{"dialogues/t.yaml", "lines: [{text: First}]"}, {"rooms/next.yaml", hall}});
  game.send(StartDialogue{"t"}, EnterRoom{"next"});
  EXPECT_THAT(game.texts<DialogueLine>(), ElementsAre("First"));
}

TEST(Voices, SpeechStopsNothingAndEndsByItself) {
  Tale game(Documents{});
  game.send(Say{game.player(), "Hm.", 1});
  EXPECT_EQ(game.get<SpeechBubble>(game.player())->text, "Hm.");
  EXPECT_TRUE(game.all<Pause>().empty());
  game.wait(1);
  EXPECT_TRUE(game.all<SpeechBubble>().empty());
}

TEST(Voices, ACutsceneWaitsForItsDialogueAndMovesAnyNpc) {
  Tale game(Documents{{"dialogues/t.yaml", "lines: [{text: First}, {text: Second}]"},
                      {"cutscenes/t.yaml",
                       "steps: [{dialogue: t}, {move: {actor: hecate, x: 6, y: 1, seconds: 0}},\n"
                       "  {say: {actor: hecate, text: There.}}]"}},
            "npcSpawns: [{npcId: hecate, x: 8, y: 3}]");
  const Entity hecate = game.all<Npc>()[0].entity;
  game.send(StartCutscene{"t"});
  game.wait(2);
  game.tap("confirm");
  game.tap("inventory");
  EXPECT_THAT(game.onScreen(), testing::AllOf(HasSubstr("First"), HasSubstr("Second")));
  game.tap("cancel");
  EXPECT_EQ(game.position(hecate), (Vec2{8, 3}));
  game.readThrough();
  game.tick(3);
  EXPECT_EQ(game.position(hecate), (Vec2{6, 1}));
  EXPECT_EQ(game.get<SpeechBubble>(hecate)->text, "There.");
}

TEST(YarnInPlay, ATalkThatIsClosedGoesOnAfterALoadAndAnEditKeepsTheFacts) {
  const test::Scratch folder;
  const auto write = [&](const std::string& first) {
    folder.write("dialogues/t.yarn", "title: Start\n---\n<<declare $left = 1>>\n" + first + R"(
<<detour Gift>>
Left {$left}
===
title: Gift
---
<<set $left -= 1>>
<<giveItem itemId=gold count={$left + 7}>>
Take {fact("has.gold")}?
-> Yes
===)");
  };
  write("Hello");
  Tale game(Documents{}, "", {folder.path});
  game.send(StartDialogue{"t", game.player()});
  game.tap("cancel");
  game.tick(3);
  write("Hello\nAgain");
  game.reload("narrative");
  game.saveAndLoad();
  game.send(StartDialogue{"t", game.player()});
  game.readThrough();
  EXPECT_THAT(game.texts<DialogueLine>(), ElementsAre("Take 7?", "Left 0"));
}

} // namespace
} // namespace kata
