#pragma once
// What the author of a script is told when it fails.

#include "vm/vm.hpp"

namespace kata::lua {

struct Call {
  Place place;
  std::string function; ///< empty if it has no name
};

/// Null for a function that is in none of the script's files.
const KataScriptFile* fileOf(const Vm& vm, const lua_Debug& function);

/// The innermost calls that are in the script's files.
std::vector<Call> stackOf(const Vm& vm, std::size_t most);

/// Of the error that is on top of the stack, as it is being raised.
std::pair<Place, std::string> failureOf(Vm& vm);

} // namespace kata::lua
