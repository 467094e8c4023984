#pragma once

#include "mods/file_tree.hpp"
#include "session/session.hpp"

#include <kata/platform.hpp>

namespace kata::tool {

/// Every file of a game that has been loaded, laid out to run by itself. `build` is the home of the
/// Katabasis for that system. Throws a `Refusal` if a part cannot be had for it.
FileTree exportedGame(Session& session, const platform::System& system,
                      const std::filesystem::path& build);

} // namespace kata::tool
