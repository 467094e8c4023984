#include "values/documents.hpp"

#include "library/traversal.hpp"
#include "values/frozen.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace kata::lua {
namespace {

using Json = nlohmann::json;

constexpr char placesKey = 0;

void requireShallow(int depth, const Path& path) {
  const Path* top = &path;
  while (top->within && top->within->within) top = top->within;
  if (depth > deepest)
    throw Mistake(fmt::format("{} is nested more than {} deep", top->shown(), deepest),
                  "look for a table that holds itself");
}

void pushScalar(lua_State* lua, Node scalar) {
  const std::string_view text = scalar.text();
  const std::string word = lowerCase(text.substr(0, 6));
  const bool plain = scalar.raw()->quoted == 0;
  if (std::int64_t whole = 0; plain && text.find('.') == std::string_view::npos &&
                              detail::parseScalar(text, typeOf<std::int64_t>(), &whole))
    lua_pushinteger(lua, whole);
  else if (double number = 0; plain && detail::parseScalar(text, typeOf<double>(), &number))
    lua_pushnumber(lua, number);
  else if (plain && (word == "true" || word == "false"))
    lua_pushboolean(lua, word == "true" ? 1 : 0);
  else
    pushText(lua, text);
}

void pushJson(Vm& vm, const Json& json, int depth) {
  lua_State* lua = vm.state();
  luaL_checkstack(lua, 4, nullptr);
  vm.budget.charge(Budget::value);
  if (json.is_null() || depth > 2 * deepest) return lua_pushnil(lua);
  if (json.is_boolean()) return lua_pushboolean(lua, json.get<bool>() ? 1 : 0);
  if (json.is_number_integer()) return lua_pushinteger(lua, json.get<lua_Integer>());
  if (json.is_number()) return lua_pushnumber(lua, json.get<double>());
  if (json.is_string()) return pushText(lua, json.get_ref<const std::string&>());
  lua_newtable(lua);
  lua_Integer count = 0;
  for (auto it = json.begin(); it != json.end(); ++it) {
    json.is_array() ? lua_pushinteger(lua, ++count) : pushText(lua, it.key());
    pushJson(vm, *it, depth + 1);
    lua_rawset(lua, -3);
  }
}

Json jsonOf(Vm& vm, int index, const Path& path, int depth);

Json jsonOfTable(Vm& vm, int table, const Path& path, int depth) {
  lua_State* lua = vm.state();
  requireShallow(depth, path);
  thaw(lua, table);
  const bool isList = lengthOfList(vm, table).has_value();
  Json json = isList ? Json::array() : Json::object();
  const lua_Integer count = pushOrderedKeys(vm, table);
  for (lua_Integer i = 1; i <= count; ++i, lua_pop(lua, 1)) {
    if (lua_rawgeti(lua, -1, i) != LUA_TSTRING && !isList)
      throw Mistake(path.shown() + " is neither a list nor keyed by text",
                    "close its holes, or use tostring on its keys");
    const std::string_view key = isList ? "" : textAt(lua, -1);
    vm.budget.charge(std::ssize(key));
    lua_rawget(lua, table);
    Json value = jsonOf(vm, lua_gettop(lua), {key, &path, isList ? i : 0}, depth + 1);
    isList ? json.push_back(std::move(value)) : void(json[std::string(key)] = std::move(value));
  }
  lua_pop(lua, 1);
  return json;
}

Json jsonOf(Vm& vm, int index, const Path& path, int depth) {
  lua_State* lua = vm.state();
  vm.budget.charge(Budget::call);
  switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return nullptr;
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
    case LUA_TTABLE: return jsonOfTable(vm, index, path, depth);
    case LUA_TSTRING:
      vm.budget.charge(std::ssize(textAt(lua, index)));
      if (isUtf8(textAt(lua, index))) return textAt(lua, index);
      break;
    case LUA_TNUMBER:
      if (lua_isinteger(lua, index) != 0) return lua_tointeger(lua, index);
      if (std::isfinite(lua_tonumber(lua, index))) return lua_tonumber(lua, index);
      break;
    default: break;
  }
  throw Mistake(fmt::format("{} is {}, which is no data", path.shown(), describeValue(lua, index)),
                "give only finite numbers, text, true, false and tables of those");
}

