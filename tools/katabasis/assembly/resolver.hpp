#pragma once

#include "assembly/game_manifest.hpp"
#include "assembly/plugin_manifests.hpp"
#include "kernel/plugins/plan.hpp"

namespace kata::tool {

/// A plugin is on if the game enables it, or if one that is on requires it and the game does not
/// say otherwise. Whatever cannot be had is reported.
kernel::Plan makePlan(const Game& game, const Installed& installed, kernel::Documents& documents,
                      Problems& problems);

/// Always keys with values, if only none.
Node defaultSettings(const kernel::Manifest& manifest, kernel::Documents& documents);

} // namespace kata::tool
