// A script can do what a plugin in C++ can.

#include "scripts.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/effects.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/items.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/spawning.hpp>

#include <regex>
#include <set>

namespace kata::test {
namespace {

using Api = Scripts;

enum class Mood { CALM, CROSS };
KATA_ENUM(Mood, (CALM, CROSS));

struct Toll {
  bool paid = true;
  double obols = 2;
};
KATA_STRUCT(Toll, (paid, obols));

struct Crossed {
  Entity entity;
  std::uint8_t trips = 1;
  Mood mood = Mood::CROSS;
  Color color;
  List<Toll> tolls;
  Text words = "Aboard";
  Effect effect = Effect::NONE;
  Vec2 at;
};
KATA_EVENT(Crossed, "crossed", 1, (entity, trips, mood, color, tolls, words, effect, at));

struct CastSpell {
  Name spellId;
};
KATA_EVENT(CastSpell, "castSpell", 1, (spellId));

TEST_F(Api, CodeInCppHearsAndPublishesAScriptsEvent) {
  script(
      R"(kata.event("crossed", 1, {{"entity", "entity"}, {"trips", "byte", 1}, {"mood", {enum = {"CALM", "CROSS"}}, "cross"},
  {"color", "color"}, {"tolls", {list = {struct = {{"paid", "bool", true}, {"obols", "double", 2}}}}},
  {"words", "text", "Aboard"}, {"effect", {openEnum = "effects"}}, {"at", "vec2"}})
kata.publishes("crossed")
kata.on("crossed", function(e)
  if kata.origin().publisher == kata.id then return end
  say(e.entity, e.mood, e.color, e.words, e.at * 2)
  kata.publish("crossed", {trips = e.trips + 1, tolls = {{obols = 0.5}, {paid = false}}, effect = "Burn"})
end))");
  start().send(Crossed{.at = {0.1F, 2}});
  EXPECT_THAT(said(), ElementsAre("nil CROSS #ffffffff Aboard (0.2, 4)"));
  const Crossed answer = game->seen<Crossed>().at(1);
  ASSERT_EQ(answer.tolls.size(), 2U);
  EXPECT_EQ(std::tuple(answer.trips, answer.tolls[0].obols, answer.tolls[1].paid, answer.effect),
            std::tuple(2, 0.5, false, Effect::BURN));
}

TEST_F(Api, AnEventMayInheritItsFieldsAndAnEmptyTableIsAnySort) {
  with({"rooms", "player"});
  setup.room = hall;
  EXPECT_EQ(
      outcomeOf(
          R"(kata.publish("showStatus", setmetatable({}, {__index = {text = kata.fill("{n} at {t}", {n = 6 / 2, t = kata.now()})}}))
kata.publish("defineRoom", {roomId = "den", room = {layout = {"."}, entryPoints = {{id = "a", x = 0, y = 0}}, props = {}, onEnter = {{shakeCamera = {}}}}}))",
          "kata.publishes('defineRoom')"),
      "3 at 1");
  EXPECT_THAT(game->problems(), Not(HasSubstr("shakeCamera")));
}

TEST_F(Api, StateIsRetainedReadWithdrawnAndGoesWithItsEntity) {
  script(R"(kata.state("marked", 1, {{"entity", "entity"}, {"tag", "name"}, {"n", "int"}})
kata.publishes("marked")
kata.onWithdrawn("marked", function(last) say("gone", last.n) end)
local it
kata.on("think", function(e)
  if e.now == 1 then
    it = kata.mint()
    for n, tag in ipairs({"a", "b"}) do kata.retain("marked", {entity = it, tag = tag, n = n}) end
    kata.retain("marked", {tag = "a", n = 3})
  elseif e.now == 2 then
    say(kata.get("marked", it).n, kata.get("marked", it, "a").n, kata.get("marked", "a").n, kata.get("marked", "z"),
      #kata.all("marked"), #kata.all("marked", it), kata.ownerOf(it))
    kata.withdraw("marked", it, "a")
    kata.remove(it)
  end
end))");
  start().tick(3);
  EXPECT_THAT(said(), ElementsAre("2 1 3 nil 3 2 mod", "gone 1", "gone 2"));
}

TEST_F(Api, ItHearsAPluginThatLoadsLaterAndDoesWithoutOneThatIsOptional) {
  script("kata.on('slain', function(e) say(e.n) end) kata.publishes('taunt') "
         "kata.onStart(function() kata.publish('taunt') end)",
         "optional: {rival: ^1.0}");
  EXPECT_EQ(refusal(), "");
  script("kata.on('slain', function(e) say(e.n) end)");
  EXPECT_THAT(refusal(), HasSubstr("no plugin that is on knows the event 'slain'"));
  script("kata.event('slain', 1, {{'n', 'int', 4}}) kata.publishes('slain') "
         "kata.onStart(function() kata.publish('slain') end)",
         "", "zeus");
  start();
  EXPECT_THAT(said(), ElementsAre("4"));
}

TEST_F(Api, ABareNameHearsAnyVersionOnceAndPublishesTheOneThatIsHeard) {
  script(R"(kata.event("slain", 1, {{"n", "int"}}) kata.event("slain", 2, {{"n", "float"}})
kata.publishes("slain@1", "slain@2")
kata.on("slain@1", function(e) say("old", e.n) end)
kata.on("think", function() kata.publish("slain@2", {n = 1}) kata.publish("slain@1", {n = 1}) end))",
         "", "boss");
  script("kata.publishes('slain') kata.on('slain', function(e) say('any', e.n) end) "
         "kata.on('settle', function() kata.publish('slain', {n = 2}) end)");
  start().tick();
  EXPECT_THAT(said(), ElementsAre("old 1", "any 1", "old 2", "any 2"));
}

