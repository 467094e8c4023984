#pragma once

#include "session/session.hpp"

namespace kata::tool {

/// Loads a setup into a new session, which lasts until the next call. A `trial` tells the terminal
/// nothing.
using Loader = std::function<const Session&(const Setup& setup, bool trial)>;

/// Loads the game, and while it has mistakes, again without the plugin that is to blame: a mod, or
/// one whose library cannot be used. Those are added to `setup.leftOut`. Returns whether the last
/// session is sound; it is not if the mistake is the game's own.
bool loadWithoutCulprits(Setup& setup, const Loader& load);

} // namespace kata::tool
