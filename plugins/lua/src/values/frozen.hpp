#pragma once
// Tables that a script can read and cannot change. Each is an empty stand-in for the real one.

#include "vm/vm.hpp"

namespace kata::lua {

/// Replaces the table on top of the stack, and those in it. `refusal` is what a change is met with.
void freeze(Vm& vm, const Mistake& refusal);
/// If the value at `index` is such a stand-in, puts the real table in its place.
void thaw(lua_State* lua, int index);

} // namespace kata::lua
