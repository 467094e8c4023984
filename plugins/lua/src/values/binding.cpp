#include "values/binding.hpp"

#include <fmt/format.h>

namespace kata::lua {

void requireFunction(Vm& vm, int index, const Path& what) {
  if (!lua_isfunction(vm.state(), index))
    throw Mistake(fmt::format("{} must be a function, but is {}", what.shown(),
                              describeValue(vm.state(), index)),
                  "give the function itself, with no ( ) after it");
}

Table::Table(Vm& vm, std::string name)
    : vm_(vm), name_(std::move(name)), index_(lua_gettop(vm.state()) + 1) {
  luaL_checkstack(vm.state(), 8, nullptr);
  lua_newtable(vm.state());
  self_ = std::make_shared<Ref>(vm, index_);
}

void Table::adopt(const char* key) {
  vm_.offered.insert(key);
  lua_setfield(vm_.state(), index_, key);
}

void Table::refuseSlips() {
  lua_State* lua = vm_.state();
  std::vector<std::string> known;
  for (lua_pushnil(lua); lua_next(lua, index_) != 0; lua_pop(lua, 1))
    known.emplace_back(textAt(lua, -2));
  std::ranges::sort(known);
  lua_newtable(lua);
  vm_.pushFunction([&vm = vm_, lua, known, name = name_] {
    vm.budget.charge(Budget::declaration);
    const std::string_view key =
        lua_type(lua, 2) == LUA_TSTRING ? textAt(lua, 2).substr(0, 100) : "";
    if (nearestName(key, known).empty()) return 0;
    throw Mistake(fmt::format("there is no {}.{}", name, key), suggest(key, known));
  });
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, index_);
}

int Table::begin(Vm& vm, const std::string& label, Calling calling, const Ref& self,
                 int parameters) {
  lua_State* lua = vm.state();
  self.push();
  const bool givenTable = lua_gettop(lua) > 1 && lua_rawequal(lua, 1, -1) != 0;
  lua_pop(lua, 1);
  if (calling == Calling::FUNCTION && givenTable)
    throw Mistake(label + " is no method", "call it with a dot, and not a colon");
  if (calling == Calling::METHOD ? !givenTable : calling == Calling::MEMBER && !lua_istable(lua, 1))
    throw Mistake(label + " is a method", "call it with a colon, and not a dot");
  const int skipped = calling == Calling::METHOD ? 1 : 0;
  lua_settop(lua, skipped + parameters);
  vm.scratch.reset();
  return skipped;
}

} // namespace kata::lua
