#include "values/remembered.hpp"

#include "library/traversal.hpp"
#include "values/documents.hpp"
#include "values/frozen.hpp"

#include <kata/json.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace kata::lua {
namespace {

constexpr std::string_view classKey = "~class";

/// As Lua reads it back, with a point if it is a float.
std::string numberAt(lua_State* lua, int index) {
  if (lua_isinteger(lua, index) != 0) return fmt::to_string(lua_tointeger(lua, index));
  const double number = lua_tonumber(lua, index);
  const std::string digits = std::isnan(number) ? "nan" : fmt::to_string(number);
  return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
}

std::string textFor(lua_State* lua, int index) {
  if (lua_isboolean(lua, index)) return lua_toboolean(lua, index) != 0 ? "~true" : "~false";
  if (lua_type(lua, index) == LUA_TNUMBER) return '~' + numberAt(lua, index);
  const std::string_view text = textAt(lua, index);
  if (isUtf8(text) && text.find('\0') == std::string_view::npos)
    return (text.starts_with('~') ? "~" : "") + std::string(text);
  std::string hex = "~x";
  for (const unsigned char byte : text) hex += fmt::format("{:02x}", byte);
  return hex;
}

void pushFromText(lua_State* lua, std::string_view text) {
  if (!text.starts_with('~')) return pushText(lua, text);
  text.remove_prefix(1);
  const auto* begin = std::to_address(text.begin());
  const auto* end = std::to_address(text.end());
  if (text == "true" || text == "false") return lua_pushboolean(lua, text == "true" ? 1 : 0);
  if (lua_Integer whole = 0; !text.empty() && std::from_chars(begin, end, whole).ptr == end)
    return lua_pushinteger(lua, whole);
  if (double number = 0; !text.empty() && std::from_chars(begin, end, number).ptr == end)
    return lua_pushnumber(lua, number);
  if (!text.starts_with('x')) return pushText(lua, text);
  std::string bytes;
  for (std::size_t at = 1; at + 2 <= text.size(); at += 2) {
    unsigned char byte = 0;
    std::from_chars(&text[at], &text[at] + 2, byte, 16);
    bytes += static_cast<char>(byte);
  }
  pushText(lua, bytes);
}

class Writer {
public:
  Writer(Vm& vm, Remembered::Until until)
      : vm_(vm), lua_(vm.state()), until_(until), mostBytes_(Remembered::mostBytes(until)) {}

  /// The value is on top of the stack, and its default is under it.
  void write(const Path& path) {
    if (json.size() > mostBytes_) return;
    const int type = lua_type(lua_, -1);
    if (type == LUA_TTABLE) return table(path);
    if (type == LUA_TFUNCTION) return leaveOut(path, "is a function");
    if (type == LUA_TNIL)
      json += "null";
    else if (type == LUA_TBOOLEAN)
      json += lua_toboolean(lua_, -1) != 0 ? "true" : "false";
    else if (type == LUA_TNUMBER && std::isfinite(lua_tonumber(lua_, -1)))
      json += numberAt(lua_, -1);
    else
      json += toJson(textFor(lua_, -1));
  }

  std::string json;
  std::optional<Mistake> complaint;

private:
  void leaveOut(const Path& path, std::string_view why) {
    json += "null";
    complain(path, why, "memory holds only numbers, text, true, false and tables of those");
  }

  void complain(const Path& path, std::string_view why, std::string_view remedy) {
    if (!complaint)
      complaint.emplace(fmt::format("{} {}, which is not kept", path.shown(), why), remedy);
  }

  /// One that takes the place of a default has that one's metatable again.
  void checkMetatable(int it, const Path& path) {
    if (until_ == Remembered::Until::ERASED && classAt(lua_, it) == "Timer")
      complain(path, "is a timer on this run's clock",
               "save its secondsLeft, and start it again on gameReady");
    if (!path.within || lua_istable(lua_, it - 1) || lua_getmetatable(lua_, it) == 0) return;
    if (pushField(lua_, -1, "__index") == LUA_TTABLE)
      complain(path, "has a metatable", "keep plain data, and pass it to functions");
    lua_settop(lua_, it);
  }

