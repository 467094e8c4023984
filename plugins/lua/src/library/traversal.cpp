// Lua's own order depends on hashes that are seeded afresh in each process.

#include "library/traversal.hpp"

#include "library/library.hpp"
#include "values/frozen.hpp"

#include <algorithm>
#include <bit>
#include <variant>

namespace kata::lua {
namespace {

struct Number {
  double value;
  std::optional<lua_Integer> whole; ///< tells apart those that a double cannot

  bool operator<(const Number& other) const {
    return value != other.value ? value < other.value : whole < other.whole;
  }
  bool operator==(const Number&) const = default;
};

/// Its text is that of a key which is still in its table.
using TableKey = std::variant<Number, std::string_view, bool>;

TableKey keyAt(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TSTRING: return textAt(lua, index);
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER: {
      int isWhole = 0;
      const lua_Integer whole = lua_tointegerx(lua, index, &isWhole);
      return Number{lua_tonumber(lua, index), isWhole != 0 ? std::optional(whole) : std::nullopt};
    }
    default:
      throw Mistake("this table has keys that are tables or functions, which have no order",
                    "key it by a number or a text, or keep a list beside it");
  }
}

void pushKey(lua_State* lua, const TableKey& key) {
  if (const auto* number = std::get_if<Number>(&key))
    number->whole ? lua_pushinteger(lua, *number->whole) : lua_pushnumber(lua, number->value);
  else if (const auto* text = std::get_if<std::string_view>(&key))
    pushText(lua, *text);
  else
    lua_pushboolean(lua, std::get<bool>(key) ? 1 : 0);
}

/// In no order. It is charged alike in any.
std::vector<TableKey> keysOf(Vm& vm, int table) {
  lua_State* lua = vm.state();
  std::vector<TableKey> keys;
  std::size_t bytes = 0;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1))
    if (const auto* text = std::get_if<std::string_view>(&keys.emplace_back(keyAt(lua, -2))))
      bytes += text->size();
  vm.budget.watchClock();
  const auto rounds = static_cast<std::size_t>(std::bit_width(keys.size()));
  vm.budget.chargeBytes((keys.size() * Budget::bytesAnInstruction + bytes) * rounds);
  return keys;
}

/// Pushes the first key after `place` that the table still has, and its value, and moves `place`.
int step(lua_State* lua, int table, int keys, lua_Integer& place) {
  while (lua_rawgeti(lua, keys, place + 1) != LUA_TNIL) {
    ++place;
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) != LUA_TNIL) return 2;
    lua_pop(lua, 2);
  }
  return 1;
}

// The upvalues are the table, its keys and the place.
int stepOfPairs(lua_State* lua) {
  lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3));
  const int results = step(lua, lua_upvalueindex(1), lua_upvalueindex(2), place);
  lua_pushinteger(lua, place);
  lua_replace(lua, lua_upvalueindex(3));
  return results;
}

int pairs(Vm& vm) {
  lua_State* lua = vm.state();
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  thaw(lua, 1);
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
    lua_insert(lua, 1);
    lua_call(lua, 1, 3);
    return 3;
  }
  lua_pushvalue(lua, 1);
  pushOrderedKeys(vm, 1);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, stepOfPairs, 3);
  return 1;
}

/// It remembers the last table's keys, so that a loop over `next` sorts them once.
class Next {
public:
  explicit Next(Vm& vm) : vm_(vm) {}

  int operator()() {
    lua_State* lua = vm_.state();
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    thaw(lua, 1);
    if (lua_isnil(lua, 2)) return first();
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &tableKey);
    const bool known = place_ > 0 && lua_rawequal(lua, 1, 3) != 0;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &place_);
    if (!known || lua_rawgeti(lua, 4, place_) == LUA_TNIL || lua_rawequal(lua, 2, 5) == 0) sort();
    return step(lua, 1, 4, place_);
  }

private:
  int first() {
    lua_State* lua = vm_.state();
    place_ = 0;
    const std::vector<TableKey> keys = keysOf(vm_, 1);
    if (keys.empty()) return 1;
    pushKey(lua, *std::min_element(keys.begin(), keys.end()));
    lua_pushvalue(lua, -1);
    lua_rawget(lua, 1);
    return 2;
  }

  void sort() {
    lua_State* lua = vm_.state();
    lua_settop(lua, 3);
    const TableKey after = keyAt(lua, 2);
    place_ = 0;
    pushOrderedKeys(vm_, 1);
    lua_pushvalue(lua, 1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &tableKey);
    lua_pushvalue(lua, 4);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &place_);
    for (; lua_rawgeti(lua, 4, place_ + 1) != LUA_TNIL && !(after < keyAt(lua, -1));
         lua_pop(lua, 1))
      ++place_;
  }

  static constexpr char tableKey = 0;

  Vm& vm_;
  lua_Integer place_ = 0;
};

} // namespace

lua_Integer pushOrderedKeys(Vm& vm, int table) {
  lua_State* lua = vm.state();
  luaL_checkstack(lua, 8, nullptr);
  std::vector<TableKey> keys = keysOf(vm, lua_absindex(lua, table));
  if (!std::is_sorted(keys.begin(), keys.end())) std::sort(keys.begin(), keys.end());
  lua_createtable(lua, static_cast<int>(keys.size()), 0);
  lua_Integer count = 0;
  for (const TableKey& key : keys) {
    pushKey(lua, key);
    lua_rawseti(lua, -2, ++count);
  }
  return count;
}

void openOrderedTraversal(Vm& vm) {
  vm.pushFunction([&vm] { return pairs(vm); });
  lua_setglobal(vm.state(), "pairs");
  vm.pushFunction(Next(vm));
  lua_setglobal(vm.state(), "next");
}

} // namespace kata::lua
