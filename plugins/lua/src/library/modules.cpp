// Only text is ever compiled: a binary chunk can crash the interpreter.

#include "library/library.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::lua {
namespace {

constexpr std::string_view ending = ".lua";

std::string moduleOf(const KataScriptFile& file) {
  std::string name = Text(file.path).str();
  name.erase(name.size() - ending.size());
  std::ranges::replace(name, '/', '.');
  return name;
}

class Require {
public:
  explicit Require(Vm& vm) : vm_(vm), loading_{&filesOf(vm.game).front()} {}

  int operator()() {
    lua_State* lua = vm_.state();
    luaL_checktype(lua, 1, LUA_TSTRING);
    const KataScriptFile* file = find(std::string(textAt(lua, 1).substr(0, 1000)));
    if (const auto known = loaded_.find(file); known != loaded_.end()) {
      known->second->push();
      return 1;
    }
    if (!loading_.insert(file).second)
      throw Mistake(
          fmt::format("{} is required while it is still being loaded", Text(file->path).view()),
          "move what both files need into a third");
    const std::shared_ptr<void> leave(nullptr, [&](void*) { loading_.erase(file); });
    pushChunk(vm_, *file);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
    loaded_[file] = std::make_shared<Ref>(vm_, -1);
    return 1;
  }

private:
  const KataScriptFile* find(std::string name) const {
    std::ranges::replace(name, '/', '.');
    const auto files = filesOf(vm_.game);
    vm_.budget.charge(Budget::call * std::ssize(files));
    std::vector<std::string> known;
    for (const KataScriptFile& file : files) known.push_back(moduleOf(file));
    for (const std::string& each : {name, name + ".init"})
      if (const auto found = std::ranges::find(known, each); found != known.end())
        return &files[found - known.begin()];
    throw Mistake(fmt::format("this plugin has no module '{}'", name), suggest(name, known));
  }

  Vm& vm_;
  std::set<const KataScriptFile*> loading_;
  std::map<const KataScriptFile*, std::shared_ptr<Ref>> loaded_;
};

int load(Vm& vm) {
  lua_State* lua = vm.state();
  luaL_checktype(lua, 1, LUA_TSTRING);
  const std::string_view text = textAt(lua, 1);
  const bool hasGlobals = !lua_isnone(lua, 4);
  vm.budget.charge(Budget::search + Budget::call * std::ssize(text));
  if (luaL_loadbufferx(lua, text.data(), text.size(), "=(load)", "t") != LUA_OK) {
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
  }
  if (hasGlobals) {
    lua_pushvalue(lua, 4);
    lua_setupvalue(lua, -2, 1);
  }
  return 1;
}

} // namespace

void pushChunk(Vm& vm, const KataScriptFile& file) {
  std::string_view text = Text(file.bytes).view();
  vm.budget.charge(std::ssize(text));
  text = withoutByteOrderMark(text);
  if (text.starts_with("#!")) text.remove_prefix(std::min(text.find('\n'), text.size()));
  if (text.starts_with('\x1b'))
    throw Mistake(Place{&file, 1}.prefix() + "this is a binary chunk, and only text is run",
                  "put its source here");
  Place place{&file, 1};
  for (std::string_view rest = text; !rest.empty(); ++place.line) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (!isUtf8(line) || line.find('\0') != std::string_view::npos)
      throw Mistake(place.prefix() + "this line is not in UTF-8", "save the file again as UTF-8");
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  const std::string name = '=' + Text(file.path).str();
  if (luaL_loadbufferx(vm.state(), text.data(), text.size(), name.c_str(), "t") != LUA_OK)
    lua_error(vm.state());
}

void openModules(Vm& vm) {
  vm.pushFunction(Require(vm));
  lua_setglobal(vm.state(), "require");
  vm.pushFunction([&vm] { return load(vm); });
  lua_setglobal(vm.state(), "load");
}

} // namespace kata::lua
