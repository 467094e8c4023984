#pragma once

#include "yarn/world.hpp"

namespace kata::narrative::yarn {

/// Yarn's built-in functions, and the game's own. `file` is the one that calls them.
Vocabulary functionsIn(Name file, const World& world);

} // namespace kata::narrative::yarn
