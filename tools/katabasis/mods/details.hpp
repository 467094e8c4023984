#pragma once
// What the Plugins screen tells of each plugin, and of each zip that waits to be installed.

#include "session/session.hpp"

namespace kata::tool {

/// A zip in the player's folder of plugins.
struct PackedPlugin {
  std::filesystem::path zip;
  kernel::Manifest manifest;
  std::vector<std::string> content; ///< its content paths
  std::string trouble;              ///< why it cannot be installed, as far as can be told unopened
};

/// By file name. One of a version that is installed is left out.
std::map<std::string, PackedPlugin> offersIn(const std::filesystem::path& folder,
                                             const kernel::Plan& plan,
                                             kernel::Documents& documents);

/// Retains a `pluginDetails` for each. No code of theirs runs.
void retainDetails(Session& session, const Assembly& game,
                   const std::map<std::string, PackedPlugin>& offers);

} // namespace kata::tool
