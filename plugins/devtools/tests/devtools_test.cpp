#include <kata/events/combat.hpp>
#include <kata/events/devices.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/senses.hpp>
#include <kata/events/spawning.hpp>
#include <kata/format.hpp>
#include <kata/testing.hpp>
#include <kata/text.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// A wall stands between the player and the east end.
TestSetup hall(std::vector<std::string> plugins) {
  return {.plugins = std::move(plugins), .room = R"(
layout: |
  #########
  #.......#
  #...#...#
  #...#...#
  #########
entryPoints: [{id: start, x: 2, y: 1}])"};
}

class Devtools : public testing::Test {
protected:
  void keys(std::initializer_list<Name> names) {
    for (const Name name : names) game.publish(KeyTyped{{}, name});
    game.tick(4);
  }
  void type(Text text) {
    game.publish(KeyTyped{text});
    game.tick(2);
  }
  void run(Text line) {
    type(line);
    keys({"Enter"});
  }
  /// From the top down. All of it must lie on the canvas.
  std::string screen() {
    std::multimap<int, std::string> lines;
    for (const ScreenText& it : game.all<ScreenText>()) {
      const int width = textWidth(it.text.view(), it.size);
      const int left = it.x - width * static_cast<int>(it.align) / 2;
      EXPECT_TRUE(left >= 0 && left + width <= canvasWidth && it.y >= 0 && it.y < canvasHeight)
          << it.text.str();
      lines.emplace(it.y, it.text.str());
    }
    std::string all;
    for (const auto& line : lines) all += line.second + '\n';
    return all;
  }
  std::string input() {
    const std::string all = '\n' + screen();
    const std::size_t start = all.rfind("\n> ") + 3;
    return all.substr(start, all.find('\n', start) - start);
  }
  std::vector<Shape> shapes(Color color) {
    std::vector<Shape> found;
    for (const Shape& it : game.all<Shape>())
      if (it.fill == color || it.outline == color) found.push_back(it);
    return found;
  }
  PluginStatus statusOf(Name plugin) { return game.get<PluginInfo>(plugin)->status; }

  TestGame game{hall({"devtools", "player", "enemies"})};
};

class Console : public Devtools {
protected:
  Console() { keys({"F1"}); }
};

TEST(OpenConsole, KeepsClicksFromTheMenuBeneath) {
  TestGame under(hall({"devtools", "menus", "player"}));
  const auto happen = [&](const auto& event) {
    under.publish(event);
    under.tick(2);
  };
  under.tick();
  happen(FocusLost{});
  for (const bool open : {true, false}) {
    happen(KeyTyped{{}, "F1"});
    happen(PointerPressed{.secondary = true});
    EXPECT_EQ(under.all<Pause>().empty(), !open);
  }
}

TEST_F(Devtools, AStatIsExplainedModifierByModifier) {
  game.send(Modifier{game.player(), "boots", Stat::MOVE_SPEED, 2, "feet"},
            Modifier{game.player(), "sandals", Stat::MOVE_SPEED, 1.5F, "feet"},
            Modifier{.entity = game.player(), .tag = "wind", .add = 1});
  keys({"F1"});
  run("/stat $player move_speed 4.5");
  EXPECT_THAT(screen(), AllOf(HasSubstr("move_speed = (4.5 +1) ×2 = 11"),
                              ContainsRegex("sandals.*another of its group is stronger")));
  run("/stat $player move_sped");
  EXPECT_THAT(screen(), HasSubstr("did you mean 'move_speed'?"));
}

TEST_F(Devtools, ABlowIsExplainedStepByStep) {
  game.send(
      Modifier{.entity = game.player(), .tag = "coat", .stat = Stat::DAMAGE_TAKEN, .add = -4});
  keys({"F1"});
  run("/blows");
  game.send(DealDamage{.target = game.player(), .amount = 10, .via = "trap"});
  game.tick(2);
  EXPECT_THAT(screen(), AllOf(ContainsRegex("nobody strikes player [0-9]+: 10, trap"),
                              ContainsRegex("target's coat .*: -4 = 6")));
}