TEST_F(Api, AFolderOfItsOwnIsGatheredCheckedAndOpenToOthers) {
  with({"items", "player", "facts"});
  setup.room = hall;
  script(
      R"(local spells = kata.gather("spells", {{"id", "name"}, {"power", "float", 1, positive = true},
  {"reagent", "name", mentions = "items"}, {"when", {list = "text"}}, {"publish", "data"}}, {noun = "spell", field = "spellId"})
local conditions, events = kata.conditions(), kata.scriptedEvents()
kata.event("castSpell", 1, {{"spellId", "name"}}, {request = true})
kata.onCheck(function()
  for _, it in ipairs(spells.all) do
    events:check(kata.at(it, "publish"))
    if it.power > 9 then kata.problems.warning(kata.at(it, "power"), "this is much", "halve it") end
  end
end)
kata.on("castSpell", function(e)
  local it = spells:asked(e.spellId)
  if it and conditions:hold(it.when) then events:publish(kata.at(it, "publish")) say(conditions:filled("{has.gold}"), it.power) end
end))");
  file("content/spells/a.yaml", "spells:\n- {id: midas, when: has.gold < 5, publish: {giveItem: "
                                "{itemId: gold, count: 5}}}\n- {id: dud, power: 10}");
  setup.documents["spells/b.yaml"] = "spells: [{id: frost, power: 0, reagent: glod}]";
  EXPECT_THAT(refusal(),
              AllOf(HasSubstr("'power' must be more than 0"), HasSubstr("did you mean 'gold'?")));
  setup.documents.clear();
  start();
  for (const char* id : {"midas", "midas", "mdias"}) game->send(CastSpell{id});
  EXPECT_EQ(game->get<ItemHeld>(Name("gold"))->count, 5);
  EXPECT_THAT(said(), testing::Contains("0 1").Times(1));
  EXPECT_THAT(game->problems(), AllOf(HasSubstr("a.yaml:3:20: warning: this is much"),
                                      HasSubstr("did you mean 'midas'?")));
}

TEST_F(Api, AFileIsLoadedWithItsPatches) {
  file("content/odes/sea.yaml", "{lines: [one, '2', 3], rhymes: false}");
  setup.documents["odes/sea.patch.yaml"] = "rhymes: true";
  EXPECT_EQ(outcomeOf("local ode = kata.content.load('odes/sea.yaml') "
                      "say(type(ode.lines[2]), ode.lines[3] + 1, ode.rhymes, "
                      "kata.content.ids('odes')[1], kata.content.load('odes/no.yaml'))"),
            "string 4 true sea nil");
}

TEST_F(Api, AnOptionIsOfferedUnderThePluginsName) {
  script("local pace = kata.option('pace', kata.at(kata.settings, 'pace')) kata.on('think', "
         "function() say(pace:chosen().value) end)",
         "settings: {pace: {page: Game, label: Pace, standard: slow, choices: [{id: slow, label: "
         "Slow, value: 1}, {id: fast, label: Fast, value: 2}]}}");
  start().tick();
  EXPECT_EQ(game->get<Option>(Name("mod.pace"))->label.str(), "Pace");
  game->send(Preference{"mod.pace", "fast"});
  EXPECT_THAT(said(), ElementsAre("1", "2"));
}

