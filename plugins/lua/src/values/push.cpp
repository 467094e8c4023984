#include "values/documents.hpp"
#include "values/marshal.hpp"

#include <kata/format.hpp>
#include <kata/math.hpp>

#include <cmath>

namespace kata::lua {
namespace {

using namespace detail;

/// A float as people would write it, so that `amount == 0.1` holds and 10 is not shown as 10.0. It
/// comes back as the same float.
void pushFloat(lua_State* lua, float value) {
  constexpr float wholeUpTo = 16'777'216;
  if (std::abs(value) <= wholeUpTo && static_cast<float>(static_cast<int>(value)) == value &&
      (value != 0 || !std::signbit(value)))
    return lua_pushinteger(lua, static_cast<lua_Integer>(value));
  for (const double scale : {1e2, 1e4})
    if (const double brief = std::rint(value * scale) / scale; static_cast<float>(brief) == value)
      return lua_pushnumber(lua, brief);
  lua_pushnumber(lua, value);
}

// The upvalues are the type, its label and its methods.
int lookUp(lua_State* lua) {
  return Vm::of(lua).guard([lua] {
    const auto& type = as<KataType>(lua_touserdata(lua, lua_upvalueindex(1)));
    lua_settop(lua, 2);
    lua_pushvalue(lua, 2);
    if (lua_type(lua, 2) != LUA_TSTRING || textAt(lua, 2).starts_with("__")) return 0;
    const std::string_view key = textAt(lua, 2).substr(0, 100);
    if (lua_rawget(lua, lua_upvalueindex(3)) != LUA_TNIL || findField(type, key)) return 1;
    std::vector<std::string> known;
    for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(3)) != 0; lua_pop(lua, 1))
      if (!textAt(lua, -2).starts_with("__")) known.emplace_back(textAt(lua, -2));
    std::ranges::sort(known);
    for (const KataField& field : fieldsOf(type)) known.emplace_back(field.name);
    throw Mistake(fmt::format("{} has no field '{}'", textAt(lua, lua_upvalueindex(2)), key),
                  suggest(key, known));
  });
}

/// Turns the table of methods on top of the stack into the type's metatable.
void makeMetatable(lua_State* lua, const KataType& type, std::string_view label) {
  lua_pushlightuserdata(lua, const_cast<KataType*>(&type));
  pushText(lua, label);
  lua_pushvalue(lua, -3);
  lua_pushcclosure(lua, lookUp, 3);
  lua_setfield(lua, -2, "__index");
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &type);
}

std::string keyOfClass(std::string_view name) {
  return fmt::format("class {}", name);
}

class Pusher {
public:
  Pusher(Vm& vm, bool placed) : vm_(vm), lua_(vm.state()), placed_(placed) {}

  void push(const KataType& type, const void* value, std::string_view label) {
    vm_.budget.charge(Budget::value);
    switch (type.kind) {
      case KATA_BOOL: return lua_pushboolean(lua_, as<std::uint8_t>(value));
      case KATA_BYTE: return lua_pushinteger(lua_, as<std::uint8_t>(value));
      case KATA_INT32: return lua_pushinteger(lua_, as<std::int32_t>(value));
      case KATA_INT64: return lua_pushinteger(lua_, as<std::int64_t>(value));
      case KATA_FLOAT: return pushFloat(lua_, as<float>(value));
      case KATA_DOUBLE: return lua_pushnumber(lua_, as<double>(value));
      case KATA_COLOR: {
        const auto& [r, g, b, a] = as<Color>(value);
        return pushText(lua_, fmt::format("#{:02x}{:02x}{:02x}{:02x}", r, g, b, a));
      }
      case KATA_ENUMERATION: return pushText(lua_, enumeratorName(type, as<std::int32_t>(value)));
      case KATA_ENTITY:
        return as<Entity>(value)
                   ? lua_pushinteger(lua_, static_cast<lua_Integer>(as<Entity>(value).id))
                   : lua_pushnil(lua_);
      case KATA_NAME: return pushText(lua_, as<Name>(value).text());
      case KATA_TEXT: return pushText(lua_, as<Text>(value).view());
      case STRING: return pushText(lua_, as<std::string>(value));
      case KATA_DATA: return pushData(vm_, as<Data>(value));
      case NODE: return pushDocument(vm_, as<Node>(value), placed_);
      case KATA_LIST: return list(*type.element, as<KataList>(value), label);
      case KATA_RECORD: return record(type, value, label);
      default: return container(type, value, label);
    }
  }

private:
  void record(const KataType& type, const void* value, std::string_view label) {
    luaL_checkstack(lua_, 8, nullptr);
    lua_createtable(lua_, 0, static_cast<int>(type.count));
    for (const KataField& field : fieldsOf(type)) {
      push(*field.type, fieldIn(value, field), field.name);
      lua_setfield(lua_, -2, field.name);
    }
    makeStrict(vm_, isPoint(type) ? typeOf<Vec2>() : type, label);
    if (placed_ && type.local && as<Record>(type.local).sourceOffset)
      notePlace(vm_,
                as<Node>(static_cast<const char*>(value) + *as<Record>(type.local).sourceOffset));
  }

