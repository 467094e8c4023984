#pragma once

#include "likeness.hpp"
#include "sound/mix.hpp"

#include <filesystem>

namespace kata::baker {

/// Where a recipe's sound goes, but for the extension. Throws when it is not below `art/sounds`.
std::filesystem::path soundPath(const std::filesystem::path& recipe);

/// As ".wav" or ".ogg".
std::string encodeSound(const Recording& recording, std::string_view extension);

/// By their samples, give or take the last bits of a sine.
Likeness compareSounds(std::string_view found, std::string_view baked);

/// Changes with the recipe's commands and with the synthesiser, but not with comments or spacing.
std::string musicOrigin(std::string_view recipe);

} // namespace kata::baker
