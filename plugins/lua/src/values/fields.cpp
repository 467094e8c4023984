#include "values/fields.hpp"

#include <kata/math.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::lua {
namespace {

using namespace detail;

constexpr int deepestStruct = 8;
constexpr std::uint32_t largestStruct = 4096;
constexpr std::size_t longestName = 64;

const std::map<std::string, const KataType*>& plainTypes() {
  static const std::map<std::string, const KataType*> types{
      {"bool", &typeOf<bool>()},   {"byte", &typeOf<std::uint8_t>()},
      {"int", &typeOf<int>()},     {"int64", &typeOf<std::int64_t>()},
      {"float", &typeOf<float>()}, {"double", &typeOf<double>()},
      {"color", &typeOf<Color>()}, {"entity", &typeOf<Entity>()},
      {"name", &typeOf<Name>()},   {"text", &typeOf<Text>()},
      {"data", &typeOf<Data>()},   {"vec2", &typeOf<Vec2>()}};
  return types;
}

std::uint32_t alignmentOf(const KataType& type) {
  if (type.kind != KATA_RECORD) return type.kind == KATA_COLOR ? 1 : std::min(type.size, 8U);
  std::uint32_t widest = 1;
  for (const KataField& field : fieldsOf(type)) widest = std::max(widest, alignmentOf(*field.type));
  return widest;
}

std::uint32_t roundedUp(std::uint32_t size, std::uint32_t to) {
  return (size + to - 1) / to * to;
}

struct WrittenRules {
  bool required = false;
  bool positive = false;
  std::optional<double> atLeast;
  std::optional<double> atMost;
  Name mentions;
  bool forPlayers = false;
  int fits = 0;
};
KATA_STRUCT(WrittenRules, (required, positive, atLeast, atMost, mentions, forPlayers, fits));

} // namespace

void requireIdentifier(std::string_view name, const Path& path) {
  const auto isLetter = [](char it) {
    return (it >= 'a' && it <= 'z') || (it >= 'A' && it <= 'Z');
  };
  const auto fits = [&](char it) { return isLetter(it) || (it >= '0' && it <= '9') || it == '_'; };
  if (name.empty() || name.size() > longestName || !isLetter(name[0]) || name.ends_with('_') ||
      !std::ranges::all_of(name, fits))
    throw Mistake(
        fmt::format("'{}' cannot be a name in {}", firstCells(name, longestName), path.shown()),
        "use up to 64 letters and digits, a letter first, as in lifeStolen");
}

DeclaredStruct::DeclaredStruct(Vm& vm, int fields, std::string_view label, bool forContent)
    : vm_(vm), forContent_(forContent),
      type_(&structAt(lua_absindex(vm.state(), fields), {label}, 0)) {}

const char* DeclaredStruct::identifierAt(int index, const Path& path) {
  Name name;
  readValue(vm_, index, typeOf<Name>(), &name, path);
  requireIdentifier(name.text(), path);
  return name.text().data();
}

const KataType& DeclaredStruct::structAt(int index, const Path& path, int depth) {
  lua_State* lua = vm_.state();
  luaL_checkstack(lua, 16, nullptr);
  const int top = lua_gettop(lua);
  const auto malformed = [&] {
    return Mistake(
        fmt::format("the fields of {} must be a list, each with a name and a type", path.shown()),
        R"(write them as in {{"entity", "entity"}, {"amount", "float", 1}})");
  };
  const auto count = lengthOfList(vm_, index);
  if (!count) throw malformed();
  Record& record = records_.emplace_back();
  std::vector<std::uint64_t> defaults(largestStruct / sizeof(std::uint64_t) + 2);
  std::uint32_t size = 0;
  for (lua_Integer i = 1; i <= *count; ++i, lua_settop(lua, top)) {
    vm_.budget.charge(Budget::declaration);
    if (lua_rawgeti(lua, index, i) != LUA_TTABLE || lua_rawgeti(lua, top + 1, 1) != LUA_TSTRING)
      throw malformed();
    const Path field{identifierAt(-1, path), &path};
    if (findField(record.type(0, nullptr), field.name))
      throw Mistake(field.shown() + " is there twice", "remove one of the two");
    lua_rawgeti(lua, top + 1, 2);
    const KataType& type = typeAt(top + 3, field, depth + 1);
    record.addField(field.name, type, roundedUp(size, alignmentOf(type)));
    size = record.fields.back().offset + type.size;
    if (size > largestStruct)
      throw Mistake(fmt::format("{} is larger than {} bytes", path.shown(), largestStruct),
                    "use a list");
    void* value = fieldIn(defaults.data(), record.fields.back());
    setDefaults(type, value);
    if (type.kind == KATA_COLOR) as<Color>(value) = {};
    if (lua_rawgeti(lua, top + 1, 3) != LUA_TNIL) readValue(vm_, -1, type, value, field);
    addRules(top + 1, record, field);
  }
  if (forContent_)
    size = *(record.sourceOffset = roundedUp(size, alignof(Node))) +
           static_cast<std::uint32_t>(sizeof(Node));
  KataType& type = types_.emplace_back(record.type(0, nullptr));
  type.size = roundedUp(std::max(size, 1U), alignmentOf(type));
  type.defaults = copyValues(type, defaults.data(), 1, defaults_);
  return type;
}