TEST_F(Devtools, ClosedItPublishesNothingAndNothingIsPublishedForIt) {
  keys({"F1", "F2", "F3", "F4", "F5", "F6", "F7"});
  EXPECT_EQ(game.all<TypingWanted>().size(), 1);
  keys({"Escape", "F2", "F3", "F4", "F5", "F6", "F7"});
  EXPECT_TRUE(game.all<TypingWanted>().empty() && game.all<Pause>().empty());
  game.wait(1); // the room fades in
  EXPECT_TRUE(game.all<ScreenText>().empty() && game.all<ScreenBox>().empty());
  game.forget();
  game.spawn("rat", {6, 1});
  type("showStatus");
  keys({"Enter"});
  EXPECT_TRUE(game.seen<WayFound>().empty() && game.seen<TargetSought>().empty());
  EXPECT_TRUE(game.seen<ShowStatus>().empty() && game.seen<ScreenText>().empty());
}

TEST(DevtoolsInAGame, NeitherLoadingItNorLookingChangesTheStateHash) {
  const auto hashOf = [](std::vector<std::string> plugins, std::initializer_list<Name> keys) {
    TestGame game(hall(std::move(plugins)));
    for (const Name key : keys) game.publish(KeyTyped{{}, key});
    game.spawn("rat", {6, 1});
    game.wait(3);
    return game.stateHash();
  };
  const std::string without = hashOf({"player", "enemies"}, {});
  EXPECT_EQ(hashOf({"player", "enemies", "devtools"}, {}), without);
  EXPECT_EQ(hashOf({"player", "enemies", "devtools"}, {"F1", "F2", "F3", "F4", "F5", "F6"}),
            without);
}

TEST(DevtoolsInAGame, AKeyThatIsTakenOrNoFunctionKeyIsAnError) {
  for (const char* key : {"F2", "Q"})
    EXPECT_THROW(TestGame({.plugins = {"devtools"},
                           .settings = fmt::format("devtools: {{keys: {{step: {}}}}}", key)}),
                 std::runtime_error);
}

TEST_F(Console, ItPublishesAnyEventWithOrWithoutBraces) {
  run("spawnEntity entity: $new, kind: rat, x: 6, y: 3");
  const Entity rat = game.seen<SpawnEntity>().back().entity;
  const float health = game.health(rat);
  run("dealDamage: {target: $last, amount: 1}");
  EXPECT_EQ(game.health(rat), health - 1);
  run("showStatus {text: \"{} é, %s\"}");
  EXPECT_EQ(game.seen<ShowStatus>().at(0).text.str(), "{} é, %s");
}

TEST_F(Console, ItCanReachBeyondThePlaythrough) {
  run("eraseSave slot: 2");
  EXPECT_EQ(game.seen<EraseSave>().size(), 1);
}

TEST_F(Console, StateIsRetainedListedAndWithdrawn) {
  run("objective tag: a, text: Win");
  run("/state objective");
  EXPECT_THAT(screen(), ContainsRegex("\ndevtools .*Win.*\n1 retained"));
  run("/withdraw objective tag: a");
  EXPECT_TRUE(game.all<Objective>().empty());
}

TEST_F(Console, AMistakeIsExplainedAndPublishesNothing) {
  const std::vector<std::pair<Text, std::string>> cases{
      {"dealDamge amount: 1", "did you mean 'dealDamage'?"},
      {"dealDamage amont: 1", "did you mean 'amount'?"},
      {"dealDamage amount: lots", "number"},
      {"dealDamage amount=1", "write dealDamage field: value"},
      {"dealDamage target: $nobody", "$nobody"},
      {"dealDamage {amount: [", "nothing was published"},
      {"/relod enemies", "did you mean '/reload'?"},
      {"/reload", "/reload ID"},
      {"/reload enemys", "did you mean 'enemies'?"},
      {"/enable nobody", "nobody"},
      {"/show colider", "did you mean 'colliders'?"},
      {"/step -1", "whole number"},
      {"/why 7", "no event numbered"},
      {"/state dealDamage", "plain event"}};
  for (const auto& [line, said] : cases) {
    run("/clear");
    run(line);
    EXPECT_THAT(screen(), AllOf(HasSubstr("error: "), HasSubstr(said))) << line.str();
  }
  EXPECT_TRUE(game.seen<DealDamage>().empty() && game.seen<PluginStopped>().empty());
}

