// Saves and hot reloads.

#include "scripts.hpp"

#include <kata/events/combat.hpp>

namespace kata::test {
namespace {

class ScriptMemory : public Scripts {
protected:
  void load(const std::string& json, int version = 1) {
    game->forget();
    game->send(GameStarted{"", {SaveSection{"mod", version, {json}}}});
  }
};

TEST_F(ScriptMemory, ProgressIsSavedRestoredAndReset) {
  script(R"(local progress = kata.saved({healed = 0, relics = {horn = true}})
kata.on("heal", function(e) progress.healed, progress.relics.horn = progress.healed + e.amount, nil end)
kata.on("gameStarted", function() say(progress.healed, progress.relics.horn) end))");
  start().send(Heal{{}, 2.5F});
  const std::string json = save().at(0).data.json.str();
  EXPECT_EQ(json, R"({"healed":2.5,"relics":{"horn":null}})");
  game->send(GameStarted{});
  EXPECT_THAT(said(), ElementsAre("0 true"));
  load(json);
  EXPECT_THAT(said(), ElementsAre("2.5 nil"));
}

TEST_F(ScriptMemory, ANewKeyTakesItsDefaultAndOneFromALaterVersionIsKept) {
  script("kata.saved({a = 1, b = {c = 2}})");
  start();
  load(R"({"b": {}, "later": [1]})");
  EXPECT_EQ(save().at(0).data.json.str(), R"({"a":1,"b":{"c":2},"later":[1]})");
}

TEST_F(ScriptMemory, TheTablesThatItBeginsWithStayTheSameTables) {
  script("local stats = kata.saved({deep = {stats = {n = 0}}}).deep.stats kata.on('gameStarted', "
         "function() stats.n = stats.n + 1 end)");
  start();
  load(R"({"deep": {"stats": {"n": 4}}})");
  EXPECT_EQ(save().at(0).data.json.str(), R"({"deep":{"stats":{"n":5}}})");
}

TEST_F(ScriptMemory, AReloadThatWouldLoseItIsRefused) {
  script("local p, m = kata.saved({}), kata.transient('m', {}) kata.onStart(function() p.gold, m.a "
         "= 7, ('x'):rep(3 << 19) m.b = m.a end)");
  start();
  EXPECT_THAT([&] { game->reload("mod"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("m is larger than 2 MiB")));
  EXPECT_EQ(save().at(0).data.json.str(), R"({"gold":7})");
}

TEST_F(ScriptMemory, AnOlderSaveIsMigratedAndANewerOneIsLeftAlone) {
  script("kata.saved({obols = 0, debt = 4}, 2, function(version, old) return {obols = old.gold * 6 "
         "+ version} end)");
  start();
  load(R"({"gold": 2})");
  EXPECT_EQ(save().at(0).data.json.str(), R"({"debt":4,"obols":13})");
  load("{}", 3);
  EXPECT_THAT(whyStopped(), HasSubstr("reads version 2 of its saved progress, not 3"));
  EXPECT_THAT(save(), IsEmpty());
}

TEST_F(ScriptMemory, AnyPlainValueComesBackAsItWas) {
  const std::string code = R"(
local scalars = {0, -1, 1.0, 0.1, 1e300, -0.0, math.huge, -math.huge, math.mininteger, math.maxinteger, true, false,
  "", "1", "true", "null", "~", "~1", "~class", "~xff", "x", "\xff\0", "\n\"\\", "żółć", "<<"}
local function any(dice, depth)
  local n = dice:below(depth > 3 and 1 or 3)
  if n == 0 then return scalars[dice:below(#scalars) + 1] end
  local t = {}
  for i = 1, dice:below(6) do t[n == 1 and i or any(dice, 9)] = any(dice, depth + 1) end
  return t
end
local function same(a, b)
  if type(a) ~= "table" then return a == b and tostring(a) == tostring(b) end
  for k, v in pairs(a) do if not same(v, b[k]) then return false end end
  for k in pairs(b) do if a[k] == nil then return false end end
  return true
end
local function all() local t, dice = {}, kata.seeded(1) for i = 1, 300 do t[i] = any(dice, 0) end return t end
local progress = kata.saved({})
kata.onStart(function() progress.all = all() end)
kata.onResume(function() say(same(all(), progress.all)) end)
kata.on("gameStarted", function() say(same(all(), progress.all)) end))";
  script(code);
  start().reload("mod");
  EXPECT_THAT(said(), ElementsAre("true"));
  load(save().at(0).data.json.str());
  EXPECT_THAT(said(), ElementsAre("true"));
  EXPECT_EQ(game->problems(), "");
}

TEST_F(ScriptMemory, WhatCannotBeKeptIsNamedAndTheRestIsSaved) {
  script("local p = kata.saved({}) kata.onStart(function() p.gold, p.hooks, p.self = 3, {print}, p "
         "end)");
  start();
  EXPECT_EQ(save().at(0).data.json.str(), R"({"gold":3,"hooks":[null],"self":null})");
  EXPECT_THAT(game->problems(), HasSubstr("'hooks[1]' of kata.saved is a function"));
}

TEST_F(ScriptMemory, TheLargestThatIsAllowedLoadsAndALargerIsNotSaved) {
  script("local p = kata.saved({}) kata.on('heal', function(e) for i = 1, e.amount do p[i] = 0 end "
         "end) "
         "kata.on('gameStarted', function() say(#p) end)");
  start().send(Heal{{}, 100'000});
  load(save().at(0).data.json.str());
  EXPECT_THAT(said(), ElementsAre("100000"));
  game->send(Heal{{}, 600'000});
  EXPECT_THAT(save(), IsEmpty());
  EXPECT_THAT(whyStopped(), HasSubstr("larger than 1 MiB"));
}

TEST_F(ScriptMemory, AReloadInMidFightChangesNothing) {
  with({"enemies", "player"});
  setup.room = hall;
  script(R"(local log = kata.transient("log", {hits = {}})
kata.species("imp", {memory = {rest = kata.timer(), home = kata.vec2(0, 0)}, tasks = {
  {name = "poke", priority = function(it) return it.memory.rest:done(it.now) and 2 end, run = function(it)
    it:hit(1)
    log.hits[it.entity] = (log.hits[it.entity] or 0) + math.random(9)
    it.memory.home = it.memory.home + it.position
    it.memory.rest:start(it.now, 0.7)
  end},
  {use = "strike", priority = 1}, {use = "chase"}}}))",
         "provides: {kinds: [imp]}\nsettings: {imp: {image: images/skeletonWarrior.atlas}}");
  const auto hashAfter = [&](bool reloading) {
    start().spawn("imp", {5, 2});
    game->spawn("imp", {7, 3});
    for (int i = 0; i < 8; ++i) {
      game->tick(23);
      if (reloading) game->reload("mod");
    }
    EXPECT_EQ(whyStopped(), "");
    EXPECT_LT(game->health(game->player()), 90);
    return game->stateHash();
  };
  EXPECT_EQ(hashAfter(true), hashAfter(false));
}

TEST_F(ScriptMemory, AnEditKeepsTheStateAndABrokenOneLeavesTheOldScriptRunning) {
  const std::string counting = "local m = kata.transient('m', {n = 0}) kata.on('think', function() "
                               "m.n = m.n + require('step') say(m.n) end)";
  script(counting);
  file("step.lua", "return 1");
  start().tick(2);
  file("step.lua", "return 10");
  game->reload("mod");
  game->tick();
  script(counting + "\nend");
  EXPECT_THAT([&] { game->reload("mod"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("main.lua:2:")));
  game->tick();
  EXPECT_THAT(said(), ElementsAre("1", "2", "12", "22"));
}

} // namespace
} // namespace kata::test
