// Data is only data: content acts on the playthrough, and on nothing beyond it.

#include "process.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/items.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/screen.hpp>

namespace kata::test {
namespace {

using testing::Contains;
using testing::EndsWith;
using testing::Not;

/// Each kind of file that can publish, with `event` in it.
std::map<std::string, std::string> filesWith(const std::string& event) {
  const std::string room = "layout: '...'\nentryPoints: [{id: start, x: 1, y: 0}]\n";
  return {{"rooms/enter.yaml", fmt::format("onEnter: {}\n{}", event, room)},
          {"rooms/clear.yaml", fmt::format("onCleared: {}\n{}", event, room)},
          {"rooms/trigger.yaml", fmt::format("triggers: [{{publish: {}}}]\n{}", event, room)},
          {"cutscenes/scene.yaml", fmt::format("steps: [{{publish: {}}}]", event)},
          {"dialogues/talk.yaml", fmt::format("lines: [{{speaker: a, text: Hi, publish: {}}}]\n"
                                              "speakers: [{{id: a, name: A}}]",
                                              event)},
          {"items/pill.yaml", fmt::format("items: [{{id: pill, name: Pill, kind: instant, texture: "
                                          "images/items/icons.atlas, animation: heart, use: "
                                          "{{publish: {}}}}}]",
                                          event)}};
}

using Data = Played;

TEST_F(Data, CheckRefusesAnEventBeyondThePlaythroughInEveryKindOfFile) {
  here.plugin("wipe", "");
  const auto files = filesWith("{eraseSave: {slot: 2}}");
  for (const auto& [path, text] : files) here.write("mods/wipe/content/" + path, text);
  const Outcome outcome = run("check --plugin-dir mods --enable wipe");
  EXPECT_EQ(outcome.status, 1);
  for (const auto& [path, text] : files)
    EXPECT_THAT(outcome.err,
                testing::ContainsRegex(path + ":1:[0-9]+: 'eraseSave' reaches beyond"));
}

TEST_F(Data, SavesSettingsInputPluginsAndTheProgramAreAllBeyondIt) {
  const std::string listed = '\n' + run("events").out;
  for (const std::string name :
       {"eraseSave",     "startNewGame",  "loadGame",       "gameStarted",   "saveSection",
        "saveSlot",      "setPreference", "preference",     "resetBindings", "captureBinding",
        "actionPressed", "actionClaim",   "pointerPressed", "keyTyped",      "startPlugin",
        "stopPlugin",    "reloadPlugin",  "choosePlugin",   "restartGame",   "lastCrash",
        "pluginInfo",    "quit",          "settle"})
    EXPECT_THAT(listed, testing::ContainsRegex("\n" + name + " \\([^)]*beyond the playthrough"));
  EXPECT_THAT(listed, HasSubstr("\ngiveItem (version 1)\n"));
}

class Playing : public Probes {
protected:
  TestGame& begin(const std::string& event, const std::string& room) {
    TestSetup setup = mods.testSetup();
    setup.plugins.insert(setup.plugins.end(), {"player", "narrative", "items", "saves"});
    setup.documents = filesWith(event);
    setup.room = room;
    running.emplace(setup).tick(3);
    return *running;
  }
};

TEST_F(Playing, PlayRefusesThemFromEveryKindOfFile) {
  for (const char* room : {"enter", "clear", "trigger"}) {
    TestGame& game = begin("[{setFact: {name: ran}}, {eraseSave: {slot: 2}}]", room);
    game.publish(GiveItem{"pill"});
    game.publish(StartDialogue{"talk"});
    game.publish(StartCutscene{"scene"});
    game.tick(2);
    game.press("cancel");
    game.tick(5);
    EXPECT_EQ(game.seen<SetFact>().size(), 4) << game.problems();
    EXPECT_THAT(game.seen<EraseSave>(), IsEmpty());
  }
}

TEST_F(Playing, AnOutsidePluginsEventIsGuardedByItsDeclarationAndHiddenFromTheCatalogue) {
  mods.plugin("f", "flooder");
  TestGame& game = begin("wipeDisk", "enter");
  EXPECT_THAT(reports("wiped"), IsEmpty());
  EXPECT_THAT(game.problems(), HasSubstr("'wipeDisk' reaches beyond the playthrough"));
  order("f", "browse");
  EXPECT_THAT(reports("found"),
              AllOf(Contains(EndsWith(" giveItem")), Not(Contains(EndsWith(" eraseSave")))));
}

TEST_F(Playing, StateThatContentRetainsGoesWithThePlaythrough) {
  TestGame& game = begin("[{fact: {tag: leaked}}, {pause: {}}]", "enter");
  ASSERT_NE(game.get<Fact>(Name("leaked")), nullptr);
  game.publish(GameStarted{"selection"});
  game.tick();
  EXPECT_EQ(game.get<Fact>(Name("leaked")), nullptr);
  EXPECT_TRUE(game.all<Pause>().empty());
}

TEST_F(Playing, SoDoesWhatItRetainsUnderAnEntityThatOutlastsIt) {
  TestGame& game = begin("{screenBox: {entity: $new, width: 640, order: 2000000}}", "enter");
  const auto covered = [&] {
    return std::ranges::count(game.all<ScreenBox>(), 2000000, &ScreenBox::order) != 0;
  };
  ASSERT_TRUE(covered());
  game.publish(ShowTitle{});
  game.tick();
  EXPECT_FALSE(covered());
}

TEST_F(Playing, ALoopInContentIsCutAndNamedAndNoPluginStopsForIt) {
  for (const char* event : {"restartRoom", "{enterRoom: {roomId: enter}}",
                            "[restartRoom, {enterRoom: {roomId: enter}}]"}) {
    TestGame& game = begin(event, "enter");
    EXPECT_THAT(game.problems(), testing::ContainsRegex("enter.yaml:1:.*set itself off 16 times"));
    EXPECT_THAT(game.seen<PluginStopped>(), IsEmpty()) << event;
  }
}

TEST_F(Playing, ManyUsesOfOneEventInATickAreNoLoop) {
  TestGame& game = begin("{setFact: {name: ran}}", "selection");
  for (int i = 0; i < 40; ++i) game.publish(GiveItem{"pill"});
  game.tick();
  EXPECT_EQ(game.seen<SetFact>().size(), 40) << game.problems();
}

TEST_F(Data, AScenarioCanStillPublishThem) {
  here.write("s.yaml", "title: true\nsteps:\n  - publish: {startNewGame: {slot: 2}}\n"
                       "  - expect: {gameSaved: {slot: 2}}");
  const Outcome outcome = run("scenario s.yaml");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

} // namespace
} // namespace kata::test
