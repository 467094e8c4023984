#pragma once
// settings/<plugin>.patch.yaml, by which content changes a plugin's default settings.

#include "assembly/assembly.hpp"

namespace kata::tool {

inline constexpr std::string_view settingsFolder = "settings";

/// How much of a setting, such as `pages.title`, content may patch. The empty path is all of them.
enum class Patchable { NO, IN_PART, YES };
Patchable patchable(const kernel::Manifest& manifest, const std::string& path);

/// Merges the patches in `content` into the plan's settings, beneath the game's own. Mistakes are
/// reported. `documents` must be those that the assembly was read into.
void patchSettings(Assembly& assembly, const kernel::Resources& content,
                   kernel::Documents& documents, Problems& problems);

} // namespace kata::tool
