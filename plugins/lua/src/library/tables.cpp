// A table's length can be anything, by `__len` or by its holes. So each function asks for it once,
// and is charged for that range before it begins.

#include "library/library.hpp"

#include <algorithm>
#include <numeric>

namespace kata::lua {
namespace {

void chargeRange(Vm& vm, lua_Integer first, lua_Integer last) {
  if (last < first) return;
  const auto span = static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first);
  vm.budget.charge(
      2 * static_cast<std::int64_t>(std::min<lua_Unsigned>(span, Budget::mostInstructions)));
}

lua_Integer lengthOf(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  const lua_Integer length = luaL_len(lua, 1);
  luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "its length is out of bounds");
  return length;
}

/// Writes out the range that begins at the argument `from`, so that Lua's function asks for no
/// length of its own.
void fixRange(Vm& vm, int from) {
  lua_State* lua = vm.state();
  lua_settop(lua, from + 1);
  const lua_Integer first = luaL_optinteger(lua, from, 1);
  const lua_Integer last =
      lua_isnil(lua, from + 1) ? lengthOf(lua) : luaL_checkinteger(lua, from + 1);
  chargeRange(vm, first, last);
  lua_pushinteger(lua, last);
  lua_replace(lua, from + 1);
}

int insert(Vm& vm) {
  lua_State* lua = vm.state();
  const lua_Integer length = lengthOf(lua);
  const int given = lua_gettop(lua);
  if (given != 2 && given != 3)
    throw Mistake("table.insert takes a list, perhaps a place, and a value",
                  "write table.insert(list, value)");
  const lua_Integer place = given == 3 ? luaL_checkinteger(lua, 2) : length + 1;
  luaL_argcheck(lua, place >= 1 && place <= length + 1, 2, "position out of bounds");
  chargeRange(vm, place, length);
  for (lua_Integer from = length; from >= place; --from) {
    lua_geti(lua, 1, from);
    lua_seti(lua, 1, from + 1);
  }
  lua_seti(lua, 1, place);
  return 0;
}

int remove(Vm& vm) {
  lua_State* lua = vm.state();
  const lua_Integer length = lengthOf(lua);
  const lua_Integer place = luaL_optinteger(lua, 2, length);
  luaL_argcheck(lua, place == length || (place >= 1 && place <= length + 1), 2,
                "position out of bounds");
  chargeRange(vm, place, length);
  lua_geti(lua, 1, place);
  for (lua_Integer to = place; to < length; ++to) {
    lua_geti(lua, 1, to + 1);
    lua_seti(lua, 1, to);
  }
  lua_pushnil(lua);
  lua_seti(lua, 1, std::max(place, length));
  return 1;
}

// Lua's picks a pivot by the clock, so equal values end up anywhere. Merging keeps their order, and
// stays within bounds whatever the comparison says.
int sort(Vm& vm) {
  lua_State* lua = vm.state();
  const lua_Integer length = lengthOf(lua);
  if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
  chargeRange(vm, 1, length);
  lua_settop(lua, 2);
  lua_newtable(lua);
  for (lua_Integer i = 1; i <= length; ++i) {
    lua_geti(lua, 1, i);
    lua_rawseti(lua, 3, i);
  }
  const auto isBefore = [&](lua_Integer a, lua_Integer b) {
    vm.budget.charge(Budget::value);
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    if (lua_rawgeti(lua, 3, a) == LUA_TSTRING) vm.budget.chargeBytes(lua_rawlen(lua, -1));
    lua_rawgeti(lua, 3, b);
    if (lua_isnil(lua, 2)) return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1) != 0;
  };
  std::vector<lua_Integer> order(length);
  std::vector<lua_Integer> merged(length);
  std::iota(order.begin(), order.end(), 1);
  for (lua_Integer run = 1; run < length; run *= 2, order.swap(merged))
    for (lua_Integer first = 0; first < length; first += 2 * run) {
      const auto at = [&](lua_Integer place) { return order.begin() + std::min(place, length); };
      std::merge(at(first), at(first + run), at(first + run), at(first + 2 * run),
                 merged.begin() + first, isBefore);
    }
  for (lua_Integer i = 0; i < length; ++i) {
    lua_rawgeti(lua, 3, order[i]);
    lua_seti(lua, 1, i + 1);
  }
  return 0;
}

} // namespace

void openTables(Vm& vm) {
  lua_State* lua = vm.state();
  Library table(vm, luaopen_table, "table");
  table.keepOnly({"concat", "move", "pack", "unpack"});
  table.set("insert", [&vm] { return insert(vm); });
  table.set("remove", [&vm] { return remove(vm); });
  table.set("sort", [&vm] { return sort(vm); });
  table.wrap("concat", [&vm, lua](lua_CFunction original) {
    fixRange(vm, 3);
    return original(lua);
  });
  table.wrap("unpack", [&vm, lua](lua_CFunction original) {
    fixRange(vm, 2);
    return original(lua);
  });
  table.wrap("move", [&vm, lua](lua_CFunction original) {
    chargeRange(vm, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return original(lua);
  });
  table.wrap("pack", [&vm, lua](lua_CFunction original) {
    chargeRange(vm, 1, lua_gettop(lua));
    return original(lua);
  });
}

} // namespace kata::lua
