#pragma once
// Described values to and from Lua. docs/modding/lua.md has the table of what becomes what.

#include "vm/vm.hpp"

namespace kata::lua {

/// Where a value stands within another, for messages.
struct Path {
  std::string_view name;
  const Path* within = nullptr;
  lua_Integer index = 0; ///< in place of a name; -2 for a function's second argument

  /// "'push.x' of dealDamage"
  std::string shown() const;
};

/// A struct becomes a table that refuses to be asked for a field which it lacks, and calls itself
/// `label` then. With `placed`, one that was read from content remembers where it was written.
void pushValue(Vm& vm, const KataType& type, const void* value, std::string_view label,
               bool placed = false);

template <class T>
void push(Vm& vm, const T& value, std::string_view label = "this") {
  pushValue(vm, typeOf<T>(), &value, label);
}

/// Fields that the table lacks stay as they are. Text is borrowed from Lua and lists from the
/// interpreter's `scratch`, so use the value before the script runs again.
void readValue(Vm& vm, int index, const KataType& type, void* value, const Path& path);

/// Has the table on top of the stack refuse to be asked for any key but these.
void makeStrict(Vm& vm, const KataType& record, std::string_view label);

/// Makes the tables of that type objects, with the functions of the table on top of the stack: as
/// methods, or as metamethods if they begin with __. It pops that table.
void defineClass(Vm& vm, const KataType& type, const char* name);
/// The name of the class of the table, or nothing.
std::string_view classAt(lua_State* lua, int index);
/// Gives the table on top of the stack that class, if there is one.
void setClass(lua_State* lua, std::string_view name);

/// Whether it is laid out as a `Vec2`.
bool isPoint(const KataType& type);
/// "the text 'abc'", "a table"
std::string describeValue(lua_State* lua, int index);
/// Of a table whose keys are 1 to that; otherwise nothing.
std::optional<lua_Integer> lengthOfList(Vm& vm, int index);

} // namespace kata::lua