std::string written(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

class NodeMaker {
public:
  NodeMaker(detail::Arena& arena, const KataNode& place)
      : arena_(arena),
        like_{.line = place.line, .column = place.column, .file = copy(place.file).data} {}

  // An empty table is neither a list nor a map.
  const KataNode* make(const Json& json) {
    auto* node = new (arena_.allocate(sizeof(KataNode))) KataNode(like_);
    if (json.empty()) return node;
    if (json.is_primitive()) {
      node->kind = KATA_NODE_SCALAR;
      node->quoted = json.is_string() ? 2 : 0;
      node->text = copy(json.is_string() ? json.get<std::string>() : json.dump());
      return node;
    }
    auto** values = static_cast<const KataNode**>(arena_.allocate(2 * json.size() * sizeof(void*)));
    node->kind = json.is_array() ? KATA_NODE_LIST : KATA_NODE_MAP;
    node->values = values;
    node->keys = json.is_array() ? nullptr : values + json.size();
    for (auto it = json.begin(); it != json.end(); ++it, ++node->count) {
      values[node->count] = make(*it);
      if (json.is_object()) values[json.size() + node->count] = make(it.key());
    }
    return node;
  }

private:
  KataText copy(const std::string& text) {
    return {static_cast<char*>(
                std::memcpy(arena_.allocate(text.size() + 1), text.c_str(), text.size() + 1)),
            text.size()};
  }

  detail::Arena& arena_;
  KataNode like_;
};

Node kept(Vm& vm, const Json& json, const KataNode& place) {
  constexpr std::size_t nodeBytesAByte = 8;
  const auto [known, fresh] = vm.documents.try_emplace(Node(&place).place() + written(json));
  if (fresh) known->second = Node(NodeMaker(vm.nodes, place).make(json));
  vm.budget.keep(nameId(known->first), known->first.size() * nodeBytesAByte);
  return known->second;
}

KataNode nodeFor(const Vm& vm, Place place) {
  return {.line = static_cast<std::uint32_t>(std::max(place.line, 1)),
          .column = 1,
          .file = (place.file ? *place.file : filesOf(vm.game).front()).file};
}

const KataNode* notedPlace(lua_State* lua, int index) {
  if (!lua_istable(lua, index)) return nullptr;
  index = lua_absindex(lua, index);
  pushWeakTable(lua, &placesKey);
  lua_pushvalue(lua, index);
  lua_rawget(lua, -2);
  const auto* node = static_cast<const KataNode*>(lua_touserdata(lua, -1));
  lua_pop(lua, 2);
  return node;
}

} // namespace

void pushDocument(Vm& vm, Node document, bool placed) {
  lua_State* lua = vm.state();
  luaL_checkstack(lua, 8, nullptr);
  vm.budget.charge(Budget::value);
  if (!document) return lua_pushnil(lua);
  if (document.isScalar()) return pushScalar(lua, document);
  lua_newtable(lua);
  lua_Integer count = 0;
  const KataNode& raw = *document.raw();
  for (std::size_t i = 0; i < raw.count; ++i) {
    if (!Node(raw.values[i])) continue;
    document.isList() ? lua_pushinteger(lua, ++count) : pushText(lua, Node(raw.keys[i]).text());
    pushDocument(vm, Node(raw.values[i]), placed);
    lua_rawset(lua, -3);
  }
  if (placed) notePlace(vm, document);
}

void pushData(Vm& vm, Data data) {
  vm.budget.charge(std::ssize(data.json.view()) / 2);
  const Json json = data.json.empty() ? Json() : Json::parse(data.json.view(), nullptr, false);
  json.is_discarded() ? pushText(vm.state(), data.json.view()) : pushJson(vm, json, 0);
}

std::string dataOf(Vm& vm, int index, const Path& path) {
  const Json json = jsonOf(vm, lua_absindex(vm.state(), index), path, 0);
  return json.empty() ? "" : written(json);
}

Node documentOf(Vm& vm, int index, const Path& path, Node at) {
  lua_State* lua = vm.state();
  if (const KataNode* named = notedPlace(lua, index); named && lengthOfList(vm, index) == 0)
    return Node(named);
  return kept(vm, jsonOf(vm, lua_absindex(lua, index), path, 0),
              at.raw() ? *at.raw() : nodeFor(vm, vm.place()));
}

Node nodeAt(Vm& vm, Place place) {
  return kept(vm, nullptr, nodeFor(vm, place));
}

void notePlace(Vm& vm, Node written) {
  lua_State* lua = vm.state();
  pushWeakTable(lua, &placesKey);
  lua_pushvalue(lua, -2);
  lua_pushlightuserdata(lua, const_cast<KataNode*>(written.raw()));
  lua_rawset(lua, -3);
  lua_pop(lua, 1);
}

void pushPlace(Vm& vm, Node written) {
  lua_newtable(vm.state());
  notePlace(vm, written);
}

Node placeOf(Vm& vm, int index) {
  const KataNode* noted = notedPlace(vm.state(), index);
  return noted ? Node(noted) : nodeAt(vm, vm.place());
}

void pushCopy(Vm& vm, int index, int depth) {
  lua_State* lua = vm.state();
  index = lua_absindex(lua, index);
  if (!lua_istable(lua, index)) return lua_pushvalue(lua, index);
  requireShallow(depth, {"this table"});
  thaw(lua, index);
  const lua_Integer count = pushOrderedKeys(vm, index);
  vm.budget.charge(Budget::call + Budget::value * count);
  lua_newtable(lua);
  for (lua_Integer i = 1; i <= count; ++i) {
    lua_rawgeti(lua, -2, i);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, index);
    pushCopy(vm, -1, depth + 1);
    lua_remove(lua, -2);
    lua_rawset(lua, -3);
  }
  if (lua_getmetatable(lua, index) != 0) {
    // Setting it again would arm a finalizer that has been added since.
    const bool finalizes = pushField(lua, -1, "__gc") != LUA_TNIL;
    lua_pop(lua, finalizes ? 2 : 1);
    if (!finalizes) lua_setmetatable(lua, -2);
  }
  lua_remove(lua, -2);
}

} // namespace kata::lua
