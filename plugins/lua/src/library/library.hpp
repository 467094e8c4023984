#pragma once
// Lua's own libraries as a script has them: nothing in them reaches outside, shows an address or
// the collector, differs between two runs, or works without being charged.

#include "vm/vm.hpp"

namespace kata::lua {

void openBase(Vm& vm);
/// `pairs` and `next`.
void openOrderedTraversal(Vm& vm);
/// `string` and `utf8`.
void openStrings(Vm& vm);
void openTables(Vm& vm);
void openMath(Vm& vm);
/// `require` and `load`.
void openModules(Vm& vm);

/// Pushes a file of the script as a function.
void pushChunk(Vm& vm, const KataScriptFile& file);
/// As `luaL_tolstring`, with no address in it.
std::string_view pushShown(lua_State* lua, int index);

/// The table of one of Lua's libraries, on top of the stack for as long as this lives. It becomes a
/// global if it has a name.
class Library {
public:
  Library(Vm& vm, lua_CFunction open, const char* name);
  /// Takes out all but these.
  void keepOnly(std::initializer_list<std::string_view> names);
  void set(const char* name, std::function<int()> body);
  /// `body` is given Lua's own function of that name.
  void wrap(const char* name, const std::function<int(lua_CFunction original)>& body);
  ~Library() { lua_settop(vm_.state(), table_ - 1); }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

private:
  Vm& vm_;
  int table_;
};

} // namespace kata::lua
