#include "library/library.hpp"

#include <cmath>

namespace kata::lua {
namespace {

int random(Vm& vm) {
  lua_State* lua = vm.state();
  const int given = lua_gettop(lua);
  if (given == 0) {
    lua_pushnumber(lua, std::ldexp(static_cast<double>(vm.game.random.next() >> 11), -53));
    return 1;
  }
  const lua_Integer least = given == 1 ? 1 : luaL_checkinteger(lua, 1);
  const lua_Integer most = luaL_checkinteger(lua, given == 1 ? 1 : 2);
  luaL_argcheck(lua, least <= most, given == 1 ? 1 : 2, "interval is empty");
  const lua_Unsigned count = static_cast<lua_Unsigned>(most) - static_cast<lua_Unsigned>(least) + 1;
  const lua_Unsigned drawn = vm.game.random.next();
  lua_pushinteger(lua, static_cast<lua_Integer>(static_cast<lua_Unsigned>(least) +
                                                (count == 0 ? drawn : drawn % count)));
  return 1;
}

} // namespace

void openMath(Vm& vm) {
  Library math(vm, luaopen_math, "math");
  math.keepOnly({"abs", "acos",       "asin", "atan", "ceil", "cos", "deg",
                 "exp", "floor",      "fmod", "huge", "log",  "max", "maxinteger",
                 "min", "mininteger", "modf", "pi",   "rad",  "sin", "sqrt",
                 "tan", "tointeger",  "type", "ult"});
  math.set("random", [&vm] { return random(vm); });
  math.set("randomseed", [&vm] {
    vm.game.random = {luaL_checkinteger(vm.state(), 1)};
    return 0;
  });
}

} // namespace kata::lua