  /// A list has no holes, so no entity in it is 0.
  void item(const KataType& type, const void* value, std::string_view label, lua_Integer index) {
    push(type, value, label);
    if (lua_isnil(lua_, -1)) {
      lua_pop(lua_, 1);
      type.kind == KATA_ENTITY ? lua_pushinteger(lua_, 0) : lua_newtable(lua_);
    }
    lua_rawseti(lua_, -2, index);
  }

  void list(const KataType& element, KataList items, std::string_view label) {
    luaL_checkstack(lua_, 8, nullptr);
    lua_createtable(lua_, static_cast<int>(items.count), 0);
    for (std::size_t i = 0; i < items.count; ++i)
      item(element, static_cast<const char*>(items.data) + i * element.size, label,
           static_cast<lua_Integer>(i) + 1);
  }

  void container(const KataType& type, const void* value, std::string_view label) {
    luaL_checkstack(lua_, 8, nullptr);
    type.kind == OPTIONAL ? lua_pushnil(lua_) : lua_newtable(lua_);
    lua_Integer count = 0;
    auto add = [&](const void* key, const void* each) {
      if (type.kind == VECTOR) return item(*type.element, each, label, ++count);
      type.kind == MAP ? push(*as<Container>(type.local).key, key, label) : lua_pop(lua_, 1);
      push(*type.element, each, label);
      if (type.kind == MAP) lua_rawset(lua_, -3);
    };
    as<Container>(type.local)
        .each(
            value,
            [](void* it, const void* key, const void* each) { as<decltype(add)>(it)(key, each); },
            &add);
  }

  Vm& vm_;
  lua_State* lua_;
  bool placed_;
};

} // namespace

bool isPoint(const KataType& type) {
  const auto is = [&](int place, char letter) {
    const KataField& field = type.fields[place];
    return field.name[0] == letter && field.name[1] == '\0' && field.type->kind == KATA_FLOAT;
  };
  return type.kind == KATA_RECORD && type.count == 2 && is(0, 'x') && is(1, 'y');
}

void pushValue(Vm& vm, const KataType& type, const void* value, std::string_view label,
               bool placed) {
  luaL_checkstack(vm.state(), 4, nullptr);
  Pusher(vm, placed).push(type, value, label);
}

void makeStrict(Vm& vm, const KataType& record, std::string_view label) {
  lua_State* lua = vm.state();
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &record) == LUA_TNIL) {
    lua_pop(lua, 1);
    lua_newtable(lua);
    makeMetatable(lua, record, label);
  }
  lua_setmetatable(lua, -2);
}

void defineClass(Vm& vm, const KataType& type, const char* name) {
  lua_State* lua = vm.state();
  makeMetatable(lua, type, name);
  lua_pushstring(lua, name);
  lua_setfield(lua, -2, "__name");
  lua_setfield(lua, LUA_REGISTRYINDEX, keyOfClass(name).c_str());
}

std::string_view classAt(lua_State* lua, int index) {
  const int top = lua_gettop(lua);
  std::string_view name;
  if (lua_getmetatable(lua, index) != 0 && pushField(lua, -1, "__name") == LUA_TSTRING) {
    lua_getfield(lua, LUA_REGISTRYINDEX, keyOfClass(textAt(lua, -1)).c_str());
    if (lua_rawequal(lua, -1, -3) != 0) name = textAt(lua, -2);
  }
  lua_settop(lua, top);
  return name;
}

void setClass(lua_State* lua, std::string_view name) {
  lua_getfield(lua, LUA_REGISTRYINDEX, keyOfClass(name).c_str());
  lua_setmetatable(lua, -2);
}

} // namespace kata::lua
