#pragma once

#include "assembly/assembly.hpp"

namespace kata::tool {

/// Lays the player's choices over the assembly's game, and leaves out what cannot or may not run.
/// Returns the installed plugins that are mods, and so no part of the game itself.
std::set<std::string> applyPlayersChoices(const Setup& setup, Installed& installed,
                                          Assembly& assembly);

} // namespace kata::tool
