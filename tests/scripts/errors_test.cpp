// A mistake is reported with its file, line and stack, and the nearest right name.

#include "scripts.hpp"

namespace kata::test {
namespace {

using Mistakes = Scripts;
using Cases = std::vector<std::pair<std::string, std::string>>;

TEST_F(Mistakes, InAHandlerEachHasItsLineAndARemedy) {
  const std::string declarations =
      "kata.publishes('heal', 'sprite', 'dealDamage') local senses = kata.senses()";
  for (const auto& [code, message] :
       Cases{{"kata.publish('hael')", "there is no event 'hael'; did you mean 'heal'?"},
             {"kata.publish('giveItem')", R"(write kata.publishes("giveItem"))"},
             {"kata.get('itemHeld')", R"(write kata.reads("itemHeld"))"},
             {"kata.publish('heal', {amont = 1})",
              "heal has no field 'amont'; did you mean 'amount'?"},
             {"kata.publish('heal', {1, 2})", "has values with no names"},
             {"kata.publish('heal', {amount = '5'})",
              "'amount' of heal must be a finite number, but is the text '5'"},
             {"kata.publish('heal', {amount = 1 / 0})", "division by zero"},
             {"kata.publish('dealDamage', {push = {x = true}})",
              "'push.x' of dealDamage must be a finite number"},
             {"kata.publish('showStatus', {text = '\\xff'})", "not in UTF-8"},
             {"kata.publish('sprite')", "use kata.retain"},
             {"kata.retain('sprite', {layer = 'flor'})", "did you mean 'FLOOR'?"},
             {"kata.retain('sprite', {tint = 'red'})", "#rrggbb"},
             {"print(e.nwo)", "think has no field 'nwo'; did you mean 'now'?"},
             {"print(kata.settings.speed)", "kata.settings has no field 'speed'"},
             {"kata.pubish('heal')", "did you mean 'publish'?"},
             {"kta.publish('heal')", "did you mean 'kata'?"},
             {"senses:plaeyr()", "did you mean 'player'?"},
             {"senses.player()", "call it with a colon"},
             {"kata.timer().start(1, 2)", "call it with a colon"},
             {"kata:publish('heal')", "call it with a dot"},
             {"kata.timer():start(1)", "argument 2 of Timer:start must be a finite number"},
             {"local _ = kata.Done", "did you mean 'done'?"},
             {"kata.distance(kata.vec2(0, 0))",
              "argument 2 of kata.distance must be keys with values, but is nil"},
             {"kata.on('heal', print)", "call it at the top of a file"},
             {"local function f() return f() + 1 end f()", "calls itself without end"},
             {"error({})", "no text"}})
    EXPECT_THAT(outcomeOf("\n" + code, declarations),
                AllOf(HasSubstr("main.lua:2: "), HasSubstr(message)))
        << code;
}

TEST_F(Mistakes, AsItLoadsEachHasItsLineAndARemedy) {
  file("a.lua", "require('main')");
  for (const auto& [code, message] :
       Cases{{"local x = = 1", "unexpected symbol near '='"},
             {"if 1 != 2 then end", "Lua writes ~="},
             {"local\xc2\xa0x", "type plain spaces"},
             {"-- caf\xe9", "not in UTF-8"},
             {"kata.on('damageTakn', print)", "did you mean 'damageTaken'?"},
             {"kata.on('heal@2', print)", "there is no version 'heal@2'"},
             {"kata.on('heal', print())", "must be a function"},
             {"kata.reads('heal')", "is no state"},
             {"kata.publish('showStatus')", "call it from kata.onStart"},
             {"kata.event('e', 1, {amount = 'float'})", "must be a list"},
             {"kata.event('e', 1, {{'amount', 'flaot'}})", "did you mean 'float'?"},
             {"kata.event('e', 1, {{'amount', 'int', 0.5}})", "must be a whole number"},
             {"kata.saved({f = print})", "'f' of kata.saved is a function"},
             {"kata.saved({t = kata.timer()})", "save its secondsLeft"},
             {"kata.species('imp', {})", "no settings for the kind 'imp'"},
             {"require('b')", "this plugin has no module 'b'"}}) {
    script("\n" + code);
    EXPECT_THAT(refusal(), AllOf(HasSubstr("mods/mod/main.lua:2:"), HasSubstr(message))) << code;
  }
  script("require('a')");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("mods/mod/a.lua:1:"), HasSubstr("still being loaded")));
}

