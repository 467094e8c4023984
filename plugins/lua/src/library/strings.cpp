#include "library/library.hpp"
#include "library/pattern.hpp"

#include <algorithm>

namespace kata::lua {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view textArgument(lua_State* lua, int index) {
  luaL_checkstring(lua, index);
  return textAt(lua, index);
}

/// From 0. It may lie past the end.
std::size_t startArgument(lua_State* lua, int index, std::string_view text) {
  const lua_Integer start = luaL_optinteger(lua, index, 1);
  return static_cast<std::size_t>(
      std::max<lua_Integer>(start < 0 ? std::ssize(text) + start : start - 1, 0));
}

/// A pattern with no captures has the whole match for its first.
void pushCapture(lua_State* lua, const Pattern& pattern, std::string_view text,
                 Pattern::Match match, std::size_t number) {
  if (number > 0 && number >= pattern.captures().size())
    throw Mistake("the replacement names a capture that the pattern lacks", "put that part in ( )");
  const auto [from, to, isPosition] = pattern.captures().empty()
                                          ? Pattern::Capture{match.from, match.to}
                                          : pattern.captures()[number];
  isPosition ? lua_pushinteger(lua, static_cast<lua_Integer>(from) + 1)
             : pushText(lua, text.substr(from, to - from));
}

int pushCaptures(lua_State* lua, const Pattern& pattern, std::string_view text,
                 Pattern::Match match, std::size_t atLeast = 1) {
  const std::size_t count = std::max(pattern.captures().size(), atLeast);
  luaL_checkstack(lua, static_cast<int>(count), nullptr);
  for (std::size_t i = 0; i < count; ++i) pushCapture(lua, pattern, text, match, i);
  return static_cast<int>(count);
}

int pushNothing(lua_State* lua) {
  lua_pushnil(lua);
  return 1;
}

int pushSpan(lua_State* lua, Pattern::Match match) {
  lua_pushinteger(lua, static_cast<lua_Integer>(match.from) + 1);
  lua_pushinteger(lua, static_cast<lua_Integer>(match.to));
  return 2;
}

int findPlain(Vm& vm, std::string_view text, std::string_view wanted, std::size_t from) {
  for (; from + wanted.size() <= text.size(); ++from) {
    vm.budget.chargeBytes(Budget::bytesAnInstruction + wanted.size());
    if (text.substr(from).starts_with(wanted))
      return pushSpan(vm.state(), {from, from + wanted.size()});
  }
  return pushNothing(vm.state());
}

int find(Vm& vm, bool withSpan) {
  lua_State* lua = vm.state();
  const std::string_view text = textArgument(lua, 1);
  const std::string_view wanted = textArgument(lua, 2);
  const std::size_t from = startArgument(lua, 3, text);
  if (withSpan && (lua_toboolean(lua, 4) != 0 || wanted.find_first_of("^$*+?.([%-") == nowhere))
    return findPlain(vm, text, wanted, from);
  Pattern pattern(vm.budget, wanted);
  const auto match = pattern.find(text, from);
  if (!match) return pushNothing(lua);
  const int span = withSpan ? pushSpan(lua, *match) : 0;
  return span + pushCaptures(lua, pattern, text, *match, withSpan ? 0 : 1);
}

// The upvalues are the text, the pattern, where to go on, and where the last match ended.
int nextMatch(lua_State* lua) {
  Vm& vm = Vm::of(lua);
  return vm.guard([&] {
    const auto number = [&](int upvalue) {
      return static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(upvalue)));
    };
    const std::string_view text = textAt(lua, lua_upvalueindex(1));
    Pattern pattern(vm.budget, textAt(lua, lua_upvalueindex(2)), false);
    const auto match = pattern.find(text, number(3), number(4));
    if (!match) return 0;
    for (const int upvalue : {3, 4}) {
      lua_pushinteger(lua, static_cast<lua_Integer>(match->to));
      lua_replace(lua, lua_upvalueindex(upvalue));
    }
    return pushCaptures(lua, pattern, text, *match);
  });
}

int gmatch(lua_State* lua) {
  const std::size_t from = startArgument(lua, 3, textArgument(lua, 1));
  textArgument(lua, 2);
  lua_settop(lua, 2);
  lua_pushinteger(lua, static_cast<lua_Integer>(from));
  lua_pushinteger(lua, -1);
  lua_pushcclosure(lua, nextMatch, 4);
  return 1;
}

/// Adds the third argument, with its %1 and so on filled in.
void addFilled(Vm& vm, const Pattern& pattern, std::string_view text, Pattern::Match match,
               std::string& to) {
  lua_State* lua = vm.state();
  const std::string_view form = textAt(lua, 3);
  vm.budget.charge(std::ssize(form));
  for (std::size_t at = 0; at < form.size(); vm.budget.requireLength(to.size())) {
    const bool escaped = form[at++] == '%';
    const char sign = !escaped ? form[at - 1] : at < form.size() ? form[at++] : ' ';
    if (!escaped || sign == '%') {
      to += sign;
    } else if (sign == '0') {
      to += text.substr(match.from, match.to - match.from);
    } else if (sign >= '1' && sign <= '9') {
      pushCapture(lua, pattern, text, match, static_cast<std::size_t>(sign - '1'));
      to += textAt(lua, -1);
      lua_pop(lua, 1);
    } else {
      throw Mistake("in a replacement, % comes before a digit", "write %% for the sign");
    }
  }
}