TEST_F(Console, TabCompletesEventsFieldsValuesAndCommands) {
  for (const Text start : {"spawne", "e", "$n", ", k", "sk"}) {
    type(start);
    keys({"Tab"});
  }
  EXPECT_EQ(input(), "spawnEntity entity: $new, kind: skeletonWarrior");
  type(", ");
  EXPECT_THAT(screen(), AllOf(HasSubstr("\nx:  y:"), Not(HasSubstr("kind:  "))));
  keys({"Tab", "Tab"});
  EXPECT_THAT(input(), testing::EndsWith(", y: "));
  keys({"Enter"});
  for (const Text start : {"screenText x: 99, text: 'a, {b', al", "ce"}) {
    type(start);
    keys({"Tab"});
  }
  EXPECT_THAT(input(), testing::EndsWith("align: CENTRE"));
  keys({"Enter"});
  for (const Text start : {"/rel", "ene"}) {
    type(start);
    keys({"Tab"});
  }
  EXPECT_EQ(input(), "/reload enemies");
}

TEST_F(Console, WaitsSaysWhichConditionOfATriggerOrAnExitFails) {
  run("/waits");
  EXPECT_THAT(screen(), HasSubstr("no trigger or door waits"));
  game.send(DefineRoom{"vault", {R"(
layout: "#####\n#...#\n#####"
entryPoints: [{id: start, x: 1, y: 1}]
exits: [{id: down, x: 3, y: 1, to: selection, when: [not has.lyre, met.singer]}]
triggers: [{when: met.singer, publish: endGame}])"}});
  game.send(EnterRoom{"vault"});
  run("/waits");
  EXPECT_THAT(screen(), HasSubstr("the exit 'down' to selection\n  `met.singer` is false"));
  EXPECT_THAT(screen(), HasSubstr("vault>:5\n  `met.singer` is false (met.singer is not set)"));
}

TEST_F(Console, TheLineCanBeEditedAndEarlierOnesRecalled) {
  run("/help");
  run("/plugins");
  type("aéb");
  keys({"Left", "Backspace", "Home", "Delete", "End"});
  type("c");
  EXPECT_EQ(input(), "bc");
  keys({"Up", "Up", "Up"});
  EXPECT_EQ(input(), "/help");
  keys({"Down", "Down", "Down"});
  EXPECT_EQ(input(), "bc");
}

TEST_F(Console, ItReloadsDisablesAndEnablesPluginsAndOutlivesItsOwnReload) {
  run("/disable enemies");
  EXPECT_EQ(statusOf("enemies"), PluginStatus::STOPPED);
  run("/enable enemies");
  EXPECT_EQ(statusOf("enemies"), PluginStatus::ON);
  run("/reload physics");
  EXPECT_THAT(screen(), HasSubstr("error: physics cannot be reloaded"));
  run("/reload devtools");
  EXPECT_EQ(game.seen<PluginReloaded>().back().plugin, Name("devtools"));
  keys({"Up"});
  EXPECT_EQ(input(), "/reload devtools");
  keys({"F1"});
  EXPECT_EQ(screen(), "");
}

TEST_F(Console, RandomTypingNeverStopsIt) {
  const std::array<Text, 16> pieces{"shape", "hudSlot", "/withdraw", "/step", "/filter", " ",
                                    " ",     ":",       ",",         "{",     "}",       "[",
                                    "]",     "\"",      "é",         "tag"};
  const std::array<Name, 8> names{"Tab",       "Tab", "Enter", "Left",
                                  "Backspace", "Up",  "Home",  "PageUp"};
  Random random{3};
  for (int i = 0; i < 1500; ++i) {
    game.publish(random.below(3) == 0 ? KeyTyped{{}, names.at(random.below(8))}
                                      : KeyTyped{pieces.at(random.below(16))});
    game.tick();
    screen();
  }
  EXPECT_TRUE(game.seen<PluginStopped>().empty()) << game.problems();
}

TEST_F(Devtools, PauseHoldsTheWorldAndEachStepIsOneTick) {
  keys({"F7"});
  game.forget();
  game.tick(10);
  EXPECT_EQ(game.seen<Think>().size(), 0);
  keys({"F8"});
  EXPECT_EQ(game.seen<Think>().size(), 1);
  keys({"F1"});
  run("/step 7");
  game.tick(20);
  EXPECT_EQ(game.seen<Think>().size(), 8);
  keys({"F7"});
  EXPECT_TRUE(game.all<Pause>().empty());
}

TEST_F(Devtools, CollidersAreBodiesAndTheEdgesOfWalls) {
  const Entity rat = game.spawn("rat", {6, 1});
  keys({"F2"});
  const Color body{0x7d, 0xff, 0xa0};
  ASSERT_EQ(shapes(body).size(), 2);
  EXPECT_EQ(shapes(body)[1].entity, rat);
  float perimeter = 0;
  for (const Shape& edge : shapes({0x6f, 0xb7, 0xff})) perimeter += edge.length;
  EXPECT_FLOAT_EQ(perimeter, 24);
  keys({"F2"});
  EXPECT_TRUE(shapes(body).empty());
}

TEST_F(Devtools, APathGoesRoundTheWallThatBlocksSightAndBothStayDuringAPause) {
  const Color path{0xf2, 0xc4, 0x64};
  const Color blocked{0xff, 0x8a, 0x70};
  const Color sight{0x8f, 0xf3, 0xff};
  game.spawn("skeletonWarrior", {5, 1});
  keys({"F3", "F4"});
  ASSERT_TRUE(game.waitUntil([&] { return !shapes(path).empty(); }, 3));
  keys({"F7"});
  EXPECT_TRUE(
      std::ranges::any_of(shapes(path), [](const Shape& it) { return xy(it) == Vec2{4, 3}; }));
  EXPECT_TRUE(!shapes(blocked).empty() && shapes(sight).empty());
  keys({"F7"});
  EXPECT_TRUE(game.waitUntil([&] { return shapes(blocked).empty() && !shapes(sight).empty(); }, 5));
}

TEST_F(Devtools, EveryRunningPluginIsTimed) {
  keys({"F5"});
  game.wait(1);
  EXPECT_THAT(screen(), AllOf(HasSubstr("physics\n"), HasSubstr("enemies\n"),
                              ContainsRegex("[0-9]\\.0*[1-9]")));
}

TEST_F(Console, TheStreamShowsEventsWithTheirCausesThroughAFilter) {
  keys({"F6"});
  run("/filter update* -updateMax*");
  run("dealDamage target: $player, amount: 3");
  const std::string shown = screen();
  EXPECT_THAT(shown, ContainsRegex("#[0-9]+ updateHealth [^\n]*97[^\n]*\n  by combat ← dealDamage "
                                   "\\(devtools\\) ← keyTyped"));
  EXPECT_THAT(shown, Not(ContainsRegex("#[0-9]+ damageTaken")));
  const std::size_t number = shown.find('#');
  run("/why " + shown.substr(number, shown.find(' ', number) - number));
  EXPECT_THAT(screen(), ContainsRegex("← #[0-9]+ dealDamage by devtools in tick [0-9]+.*amount"));

  run("/filter from:kernel");
  EXPECT_THAT(screen(), Not(ContainsRegex("#[0-9]+ settle")));
  run("/filter settle");
  EXPECT_THAT(screen(), ContainsRegex("#[0-9]+ settle"));
}

} // namespace
} // namespace kata
