#include "values/frozen.hpp"

namespace kata::lua {
namespace {

constexpr char frozenKey = 0;

int refuse(lua_State* lua) {
  pushText(lua, Vm::of(lua).place().prefix());
  lua_pushvalue(lua, lua_upvalueindex(1));
  lua_concat(lua, 2);
  return lua_error(lua);
}

int length(lua_State* lua) {
  thaw(lua, 1);
  lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, 1)));
  return 1;
}

} // namespace

void freeze(Vm& vm, const Mistake& refusal) {
  lua_State* lua = vm.state();
  luaL_checkstack(lua, 8, nullptr);
  const int real = lua_gettop(lua);
  for (lua_pushnil(lua); lua_next(lua, real) != 0; lua_settop(lua, real + 1)) {
    if (!lua_istable(lua, -1)) continue;
    freeze(vm, refusal);
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_rawset(lua, real);
  }
  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushvalue(lua, real);
  lua_setfield(lua, -2, "__index");
  lua_pushstring(lua, refusal.what());
  lua_pushcclosure(lua, refuse, 1);
  lua_setfield(lua, -2, "__newindex");
  lua_pushcfunction(lua, length);
  lua_setfield(lua, -2, "__len");
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");
  lua_pushvalue(lua, real);
  lua_rawsetp(lua, -2, &frozenKey);
  lua_setmetatable(lua, -2);
  lua_replace(lua, real);
}

void thaw(lua_State* lua, int index) {
  index = lua_absindex(lua, index);
  if (!lua_istable(lua, index) || lua_getmetatable(lua, index) == 0) return;
  lua_rawgetp(lua, -1, &frozenKey) == LUA_TTABLE ? lua_replace(lua, index) : lua_pop(lua, 1);
  lua_pop(lua, 1);
}

} // namespace kata::lua
