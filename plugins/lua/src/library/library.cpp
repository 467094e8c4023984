#include "library/library.hpp"

#include <algorithm>

namespace kata::lua {

Library::Library(Vm& vm, lua_CFunction open, const char* name)
    : vm_(vm), table_(lua_gettop(vm.state()) + 1) {
  lua_State* lua = vm.state();
  lua_pushcfunction(lua, open);
  lua_call(lua, 0, 1);
  if (!name) return;
  lua_pushvalue(lua, table_);
  lua_setglobal(lua, name);
}

void Library::keepOnly(std::initializer_list<std::string_view> names) {
  lua_State* lua = vm_.state();
  for (lua_pushnil(lua); lua_next(lua, table_) != 0; lua_pop(lua, 1)) {
    if (std::ranges::count(names, textAt(lua, -2)) != 0) continue;
    lua_pushvalue(lua, -2);
    lua_pushnil(lua);
    lua_rawset(lua, table_);
  }
  vm_.offered.insert(names.begin(), names.end());
}

void Library::set(const char* name, std::function<int()> body) {
  vm_.offered.insert(name);
  vm_.pushFunction(std::move(body));
  lua_setfield(vm_.state(), table_, name);
}

void Library::wrap(const char* name, const std::function<int(lua_CFunction)>& body) {
  lua_getfield(vm_.state(), table_, name);
  const lua_CFunction original = lua_tocfunction(vm_.state(), -1);
  lua_pop(vm_.state(), 1);
  set(name, [body, original] { return body(original); });
}

} // namespace kata::lua