TEST_F(Api, TraitsAreGrantedAndSensed) {
  with({"player"});
  setup.room = hall;
  script(R"(local traits, senses = kata.traits(), kata.senses()
kata.onCheck(function() traits:define("haste", {modifiers = {{stat = "move_speed", factor = 2}}}) end)
kata.on("gameReady", function() traits:grant(senses:player(), "haste") end)
kata.on("think", function()
  local hero, grid = senses:player(), senses:grid()
  say(senses:value(hero, "move_speed", 3), senses:position(hero), grid:isWall({x = 0, y = 0}),
    senses:nearestTarget({x = 5, y = 2}, "human").entity == hero, senses:wayTo({x = 1, y = 2}, {x = 5, y = 2}, 0.3))
end))");
  start().tick();
  EXPECT_THAT(said(), ElementsAre("6 (1, 2) true true (1, 0)"));
}

TEST_F(Api, AKindTakesVariantsAndASpawnsOwnSettings) {
  with({"enemies", "creatures", "player"});
  setup.room = hall + "enemySpawns: [{kind: imp, x: 6, y: 1}, {kind: elder, x: 7, y: 2}, {kind: "
                      "elder, x: 8, y: 3, with: {bite: {rate: 9}, mood: odd}}]";
  script(R"(kata.species("imp", {
  onSpawn = function(it, spawn) local s = it.settings say(s.health, s.bite.damage, s.bite.rate, spawn.with and spawn.with.mood) end,
  onDeath = function(it) say("fell at", it.position) end}))",
         "provides: {kinds: [imp]}\nsettings: {imp: {image: images/rat.atlas, health: 5, bite: "
         "{damage: 1, rate: 2}}}");
  setup.documents["creatures/elder.yaml"] =
      "creatures: [{id: elder, base: imp, health: 50, bite: {damage: 4}}]";
  start().tick(2);
  const auto kinds = game->all<EntityKind>();
  game->send(SetHealth{std::ranges::find(kinds, Name("imp"), &EntityKind::kind)->entity, 0});
  EXPECT_THAT(said(), ElementsAre("5 1 2 nil", "50 4 2 nil", "50 4 9 odd", "fell at (6, 1)"));
  setup.documents["creatures/elder.yaml"] =
      "creatures: [{id: elder, base: imp, bite: {damage: much}, bight: 1}]";
  EXPECT_THAT(refusal(), AllOf(HasSubstr("'damage' must be a finite number"),
                               HasSubstr("unknown key 'bight'")));
}

TEST_F(Api, TheAnnotationsHaveEveryFunctionAndNoOther) {
  with({"enemies"});
  setup.room = hall;
  script(R"(local senses, none = kata.senses(), function() end
local all = {kata = kata, ["kata.content"] = kata.content, ["kata.log"] = kata.log, ["kata.problems"] = kata.problems,
  ["kata.random"] = kata.random, Senses = senses, Grid = senses:grid(), Fighters = senses:fighters(),
  Canvas = kata.canvas(), Controls = kata.controls("a", none), ScreenControls = kata.screenControls("b", none),
  KeyNames = kata.keyNames(), Conditions = kata.conditions(), ScriptedEvents = kata.scriptedEvents(), Traits = kata.traits(),
  Catalogue = kata.gather("spells", {{"id", "name"}}),
  Option = kata.option("o", {page = "P", label = "L", standard = "a", choices = {{id = "a", label = "A"}}})}
kata.species("imp", {onSpawn = function(it)
  all.Turn = it
  for owner, members in pairs(all) do
    for name, member in pairs(members) do
      local claims = name == "claim" or name == "release"
      if type(member) == "function" then say((claims and "Claim" or owner) .. (owner:find("^kata") and "." or ":") .. name) end
    end
  end
end}))",
         "provides: {kinds: [imp]}\nsettings: {imp: {image: images/rat.atlas}}");
  start().spawn("imp", {2, 2});
  game->tick();
  const std::vector<std::string> offered = said();
  const std::string text = contentsOf(sourceFolder() / "plugins/lua/annotations/kata.lua");
  const std::regex function(R"(\nfunction ((?!Timer|Random|Rect|ListCursor|ScrollList)[\w.:]+))");
  const std::set<std::string> annotated(
      std::sregex_token_iterator(text.begin(), text.end(), function, 1), {});
  EXPECT_THAT(std::set(offered.begin(), offered.end()), testing::ContainerEq(annotated));
}

} // namespace
} // namespace kata::test
