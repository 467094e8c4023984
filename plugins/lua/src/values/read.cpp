#include "values/documents.hpp"
#include "values/frozen.hpp"
#include "values/marshal.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/format.hpp>
#include <kata/text.hpp>

#include <fmt/ranges.h>

#include <cmath>
#include <limits>

namespace kata::lua {
namespace {

using namespace detail;

std::string remedyFor(const KataType& type, lua_State* lua, int index) {
  const bool isText = lua_type(lua, index) == LUA_TSTRING;
  switch (type.kind) {
    case KATA_BOOL: return "give true or false";
    case KATA_BYTE:
    case KATA_INT32:
    case KATA_INT64:
      return lua_type(lua, index) == LUA_TNUMBER ? "use math.floor, and keep it in range"
                                                 : "give a number, with no quotes";
    case KATA_FLOAT:
    case KATA_DOUBLE:
      return lua_type(lua, index) == LUA_TNUMBER ? "look for a division by zero"
                                                 : "give a number, with no quotes";
    case KATA_COLOR: return R"(write "#rrggbb" or "#rrggbbaa")";
    case KATA_ENTITY: return "take one from an event, or from kata.mint";
    case KATA_ENUMERATION: {
      std::vector<std::string> names;
      for (const KataEnumerator& each : enumeratorsOf(type)) names.emplace_back(each.name);
      return suggest(isText ? textAt(lua, index).substr(0, 100) : "", names);
    }
    case KATA_RECORD: {
      std::vector<std::string_view> names;
      for (const KataField& field : fieldsOf(type)) names.emplace_back(field.name);
      return fmt::format("give a table, whose keys are among: {}", fmt::join(names, ", "));
    }
    default:
      return isText ? "cut text with utf8.offset, and not in the middle of a character"
                    : "give a string, as tostring makes one";
  }
}

class ValueReader {
public:
  explicit ValueReader(Vm& vm) : vm_(vm), lua_(vm.state()) {}

  void read(int index, const KataType& type, void* value, const Path& path) {
    vm_.budget.charge(Budget::value);
    if (type.kind > KATA_TEXT) thaw(lua_, index);
    if (tryReading(index, type, value, path)) return;
    throw Mistake(fmt::format("{} must be {}, but is {}", path.shown(), expectation(type),
                              describeValue(lua_, index)),
                  remedyFor(type, lua_, index));
  }

private:
  bool tryReading(int index, const KataType& type, void* value, const Path& path) {
    switch (type.kind) {
      case KATA_BOOL:
        as<bool>(value) = lua_toboolean(lua_, index) != 0;
        return lua_isboolean(lua_, index);
      case KATA_BYTE: return whole(index, as<std::uint8_t>(value));
      case KATA_INT32: return whole(index, as<std::int32_t>(value));
      case KATA_INT64: return whole(index, as<std::int64_t>(value));
      case KATA_ENTITY: return lua_isnoneornil(lua_, index) || whole(index, as<KataEntity>(value));
      case KATA_FLOAT: return finite(index, as<float>(value));
      case KATA_DOUBLE: return finite(index, as<double>(value));
      case KATA_DATA: {
        const std::string json = dataOf(vm_, index, path);
        const Text borrowed(json);
        as<Text>(value) = as<Text>(copyValues(typeOf<Text>(), &borrowed, 1, vm_.scratch));
        return true;
      }
      case OPTIONAL:
        if (!lua_isnoneornil(lua_, index))
          read(index, *type.element, as<Container>(type.local).add(value, nullptr), path);
        return true;
      case KATA_LIST:
      case VECTOR: list(index, type, value, path); return true;
      case KATA_RECORD:
        if (lua_istable(lua_, index)) record(index, type, value, path);
        return lua_istable(lua_, index);
      default: return text(index, type, value);
    }
  }

  template <class T>
  bool whole(int index, T& value) const {
    int isWhole = 0;
    const lua_Integer number = lua_tointegerx(lua_, index, &isWhole);
    value = static_cast<T>(number);
    return lua_type(lua_, index) == LUA_TNUMBER && isWhole != 0 && std::in_range<T>(number);
  }

  template <class T>
  bool finite(int index, T& value) const {
    const double number = lua_tonumber(lua_, index);
    const bool fits =
        lua_type(lua_, index) == LUA_TNUMBER && std::abs(number) <= std::numeric_limits<T>::max();
    if (fits) value = static_cast<T>(number);
    return fits;
  }

  bool text(int index, const KataType& type, void* value) {
    if (lua_type(lua_, index) != LUA_TSTRING) return false;
    const std::string_view written = textAt(lua_, index);
    vm_.budget.charge(std::ssize(written) / 4);
    if (!isUtf8(written)) return false;
    if (type.kind == KATA_NAME) vm_.budget.keep(nameId(written), written.size());
    return parseScalar(written, type, value);
  }