void DeclaredStruct::addRules(int entry, Record& record, const Path& path) {
  lua_State* lua = vm_.state();
  lua_newtable(lua);
  bool any = false;
  for (lua_pushnil(lua); lua_next(lua, entry) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING) continue;
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, -5);
    any = true;
  }
  if (!any) return;
  if (!forContent_)
    throw Mistake(path.shown() + " has a named key, but an event's field has no rules",
                  R"(write {"name", "type", default})");
  WrittenRules it;
  readValue(vm_, -1, typeOf<WrittenRules>(), &it, path);
  record.rules.push_back({.field = path.name,
                          .required = it.required,
                          .least = it.positive ? 0 : it.atLeast.value_or(Rule{}.least),
                          .most = it.atMost.value_or(Rule{}.most),
                          .excludesLeast = it.positive,
                          .category = it.mentions.text(),
                          .cells = it.forPlayers ? std::optional(it.fits) : std::nullopt});
}

const KataType& DeclaredStruct::typeAt(int index, const Path& path, int depth) {
  lua_State* lua = vm_.state();
  luaL_checkstack(lua, 8, nullptr);
  if (depth > deepestStruct)
    throw Mistake(fmt::format("{} is nested more than {} deep", path.shown(), deepestStruct),
                  "make it flatter");
  const std::string name = lua_type(lua, index) == LUA_TSTRING
                               ? lowerCase(textAt(lua, index).substr(0, longestName))
                               : "";
  if (const auto found = plainTypes().find(name); found != plainTypes().end())
    return *found->second;
  if (lua_istable(lua, index)) {
    if (pushField(lua, index, "struct") != LUA_TNIL) return structAt(lua_gettop(lua), path, depth);
    if (pushField(lua, index, "enum") != LUA_TNIL) return enumAt(lua_gettop(lua), path);
    if (pushField(lua, index, "list") != LUA_TNIL)
      return types_.emplace_back(KataType{.kind = KATA_LIST,
                                          .size = sizeof(KataList),
                                          .element = &typeAt(lua_gettop(lua), path, depth + 1)});
    if (pushField(lua, index, "openEnum") != LUA_TNIL) {
      const auto& category = enumerators_.emplace_back(1, KataEnumerator{identifierAt(-1, path)});
      return types_.emplace_back(KataType{
          .kind = KATA_NAME, .size = sizeof(Name), .count = 1, .enumerators = category.data()});
    }
  }
  std::vector<std::string> known;
  for (const auto& [each, type] : plainTypes()) known.push_back(each);
  throw Mistake(
      fmt::format("the type of {} is {}, which is none", path.shown(), describeValue(lua, index)),
      name.empty()
          ? "write a type's name, or {list = ...}, {struct = ...}, {enum = ...} or {openEnum = ...}"
          : suggest(name, known));
}

const KataType& DeclaredStruct::enumAt(int index, const Path& path) {
  std::vector<Name> names;
  readValue(vm_, index, typeOf<std::vector<Name>>(), &names, path);
  if (names.empty())
    throw Mistake(path.shown() + " is an enum with no values",
                  R"(write {enum = {"CALM", "CROSS"}})");
  vm_.budget.charge(Budget::search * std::ssize(names));
  std::vector<KataEnumerator>& values = enumerators_.emplace_back();
  for (const Name name : names) {
    requireIdentifier(name.text(), path);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a name's text ends in a NUL
    values.push_back({name.text().data(), static_cast<std::int32_t>(values.size())});
  }
  return types_.emplace_back(KataType{.kind = KATA_ENUMERATION,
                                      .size = sizeof(std::int32_t),
                                      .count = static_cast<std::uint32_t>(values.size()),
                                      .enumerators = values.data()});
}

} // namespace kata::lua
