// What a script cannot reach, and cannot overspend.

#include "scripts.hpp"

#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>

namespace kata::test {
namespace {

using Sandbox = Scripts;

const std::string overspent = "budget of 10 million instructions";

TEST_F(Sandbox, ThereAreOnlyTheseGlobals) {
  EXPECT_EQ(
      outcomeOf("local all = {} for name in pairs(_G) do all[#all + 1] = name end "
                "say(table.unpack(all))"),
      "_G _VERSION assert error getmetatable ipairs kata load math next pairs pcall print rawequal "
      "rawget rawlen "
      "rawset require say select setmetatable string table tonumber tostring type utf8 xpcall");
  EXPECT_EQ(outcomeOf("say(string.dump, ('').dump, getmetatable(kata.vec2(0, 0)))"),
            "nil nil false");
  EXPECT_THAT(outcomeOf("io.open('/etc/passwd')"), HasSubstr("a script reaches no file"));
}

TEST_F(Sandbox, RequireFindsOnlyThePluginsOwnFiles) {
  here.write("mods/other/secret.lua", "return 1");
  here.write("outside.lua", "return 1");
  for (const char* name : {"../other/secret", "..other.secret", "io", "/etc/passwd"})
    EXPECT_THAT(outcomeOf(fmt::format("require('{}')", name)), HasSubstr("has no module")) << name;
  std::filesystem::create_symlink(here.path / "outside.lua", here.path / "mods/mod/link.lua");
  EXPECT_THAT(refusal(), HasSubstr("leads out of its plugin's folder"));
}

TEST_F(Sandbox, OnlyTextIsCompiled) {
  EXPECT_EQ(outcomeOf("say(load('return x', 'n', 'b', {x = 3})(), load('\\27Lua'))"),
            "3 nil attempt to load a binary chunk (mode is 't')");
  file("main.lua", "\x1bLuaT");
  EXPECT_THAT(refusal(), HasSubstr("main.lua:1:1: this is a binary chunk"));
}

TEST_F(Sandbox, TwoScriptsShareNothing) {
  script("secret = 1 string.upper = nil kata.saved({gold = 7})", "", "first");
  script("kata.on('gameStarted', function(e) say(secret, ('a'):upper(), e.sections[1].plugin, "
         "e.sections[1].data) end)");
  start();
  const std::vector<SaveSection> sections = save();
  game->send(GameStarted{"", sections});
  EXPECT_THAT(said(), ElementsAre("nil A first nil"));
}

TEST_F(Sandbox, WhatReachesBeyondThePlaythroughIsRefused) {
  for (const char* event : {"eraseSave", "saveSection", "choosePlugin", "stopPlugin",
                            "setPreference", "quit", "actionPressed", "think"})
    for (const char* code :
         {"kata.publishes('{}')", "kata.event('{}', 2, {{}})", "kata.publishes('{}@1')"}) {
      script(fmt::format(fmt::runtime(code), event));
      EXPECT_THAT(refusal(), HasSubstr("reaches beyond the playthrough")) << event;
    }
  EXPECT_THAT(outcomeOf("kata.publish('think')"), HasSubstr("reaches beyond the playthrough"));
  EXPECT_THAT(outcomeOf("kata.publish('saveSection', {plugin = 'items'})"),
              HasSubstr("keep progress in kata.saved"));
}

TEST_F(Sandbox, ItHearsOfNoClockFileOrTyping) {
  for (const char* event :
       {"saveSlot", "restorePoint", "keyTyped", "saveSection", "frame", "lastCrash"}) {
    script(fmt::format("kata.on('{}', print)", event));
    EXPECT_THAT(refusal(), HasSubstr("a script cannot hear it")) << event;
  }
}

TEST_F(Sandbox, NorCanItsRoomsTriggersOrWrittenEventsReachBeyond) {
  with({"rooms", "player"});
  setup.room = hall;
  script(R"(kata.publishes("defineRoom", "enterRoom", "postponeEvent")
local traits, events = kata.traits(), kata.scriptedEvents()
local wipe = {{eraseSave = {slot = 2}}}
kata.onCheck(function() traits:define("curse", {triggers = {{every = 0.1, publish = wipe}}}) end)
kata.on("gameReady", function()
  traits:grant(kata.mint(), "curse")
  events:publish(wipe)
  kata.publish("postponeEvent", {roomId = "den", event = wipe[1]})
  kata.publish("defineRoom", {roomId = "den", room = {
    layout = {"..."}, entryPoints = {{id = "start", x = 0, y = 0}}, onEnter = wipe,
    triggers = {{id = "t", every = 0.1, publish = wipe}}}})
  kata.publish("enterRoom", {roomId = "den"})
end))");
  start().wait(2);
  EXPECT_EQ(game->all<CurrentRoom>().first()->roomId, Name("den"));
  EXPECT_THAT(game->seen<EraseSave>(), IsEmpty());
  EXPECT_THAT(game->problems(), HasSubstr("'eraseSave' reaches beyond the playthrough"));
}

TEST_F(Sandbox, AScriptIsNoHost) {
  script("", "role: host");
  EXPECT_THAT(refusal(), HasSubstr("a script cannot be a host"));
}

TEST_F(Sandbox, NothingCatchesASpentBudget) {
  for (const char* code :
       {"while true do end", "while true do pcall(function() while true do end end) end",
        "while true do xpcall(function() while true do end end, function() while true do end end) "
        "end",
        "xpcall(error, function() while true do end end) say('escaped')",
        "local x <close> = setmetatable({}, {__close = function() while true do end end}) while "
        "true do end",
        "while true do pcall(string.find, ('a'):rep(60), ('a*'):rep(20) .. 'b') end"}) {
    EXPECT_THAT(outcomeOf(code), AllOf(HasSubstr("main.lua:1:"), HasSubstr(overspent))) << code;
    EXPECT_THAT(said(), IsEmpty());
  }
  script("while true do end");
  EXPECT_THAT(refusal(), HasSubstr(overspent));
}

TEST_F(Sandbox, NoLibraryFunctionWorksForFree) {
  for (const char* code :
       {"('a'):rep(60):find(('a*'):rep(20) .. 'b')",
        "('a'):rep(60):gsub(('a-'):rep(20) .. 'b', '')",
        "for _ in ('a'):rep(60):gmatch(('a?'):rep(40) .. 'b') do end",
        "('a'):rep(1 << 20):find(('a'):rep(1 << 19) .. 'b', 1, true)", "string.rep('', 1 << 40)",
        "table.move({}, 1, 1 << 40, 2)",
        "table.insert(setmetatable({}, {__len = function() return 1 << 40 end}), 1, 1)",
        "table.remove(setmetatable({}, {__len = function() return 1 << 40 end}), 1)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 40 end}))",
        "table.concat(setmetatable({}, {__index = rawlen}), '', 1, 1 << 40)",
        "table.unpack({}, math.mininteger, math.maxinteger)",
        "local s = ('x'):rep(1 << 20) while true do local _ = s .. 'y' end",
        "local t = {} for i = 1, 32 do t = {t, t} end kata.publish('spawnEntity', {with = t[1]})"})
    EXPECT_THAT(outcomeOf(std::string("do ") + code + " end", "kata.publishes('spawnEntity')"),
                HasSubstr(overspent))
        << code;
}

TEST_F(Sandbox, NoFinalizerIsSetAndNoneThatIsAddedLaterRuns) {
  EXPECT_THAT(outcomeOf("setmetatable({}, {__gc = true})"), HasSubstr("__gc finalizer"));
  EXPECT_EQ(
      outcomeOf("local mt = {} setmetatable({}, mt) mt.__gc = function() while true do end end "
                "for i = 1, 1e5 do local _ = {} end say('done')"),
      "done");
  EXPECT_EQ(outcomeOf("for i = 1, 1e5 do local _ = {} end say('done')",
                      "local mt = {} local t = setmetatable({}, mt) mt.__gc = function() while "
                      "true do end end kata.transient('m', {t})"),
            "done");
  game.reset();
}

TEST_F(Sandbox, MemoryHasALimitAndGarbageDoesNotCount) {
  for (const char* code : {"local s = 'x' while true do s = s .. s end",
                           "pcall(string.rep, 'x', 1 << 31) say('escaped')",
                           "local t = {} while true do t[#t + 1] = ('x'):rep(1 << 16) end"})
    EXPECT_THAT(outcomeOf(code), HasSubstr("MiB of memory")) << code;
  script("local page = ('x'):rep(1 << 20) kata.on('think', function() for i = 1, 20 do local _ = "
         "page .. i end end)");
  start().tick(30);
  EXPECT_EQ(whyStopped(), "");
}

TEST_F(Sandbox, ALeakIsStoppedInATickThatFollowsFromWhatItHolds) {
  script("local hoard = {} kata.on('think', function(e) hoard['k' .. e.now] = ('x'):rep(1 << 19) "
         "end)");
  start().tick(70);
  EXPECT_THAT(whyStopped(), HasSubstr("more than 32 MiB"));
  EXPECT_EQ(game->seen<PluginStopped>().at(0).atTick, 67);
}

TEST_F(Sandbox, NamesAndEntitiesHaveLimitsToo) {
  script("kata.reads('fact') local n, long = 0, ('x'):rep(9000) "
         "kata.on('think', function() for i = 1, 100 do n = n + 1 kata.get('fact', long .. n) end "
         "end)");
  start().tick(25);
  EXPECT_THAT(whyStopped(), HasSubstr("MiB of names"));
  EXPECT_THAT(outcomeOf("for i = 1, 200000 do kata.mint() end"), HasSubstr("50000 entities"));
}

TEST_F(Sandbox, TheBudgetIsForEachTickAndStopsThatPluginAlone) {
  script("kata.on('think', function(e) for i = 1, 4e6 * e.now do end end)");
  script("kata.on('think', function(e) say(e.now) end)", "", "other");
  start().tick(4);
  const auto stops = game->seen<PluginStopped>();
  ASSERT_EQ(stops.size(), 1U);
  EXPECT_EQ(std::pair(stops[0].plugin, stops[0].atTick), std::pair(Name("mod"), Ticks{3}));
  EXPECT_THAT(said(), ElementsAre("1", "2", "3", "4"));
}

// The arguments are seeded. It is for the sanitizers above all.
TEST_F(Sandbox, NoArgumentsCrashAnyFunction) {
  with({"rooms", "player", "enemies"});
  setup.room = hall;
  script(R"(kata.publishes("heal", "fact", "screenText")
local none = function() end
local canvas, controls, cursor = kata.canvas(), kata.screenControls("s", none), kata.listCursor()
local odd = {0, -1, 1, 7, 0.5, -1e30, 3e38, 2147483647, -2147483648, math.maxinteger, 0 / 0, true, "", "heal", "fact",
  "human", "#102030", "{key:up} {a}", "\xff", none, {}, {1, 2}, {x = 3, y = 2}, {x = -3e38, y = 3e38}, {text = "a b"},
  kata.rect(2147483647, -2147483648, 2147483647, -5), kata.rect(1, 1, 90, 0), {action = "down", lines = -2147483648},
  {from = math.mininteger, ["until"] = math.maxinteger}, {row = 2147483647, top = -2147483648}, canvas, controls, cursor}
local senses = kata.senses()
local function try(owner, name, self)
  for i = 1, 150 do
    local given = {}
    for j = 1, 5 do given[j] = odd[math.random(#odd + 1)] end
    if self then pcall(owner[name], self, table.unpack(given, 1, 5)) else pcall(owner[name], table.unpack(given, 1, 5)) end
  end
end
local jobs = {}
local function add(owner, self, names)
  for name, it in pairs(names or owner) do
    if names or type(it) == "function" then jobs[#jobs + 1] = {owner, names and it or name, self} end
  end
end
for _, it in ipairs({kata, kata.content, kata.random}) do add(it) end
for _, it in ipairs({senses, senses:grid(), senses:fighters(), canvas, controls, kata.keyNames(), kata.conditions()}) do add(it, it) end
add(kata.timer(), nil, {"start", "progress", "secondsLeft"})
add(cursor, nil, {"follow"})
add(kata.rect(0, 0, 0, 0), nil, {"right", "inset", "contains"})
kata.species("imp", {tasks = {{name = "t", run = function(it)
  if it.now == 1 then add(it, it) end
  local job = table.remove(jobs)
  if job then try(table.unpack(job, 1, 3)) else say("done") end
end}}}))",
         "provides: {kinds: [imp]}\nsettings: {imp: {image: images/rat.atlas, needsTarget: false, "
         "speed: 0, immune: [freeze]}}");
  start().spawn("imp", {7, 2});
  EXPECT_TRUE(game->waitUntil([&] { return !said().empty() || !whyStopped().empty(); }, 5));
  EXPECT_EQ(whyStopped(), "");
}

} // namespace
} // namespace kata::test
