#include "vm/budget.hpp"

namespace kata::lua {
namespace {

constexpr std::size_t anEntry = 16;
constexpr std::size_t anObject = 24;

class Reckoning {
public:
  explicit Reckoning(lua_State* lua) : lua_(lua) {
    lua_newtable(lua);
    waiting_ = lua_gettop(lua);
  }

  /// Counts the value on top of the stack, and pops it.
  void meet() {
    const int type = lua_type(lua_, -1);
    const bool isObject = type == LUA_TSTRING || type == LUA_TTABLE || type == LUA_TFUNCTION;
    if (isObject && seen_.insert(lua_topointer(lua_, -1)).second) {
      bytes += anObject + (type == LUA_TSTRING ? lua_rawlen(lua_, -1) : 0);
      if (type != LUA_TSTRING) return lua_rawseti(lua_, waiting_, ++count_);
    }
    lua_pop(lua_, 1);
  }

  /// Meets all that one more table or function holds. False if none is left.
  bool openNext() {
    if (count_ == 0) return false;
    const bool isTable = lua_rawgeti(lua_, waiting_, count_--) == LUA_TTABLE;
    const int it = lua_gettop(lua_);
    for (int i = 1; !isTable && lua_getupvalue(lua_, it, i) != nullptr; ++i) meet();
    if (isTable && lua_getmetatable(lua_, it) != 0) meet();
    for (lua_pushnil(lua_); isTable && lua_next(lua_, it) != 0; bytes += anEntry) {
      meet();
      lua_pushvalue(lua_, -1);
      meet();
    }
    lua_settop(lua_, it - 1);
    return true;
  }

  std::size_t bytes = 0;

private:
  lua_State* lua_;
  int waiting_;
  lua_Integer count_ = 0;
  std::unordered_set<const void*> seen_;
};

} // namespace

// The registry's numbered entries are the globals, and all that the game holds for the script.
std::size_t heldBytes(lua_State* lua, std::size_t enough) {
  Reckoning reckoning(lua);
  for (lua_pushnil(lua); lua_next(lua, LUA_REGISTRYINDEX) != 0;)
    lua_isinteger(lua, -2) != 0 ? reckoning.meet() : lua_pop(lua, 1);
  for (bool more = true; more;) more = reckoning.bytes <= enough && reckoning.openNext();
  lua_pop(lua, 1);
  return reckoning.bytes;
}

} // namespace kata::lua
