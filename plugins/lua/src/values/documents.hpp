#pragma once
// Values with no description: content, settings and an event's data, as plain tables.

#include "values/marshal.hpp"

namespace kata::lua {

/// Tables within tables, in anything that leaves Lua.
inline constexpr int deepest = 32;

/// A scalar in quotes is text; any other is a number or true or false, if it looks like one. Give
/// `placed` only for a document that lasts as long as the plugin.
void pushDocument(Vm& vm, Node document, bool placed);
void pushData(Vm& vm, Data data);

/// As JSON; nothing for nil or an empty table.
std::string dataOf(Vm& vm, int index, const Path& path);
/// What `kata.at` has named, or else the value as a document that is said to be written `at` that
/// place, or at the line that is running. It lasts as long as the script.
Node documentOf(Vm& vm, int index, const Path& path, Node at = {});
/// An empty one of those.
Node nodeAt(Vm& vm, Place place);

/// Notes where the table on top of the stack was written.
void notePlace(Vm& vm, Node written);
/// Pushes what `kata.at` returns.
void pushPlace(Vm& vm, Node written);
/// Where that table was written, or else the line that is running.
Node placeOf(Vm& vm, int index);

/// The copy's tables are its own, and have the same metatables.
void pushCopy(Vm& vm, int index, int depth = 0);

} // namespace kata::lua