TEST_F(Mistakes, TheStackGoesThroughEveryFile) {
  file("lib/sums.lua", "local sums = {}\nfunction sums.half(n)\n  return n / 2\nend\nreturn sums");
  EXPECT_THAT(outcomeOf("\n\nrequire('lib.sums').half()"),
              HasSubstr("lib/sums.lua:3: attempt to perform arithmetic on a nil value (local 'n')\n"
                        "  at lib/sums.lua:3, in half\n  at main.lua:3"));
}

TEST_F(Mistakes, PcallCatchesOne) {
  EXPECT_THAT(outcomeOf("say(pcall(kata.publish, 'hael'))"),
              testing::StartsWith("false main.lua:1: there is no event"));
}

TEST_F(Mistakes, InAKindAreFoundBeforeItSpawns) {
  with({"enemies"});
  const std::string manifest =
      "provides: {kinds: [imp]}\nsettings: {imp: {image: images/rat.atlas}}";
  for (const auto& [code, message] :
       Cases{{"{task = {}}", "did you mean 'tasks'?"},
             {"{tasks = {{name = 'a', rnu = print}}}", "did you mean 'run'?"},
             {"{tasks = {{name = 'a'}}}", "needs a `name` and a `run`"},
             {"{tasks = {{use = 'chsae'}}}", "did you mean 'chase'?"},
             {"{tasks = {{use = 'chase', settings = {closeto = 1}}}}", "did you mean 'closeTo'?"},
             {"{tasks = {{use = 'chase'}, {use = 'chase'}}}", "two tasks are called"},
             {"{}) error('afterwards'", "afterwards"}}) {
    script("\nkata.species('imp', " + code + ")", manifest);
    EXPECT_THAT(refusal(), AllOf(HasSubstr("main.lua:2:"), HasSubstr(message))) << code;
  }
  script("pcall(kata.species, 'imp', {onDeath = 3})", manifest);
  EXPECT_THAT(refusal(), HasSubstr("take out the pcall"));
}

TEST_F(Mistakes, InATaskAreNamedAsItRuns) {
  with({"enemies", "player"});
  setup.room = hall;
  for (const auto& [code, message] :
       Cases{{"it.settings.speed = 9", "cannot be changed"},
             {"it.settings.bite.marks[1] = 9", "cannot be changed"},
             {"it.rage = 1", "it.memory"},
             {"return true", "return kata.done"},
             {"it:summon('ratt', it.position)", "did you mean 'rat'?"},
             {"keys:claim({'dahs'}, 0)", "did you mean 'dash'?"}}) {
    script(
        "local keys = kata.controls('k', print)\nkata.species('imp', {tasks = {{name = 'a', run = "
        "function(it) " +
            code + " end}}})",
        "provides: {kinds: [imp]}\nsettings: {imp: {image: images/rat.atlas, bite: {marks: [1]}}}");
    start().spawn("imp", {5, 2});
    game->tick(3);
    EXPECT_THAT(game->problems(), AllOf(HasSubstr("main.lua:2:"), HasSubstr(message))) << code;
  }
}

TEST_F(Mistakes, AManifestThatNamesNoScriptIsExplained) {
  script("");
  for (const auto& [line, message] : Cases{{"script: mian.lua", "did you mean 'main.lua'?"},
                                           {"script: ../mod/../../main.lua", "there is no script"},
                                           {"script: main.py", "ends in .lua"},
                                           {"script: main.lua\nlibrary: x", "but not both"}}) {
    file("plugin.yaml", "id: mod\nversion: 1.0.0\n" + line);
    EXPECT_THAT(refusal(), AllOf(HasSubstr("plugin.yaml:3:"), HasSubstr(message)));
  }
}

TEST_F(Mistakes, ASettingHasTheTypeOfItsDefault) {
  script("kata.onStart(function() local s = kata.settings say(s.n, s.on, s.word, s.list[1], "
         "s.group.a, s.group.b, s.none) end)",
         "settings: {n: 1, on: false, word: a, list: [x], group: {a: 1, b: 2}, none: }");
  setup.settings = "mod: {n: 2.5, on: yes, word: 007, list: 1.10, group: {b: 3}}";
  start();
  EXPECT_THAT(said(), ElementsAre("2.5 true 007 1.10 1 3 nil"));
  setup.settings = "mod: {n: many, wrod: b, group: 3}";
  EXPECT_THAT(refusal(),
              AllOf(HasSubstr("'n' must be a finite number"), HasSubstr("did you mean 'word'?"),
                    HasSubstr("'group' must be keys")));
}

} // namespace
} // namespace kata::test
