#include "library/library.hpp"

#include <kata/text.hpp>

namespace kata::lua {
namespace {

/// The function and its arguments begin at `first`, and its results take their place.
int protectedCall(Vm& vm, int first, int handler) {
  lua_State* lua = vm.state();
  const int status = lua_pcall(lua, lua_gettop(lua) - first, LUA_MULTRET, handler);
  vm.budget.requireUnspent();
  if (status != LUA_OK) vm.budget.charge(Budget::search); // unwinding is slow
  luaL_checkstack(lua, 1, nullptr);
  lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
  lua_insert(lua, first);
  return lua_gettop(lua) - first + 1;
}

// No hook runs in a handler that was called for the hook's own error, so that one gets none.
int handleUnlessSpent(lua_State* lua) {
  if (Vm::of(lua).budget.isSpent()) return 1;
  lua_pushvalue(lua, lua_upvalueindex(1));
  lua_insert(lua, 1);
  lua_call(lua, lua_gettop(lua) - 1, 1);
  return 1;
}

int xpcall(Vm& vm) {
  lua_State* lua = vm.state();
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_pushvalue(lua, 2);
  lua_remove(lua, 2);
  lua_pushcclosure(lua, handleUnlessSpent, 1);
  lua_insert(lua, 1);
  return protectedCall(vm, 2, 1);
}

int print(Vm& vm) {
  constexpr std::size_t longest = 2000;
  lua_State* lua = vm.state();
  std::string line;
  for (int i = 1; i <= lua_gettop(lua) && line.size() < longest; ++i) {
    line.append(i > 1 ? " " : "").append(pushShown(lua, i).substr(0, longest));
    lua_pop(lua, 1);
  }
  const KataHost& host = vm.game.bus.host();
  if (vm.mayLog()) host.log(host.context, KATA_NOTICE, Text(line).raw());
  return 0;
}

} // namespace

std::string_view pushShown(lua_State* lua, int index) {
  const int type = lua_type(lua, index);
  if (type != LUA_TTABLE && type != LUA_TFUNCTION) {
    luaL_tolstring(lua, index, nullptr);
  } else if (luaL_callmeta(lua, index, "__tostring") == 0) {
    lua_pushstring(lua, lua_typename(lua, type));
  } else if (lua_isstring(lua, -1) == 0) {
    throw Mistake("__tostring has returned no text", "return a string from it");
  }
  return textAt(lua, -1);
}

void openBase(Vm& vm) {
  lua_State* lua = vm.state();
  Library base(vm, luaopen_base, nullptr);
  base.keepOnly({"_G", "_VERSION", "assert", "error", "getmetatable", "ipairs", "rawequal",
                 "rawget", "rawlen", "rawset", "select", "setmetatable", "tonumber", "type"});
  base.set("pcall", [&vm, lua] {
    luaL_checkany(lua, 1);
    return protectedCall(vm, 1, 0);
  });
  base.set("xpcall", [&vm] { return xpcall(vm); });
  base.set("print", [&vm] { return print(vm); });
  base.set("tostring", [lua] {
    luaL_checkany(lua, 1);
    pushShown(lua, 1);
    return 1;
  });
  base.wrap("tonumber", [&vm, lua](lua_CFunction original) {
    if (lua_type(lua, 1) == LUA_TSTRING) vm.budget.chargeBytes(lua_rawlen(lua, 1));
    return original(lua);
  });
  // Lua looks for a finalizer only as the metatable is set.
  base.wrap("setmetatable", [&vm, lua](lua_CFunction original) {
    lua_settop(lua, 2);
    if (lua_istable(lua, 2)) {
      if (pushField(lua, 2, "__gc") != LUA_TNIL)
        throw Mistake("a script cannot have a __gc finalizer", "tidy up where you drop the value");
      lua_pop(lua, 1);
      vm.budget.noteMetatable(2);
    }
    return original(lua);
  });
}

} // namespace kata::lua
