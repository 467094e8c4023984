// Lua's libraries behave as its manual says, and the same in every run.

#include "scripts.hpp"

#include <lua.hpp>

namespace kata::test {
namespace {

using Libraries = Scripts;

/// What Lua itself, with nothing replaced, returns for the code.
std::string byPlainLua(const std::string& code) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
  luaL_openlibs(lua.get());
  EXPECT_EQ(luaL_dostring(lua.get(), code.c_str()), 0);
  return lua_tostring(lua.get(), -1);
}

const std::string dice = R"(
local function roll(n) seed = (seed * 1103515245 + 12345) % 2147483648 return seed // 65536 % n + 1 end
local function some(pieces, most) local s = "" for i = 2, roll(most + 1) do s = s .. pieces[roll(#pieces)] end return s end
local lines = {}
local function note(...) local all = table.pack(...) for i = 1, all.n do all[i] = tostring(all[i]) end
  lines[#lines + 1] = table.concat(all, " ") end
)";

class LikePlainLua : public Scripts {
protected:
  void expectSame(const std::string& code) {
    for (int seed = 1; seed <= 5; ++seed) {
      const std::string whole =
          fmt::format("local seed = {} {} {} return table.concat(lines, '\\n')", seed, dice, code);
      EXPECT_EQ(outcomeOf("say((function() " + whole + " end)())"), byPlainLua(whole)) << seed;
    }
  }
};

TEST_F(LikePlainLua, AnyPatternMatchesTheSame) {
  expectSame(R"lua(
local singles = {"a", "b", ".", "%a", "%d", "%S", "%p", "%W", "[ab]", "[^a]", "[a-c1]", "[%d-]", "[]a]", "%(", " ", "%%"}
local repeats = {"", "", "*", "+", "-", "?"}
local function part(depth)
  local n = roll(12)
  if n == 1 and depth < 2 then return "(" .. part(depth + 1) .. part(depth + 1) .. ")" end
  return ({[2] = "()", [3] = "%b()", [4] = "%f[%a]", [5] = "%f[%A]"})[n] or singles[roll(#singles)] .. repeats[roll(#repeats)]
end
for i = 1, 400 do
  local text, from = some({"a", "a", "b", "c", "1", " ", "(", ")", "]", "-", "%"}, 10), roll(9) - 4
  local pattern = some({"^"}, 1) .. (i % 8 == 0 and "(.)%1" or "")
  for j = 1, roll(3) do pattern = pattern .. part(0) end
  pattern = pattern .. (roll(5) == 1 and "$" or "")
  note(text, pattern, from, "find", text:find(pattern, from))
  note(text:find("a", from, true))
  note(text:match(pattern))
  note(text:gsub(pattern, "<%0%%%1>"))
  note(text:gsub(pattern, {a = "A", b = false}, 2))
  note(text:gsub(pattern, function(...) return select("#", ...) end))
  for a, b in text:gmatch(pattern, from) do note(a, b) end
end)lua");
}

TEST_F(LikePlainLua, AnyChangeToAListDoesTheSame) {
  expectSame(R"(
local list = {}
for i = 1, 500 do
  local n, place = roll(6), roll(#list + 3) - 1
  if n == 1 then table.insert(list, roll(50))
  elseif n <= 3 then note((pcall(table.insert, list, place, roll(50))))
  elseif n == 4 then local ok, it = pcall(table.remove, list, place) note(ok, ok and it)
  elseif n == 5 then note(table.remove(list))
  else table.sort(list, i % 2 == 0 and function(a, b) return a > b end or nil) end
  note(table.concat(list, ",", roll(2)), table.unpack(list, 1, 2))
end)");
}

TEST_F(Libraries, AMalformedPatternIsAMistake) {
  for (const char* pattern : {"%", "[a", "(a", "a.)", "%b(", "%fa", "(a)%2", "%0"})
    EXPECT_THAT(outcomeOf(fmt::format("string.match('a', '{}')", pattern)),
                HasSubstr("this pattern"))
        << pattern;
}

TEST_F(Libraries, PairsAndNextGoInAFixedOrder) {
  const std::string table = "local t, s = {b = 1, a = 1, [true] = 1, [10] = 1, [2.5] = 1, [-1] = "
                            "1, 1, B = 1, [false] = 1}, '' ";
  for (const char* loop : {"pairs(t)", "next, t"}) {
    EXPECT_EQ(outcomeOf(table + "for k in " + loop + " do s = s .. tostring(k) .. ' ' end say(s)"),
              "-1 1 2.5 10 B a b false true ");
    EXPECT_EQ(outcomeOf(table + "for k in " + loop +
                        " do t[k], t.a = nil, nil s = s .. 'x' end say(s, next(t))"),
              "xxxxxxxx nil");
    EXPECT_THAT(outcomeOf(std::string("local t = {[{}] = 1} for k in ") + loop + " do end"),
                HasSubstr("have no order"));
  }
  EXPECT_EQ(outcomeOf("local t, n = {}, 0 for i = 1, 20000 do t['k' .. i] = i end for k in next, t "
                      "do n = n + 1 end say(n)"),
            "20000");
}

TEST_F(Libraries, ASortKeepsEqualValuesInOrderAndOutlivesANonsensicalComparison) {
  EXPECT_EQ(outcomeOf(R"(local t = {}
for i = 1, 3000 do t[i] = {key = i * 7 % 5, place = i} end
table.sort(t, function(a, b) return a.key < b.key end)
for i = 2, #t do assert(t[i - 1].key < t[i].key or t[i - 1].key == t[i].key and t[i - 1].place < t[i].place) end
table.sort(t, function() return true end)
say(#t))"),
            "3000");
}

TEST_F(Libraries, ChanceIsThePluginsOwnSeededStream) {
  const std::string code =
      "say(math.random(), math.random(1000), math.random(-5, 5), kata.random.below(1000))";
  const std::string first = outcomeOf(code);
  EXPECT_EQ(outcomeOf(code), first);
  setup.seed = 2;
  EXPECT_NE(outcomeOf(code), first);
  EXPECT_EQ(outcomeOf("local seen = {} for i = 1, 99 do seen[math.random(2, 4)] = 1 end local s = "
                      "'' for k in pairs(seen) do s = s .. k end say(s)"),
            "234");
}

TEST_F(Libraries, NoAddressIsShown) {
  EXPECT_EQ(outcomeOf("say({}, print, ('%s %5s'):format({}, say), setmetatable({}, {__name = "
                      "'N'}), kata.vec2(1, 2))"),
            "table function table function table (1, 2)");
  EXPECT_THAT(outcomeOf("local _ = ('%% %-20p'):format({})"), HasSubstr("would show an address"));
}

TEST_F(Libraries, AWeakTableDoesNotShowTheCollector) {
  EXPECT_EQ(outcomeOf(R"(local late = {}
local a, b = setmetatable({{}}, {__mode = "v"}), setmetatable({{}}, late)
late.__mode = "kv"
for i = 1, 200000 do local _ = {} end
say(a[1], b[1], late.__mode))"),
            "table table kv");
}

TEST_F(Libraries, AModuleRunsOnceHoweverItWasSaved) {
  file("parts/arm.lua", "\xef\xbb\xbfruns = (runs or 0) + 1\r\nreturn {name = ...}\r\n");
  file("parts/init.lua", "#!/usr/bin/lua\nreturn require('parts.arm')");
  EXPECT_EQ(
      outcomeOf("say(require('parts').name, require('parts/arm') == require('parts.arm'), runs)"),
      "parts.arm true 1");
}

} // namespace
} // namespace kata::test
