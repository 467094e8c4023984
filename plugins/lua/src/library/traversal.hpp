#pragma once

#include "vm/vm.hpp"

namespace kata::lua {

/// Pushes a list of the table's keys: numbers upward, then text by its bytes, then false and true.
/// Returns how many. A key that is a table or a function has no order, and is a mistake.
lua_Integer pushOrderedKeys(Vm& vm, int table);

} // namespace kata::lua