void addReplacement(Vm& vm, const Pattern& pattern, std::string_view text, Pattern::Match match,
                    std::string& to) {
  lua_State* lua = vm.state();
  if (lua_isstring(lua, 3) != 0) return addFilled(vm, pattern, text, match, to);
  vm.budget.charge(Budget::call);
  if (lua_istable(lua, 3)) {
    pushCapture(lua, pattern, text, match, 0);
    lua_gettable(lua, 3);
  } else {
    lua_pushvalue(lua, 3);
    lua_call(lua, pushCaptures(lua, pattern, text, match), 1);
  }
  if (lua_toboolean(lua, -1) != 0 && lua_isstring(lua, -1) == 0)
    throw Mistake("a replacement must be text",
                  "give a string or a number, or false to keep the match");
  to += lua_toboolean(lua, -1) != 0 ? textAt(lua, -1)
                                    : text.substr(match.from, match.to - match.from);
  lua_pop(lua, 1);
}

int gsub(Vm& vm) {
  lua_State* lua = vm.state();
  const std::string_view text = textArgument(lua, 1);
  Pattern pattern(vm.budget, textArgument(lua, 2));
  luaL_argexpected(lua, lua_isstring(lua, 3) != 0 || lua_istable(lua, 3) || lua_isfunction(lua, 3),
                   3, "string, function or table");
  const lua_Integer most =
      std::min(luaL_optinteger(lua, 4, LUA_MAXINTEGER), pattern.isAnchored() ? 1 : LUA_MAXINTEGER);
  std::string result;
  std::size_t from = 0;
  lua_Integer count = 0;
  for (; count < most; ++count) {
    const auto match = pattern.find(text, from, count == 0 ? nowhere : from);
    if (!match) break;
    const std::size_t before = result.size();
    result += text.substr(from, match->from - from);
    addReplacement(vm, pattern, text, *match, result);
    vm.budget.chargeBytes(result.size() - before);
    vm.budget.requireLength(result.size());
    from = match->to;
  }
  pushText(lua, result.append(text.substr(from)));
  lua_pushinteger(lua, count);
  return 2;
}

int rep(Vm& vm, lua_CFunction original) {
  lua_State* lua = vm.state();
  const std::size_t each =
      textArgument(lua, 1).size() + (lua_isnoneornil(lua, 3) ? 0 : textArgument(lua, 3).size());
  const lua_Integer times =
      std::clamp<lua_Integer>(luaL_checkinteger(lua, 2), 0, lua_Integer{1} << 32);
  vm.budget.requireLength(each * static_cast<std::size_t>(std::max<lua_Integer>(times - 1, 0)));
  vm.budget.charge(times / 8);
  return original(lua);
}

int format(Vm& vm, lua_CFunction original) {
  lua_State* lua = vm.state();
  const std::string_view form = textArgument(lua, 1);
  vm.budget.charge(std::ssize(form) + Budget::call * lua_gettop(lua));
  for (std::size_t at = form.find('%'); at != nowhere; at = form.find('%', at + 1)) {
    at = form.find_first_not_of("-+ #0123456789.", at + 1);
    if (at == nowhere) break;
    if (form[at] == 'p')
      throw Mistake("%p would show an address, which differs in each run",
                    "give the thing a number of your own");
  }
  for (int i = 2; i <= lua_gettop(lua); ++i) {
    if (lua_type(lua, i) == LUA_TSTRING) vm.budget.chargeBytes(lua_rawlen(lua, i));
    if (!lua_istable(lua, i) && !lua_isfunction(lua, i)) continue;
    pushShown(lua, i);
    lua_replace(lua, i);
  }
  return original(lua);
}

} // namespace

// A new string is charged as it is allocated.
void openStrings(Vm& vm) {
  lua_State* lua = vm.state();
  const auto byResults = [&vm, lua](lua_CFunction original) {
    const int given = lua_gettop(lua);
    const int results = original(lua);
    vm.budget.charge(given + results);
    return results;
  };
  Library string(vm, luaopen_string, "string");
  string.keepOnly({"byte", "char", "format", "len", "lower", "rep", "reverse", "sub", "upper"});
  string.set("find", [&vm] { return find(vm, true); });
  string.set("match", [&vm] { return find(vm, false); });
  string.set("gmatch", [lua] { return gmatch(lua); });
  string.set("gsub", [&vm] { return gsub(vm); });
  string.wrap("rep", std::bind_front(rep, std::ref(vm)));
  string.wrap("format", std::bind_front(format, std::ref(vm)));
  for (const char* name : {"byte", "char"}) string.wrap(name, byResults);

  Library utf8(vm, luaopen_utf8, "utf8");
  utf8.keepOnly({"char", "charpattern", "codepoint", "codes", "len", "offset"});
  for (const char* name : {"char", "codepoint"}) utf8.wrap(name, byResults);
  for (const char* name : {"len", "offset"})
    utf8.wrap(name, [&vm, lua](lua_CFunction original) {
      vm.budget.charge(std::ssize(textArgument(lua, 1)) / 4);
      return original(lua);
    });
}

} // namespace kata::lua