  // As in content, one value may stand for a list of one.
  void list(int index, const KataType& type, void* value, const Path& path) {
    luaL_checkstack(lua_, 8, nullptr);
    const std::optional<lua_Integer> length = lengthOfList(vm_, index);
    if (!length && lua_istable(lua_, index) && type.element->kind != KATA_RECORD &&
        type.element->kind != KATA_DATA)
      throw Mistake(path.shown() + " must be a list, but has holes or named keys",
                    "write it as in {a, b}");
    const auto count = static_cast<std::size_t>(length.value_or(1));
    const KataType& element = *type.element;
    vm_.budget.chargeBytes(count * element.size);
    char* items = type.kind == VECTOR
                      ? nullptr
                      : static_cast<char*>(vm_.scratch.allocate(count * element.size));
    type.kind == VECTOR ? as<Container>(type.local).clear(value)
                        : void(as<KataList>(value) = {items, count});
    for (std::size_t i = 0; i < count; ++i) {
      const auto place = static_cast<lua_Integer>(i) + 1;
      void* item = type.kind == VECTOR ? as<Container>(type.local).add(value, nullptr)
                                       : items + i * element.size;
      if (type.kind != VECTOR) setDefaults(element, item);
      length ? void(lua_rawgeti(lua_, index, place)) : lua_pushvalue(lua_, index);
      read(lua_gettop(lua_), element, item, length ? Path{"", &path, place} : path);
      lua_pop(lua_, 1);
    }
  }

  /// The table that is its `__index`. A function there is not called.
  bool pushParent(int table) const {
    return lua_getmetatable(lua_, table) != 0 && pushField(lua_, -1, "__index") == LUA_TTABLE;
  }

  bool pushInherited(int table, const char* key) const {
    luaL_checkstack(lua_, 4 * deepest, nullptr);
    for (int depth = 0; depth < deepest && pushParent(table); ++depth) {
      vm_.budget.charge(Budget::value);
      table = lua_gettop(lua_);
      if (pushField(lua_, table, key) != LUA_TNIL) return true;
    }
    return false;
  }

  // By the order of the fields, since that of the table's keys differs between processes.
  void record(int index, const KataType& type, void* value, const Path& path) {
    luaL_checkstack(lua_, 8, nullptr);
    vm_.budget.charge(type.count);
    const int top = lua_gettop(lua_);
    std::optional<bool> inherits;
    std::uint32_t given = 0;
    for (const KataField& field : fieldsOf(type)) {
      const bool own = pushField(lua_, index, field.name) != LUA_TNIL;
      if (!own && !inherits) inherits = pushParent(index);
      if (own || (*inherits && pushInherited(index, field.name)))
        read(lua_gettop(lua_), *field.type, fieldIn(value, field), {field.name, &path});
      given += own ? 1 : 0;
      lua_settop(lua_, top);
    }
    if (given == 2 && path.within && isPoint(type)) return; // anything with an x and a y is a point
    std::uint32_t keys = 0;
    for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_pop(lua_, 1)) ++keys;
    if (keys != given) refuseOtherKey(index, type, path);
  }

  [[noreturn]] void refuseOtherKey(int index, const KataType& type, const Path& path) const {
    std::vector<std::string> known;
    for (const KataField& field : fieldsOf(type)) known.emplace_back(field.name);
    std::set<std::string_view> others;
    for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_pop(lua_, 1))
      if (lua_type(lua_, -2) == LUA_TSTRING && !findField(type, textAt(lua_, -2)))
        others.insert(textAt(lua_, -2));
    if (others.empty())
      throw Mistake(path.shown() + " has values with no names",
                    known.empty() ? "give it none"
                                  : fmt::format("name each, as in {{{} = ...}}", known[0]));
    const std::string_view key = firstCells(*others.begin(), 60);
    throw Mistake(fmt::format("{} has no field '{}'", path.shown(), key), suggest(key, known));
  }

  Vm& vm_;
  lua_State* lua_;
};

} // namespace

std::string Path::shown() const {
  if (!within) return std::string(name);
  if (index < 0) return fmt::format("argument {} of {}", -index, within->name);
  std::string inner;
  const Path* step = this;
  for (; step->within && step->index >= 0; step = step->within)
    inner.insert(0, step->index != 0 ? fmt::format("[{}]", step->index)
                                     : fmt::format(".{}", firstCells(step->name, 60)));
  return fmt::format("'{}' of {}", inner.substr(inner[0] == '.' ? 1 : 0), step->shown());
}

void readValue(Vm& vm, int index, const KataType& type, void* value, const Path& path) {
  ValueReader(vm).read(lua_absindex(vm.state(), index), type, value, path);
}

std::string describeValue(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return "nil";
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0 ? "true" : "false";
    case LUA_TNUMBER:
      if (std::isnan(lua_tonumber(lua, index))) return "not a number";
      return lua_isinteger(lua, index) != 0 ? fmt::to_string(lua_tointeger(lua, index))
                                            : fmt::to_string(lua_tonumber(lua, index));
    case LUA_TSTRING:
      return isUtf8(textAt(lua, index))
                 ? fmt::format("the text '{}'", firstCells(textAt(lua, index), 60))
                 : "not in UTF-8";
    default: return fmt::format("a {}", luaL_typename(lua, index));
  }
}

std::optional<lua_Integer> lengthOfList(Vm& vm, int index) {
  lua_State* lua = vm.state();
  if (!lua_istable(lua, index)) return std::nullopt;
  index = lua_absindex(lua, index);
  lua_Integer count = 0;
  lua_Integer highest = 0;
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1), ++count) {
    const lua_Integer key = lua_isinteger(lua, -2) != 0 ? lua_tointeger(lua, -2) : 0;
    highest = std::max(highest, key > 0 ? key : LUA_MAXINTEGER);
  }
  vm.budget.charge(count);
  vm.budget.watchClock();
  return highest == count ? std::optional(count) : std::nullopt;
}

} // namespace kata::lua
