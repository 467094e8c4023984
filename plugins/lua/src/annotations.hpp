#pragma once

#include <kata/context.hpp>

namespace kata::lua {

/// Has `katabasis schemas` write kata.lua, which tells the Lua language server of the API and of
/// every event that a script of this game can use.
void offerAnnotations(Context& game);

} // namespace kata::lua