  bool hasPlainKeys(int table) {
    if (refused_.contains(lua_topointer(lua_, table))) return false;
    bool plain = true;
    for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1))
      plain = plain && !lua_istable(lua_, -2) && !lua_isfunction(lua_, -2);
    if (!plain) refused_.insert(lua_topointer(lua_, table));
    return plain;
  }

  void table(const Path& path) {
    luaL_checkstack(lua_, 12, nullptr);
    const int it = lua_gettop(lua_);
    thaw(lua_, it);
    checkMetatable(it, path);
    if (std::ranges::count(within_, lua_topointer(lua_, it)) != 0)
      return leaveOut(path, "is a table that holds itself");
    if (std::ssize(within_) == deepest)
      return leaveOut(path, fmt::format("is nested more than {} deep", deepest));
    if (!hasPlainKeys(it)) return leaveOut(path, "has keys that are tables or functions");
    within_.push_back(lua_topointer(lua_, it));
    const auto length = lengthOfList(vm_, it);
    length > 0 ? list(it, *length, path) : object(it, path);
    within_.pop_back();
    lua_settop(lua_, it);
  }

  void list(int it, lua_Integer length, const Path& path) {
    for (lua_Integer i = 1; i <= length && json.size() <= mostBytes_; ++i, lua_settop(lua_, it)) {
      json += i == 1 ? '[' : ',';
      lua_pushnil(lua_);
      lua_rawgeti(lua_, it, i);
      write({"", &path, i});
    }
    json += ']';
  }

  void object(int it, const Path& path) {
    const std::string_view name = classAt(lua_, it);
    json += name.empty() ? "{" : fmt::format(R"({{"{}":"{}",)", classKey, name);
    const int defaults = it - 1;
    for (const int from : {it, defaults}) {
      const lua_Integer count = lua_istable(lua_, from) ? pushOrderedKeys(vm_, from) : 0;
      const int keys = lua_gettop(lua_);
      for (lua_Integer i = 1; i <= count && json.size() <= mostBytes_;
           ++i, lua_settop(lua_, keys)) {
        lua_rawgeti(lua_, keys, i);
        const std::string key = textFor(lua_, -1);
        lua_pushvalue(lua_, -1);
        lua_istable(lua_, defaults) ? void(lua_rawget(lua_, defaults))
                                    : lua_copy(lua_, defaults, -1);
        lua_pushvalue(lua_, -2);
        if (lua_rawget(lua_, it) != LUA_TNIL && from == defaults) continue;
        json += toJson(key) + ':';
        write({key, &path});
        json += ',';
      }
    }
    if (json.ends_with(',')) json.pop_back();
    json += '}';
  }

  Vm& vm_;
  lua_State* lua_;
  Remembered::Until until_;
  std::size_t mostBytes_;
  std::vector<const void*> within_;
  std::set<const void*> refused_;
};

/// Replaces the default on top of the stack with the value that was kept.
void layOver(Vm& vm, Node kept) {
  lua_State* lua = vm.state();
  luaL_checkstack(lua, 8, nullptr);
  if (!kept.isMap() || !lua_istable(lua, -1)) {
    lua_pop(lua, 1);
    if (kept.isScalar() && kept.raw()->quoted != 0) return pushFromText(lua, kept.text());
    if (!kept.isMap() && !kept.isList()) return pushDocument(vm, kept, false);
    lua_newtable(lua);
  }
  if (!classAt(lua, -1).empty()) setClass(lua, "");
  const KataNode& raw = *kept.raw();
  for (std::size_t i = 0; i < raw.count; ++i) {
    const std::string_view key = kept.isMap() ? Node(raw.keys[i]).text() : "";
    if (key == classKey) {
      setClass(lua, Node(raw.values[i]).text());
      continue;
    }
    kept.isMap() ? pushFromText(lua, key) : lua_pushinteger(lua, static_cast<lua_Integer>(i) + 1);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, -3);
    layOver(vm, Node(raw.values[i]));
    lua_rawset(lua, -3);
  }
}

void copyEntries(lua_State* lua, int from, int to) {
  for (lua_pushnil(lua); lua_next(lua, from) != 0;) {
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_rawset(lua, to);
  }
}

} // namespace

void moveInto(lua_State* lua, const Ref& table) {
  const int from = lua_gettop(lua);
  table.push();
  for (lua_pushnil(lua); lua_next(lua, from + 1) != 0; lua_pop(lua, 1)) {
    lua_pushvalue(lua, -2);
    lua_pushnil(lua);
    lua_rawset(lua, from + 1);
  }
  copyEntries(lua, from, from + 1);
  lua_pop(lua, 2);
}

Remembered::Remembered(Vm& vm, int index, std::string name, Until until)
    : vm_(vm), name_(std::move(name)), until_(until) {
  lua_State* lua = vm.state();
  if (!lua_istable(lua, index))
    throw Mistake(fmt::format("{} must be a table, but is {}", name_, describeValue(lua, index)),
                  "write what it holds at first, as in {count = 0}");
  pushCopy(vm, index);
  defaults_ = std::make_unique<Ref>(vm, -1);
  Writer writer(vm, until);
  lua_pushvalue(lua, -1);
  writer.write({name_});
  if (writer.complaint) throw Mistake(*writer.complaint);
  lua_pop(lua, 2);
}

void Remembered::pushFresh() const {
  defaults_->push();
  pushCopy(vm_, -1);
  lua_remove(vm_.state(), -2);
}

void Remembered::restore(const Ref& table, Node kept) const {
  const Budget::Free free(vm_.budget);
  pushFresh();
  if (kept.isMap() || kept.isList()) layOver(vm_, kept);
  moveInto(vm_.state(), table);
}

void Remembered::replace(const Ref& table, int index) const {
  lua_State* lua = vm_.state();
  index = lua_absindex(lua, index);
  pushFresh();
  copyEntries(lua, index, lua_gettop(lua));
  moveInto(lua, table);
}

void Remembered::pushKept(Node kept) const {
  const Budget::Free free(vm_.budget);
  lua_pushnil(vm_.state());
  layOver(vm_, kept);
}

void Remembered::requireSmall(std::size_t bytes) const {
  if (bytes > mostBytes(until_))
    throw Mistake(fmt::format("{} is larger than {} MiB", name_, mostBytes(until_) >> 20),
                  "look for a table that only ever grows");
}

std::string Remembered::write(const Ref& table) const {
  const Budget::Free free(vm_.budget);
  Writer writer(vm_, until_);
  defaults_->push();
  table.push();
  writer.write({name_});
  lua_pop(vm_.state(), 2);
  requireSmall(writer.json.size());
  if (writer.complaint && !std::exchange(complained_, true))
    vm_.game.log.error(writer.complaint->what());
  return std::move(writer.json);
}

} // namespace kata::lua
