#pragma once

#include "mix.hpp"

#include <filesystem>

namespace kata::baker {

/// Where a recipe's sound goes, but for the extension. Throws when it is not below `art/sounds`.
std::filesystem::path soundPath(const std::filesystem::path& recipe);

/// As WAV or Ogg Vorbis, by the extension. Throws if it cannot.
void saveSound(const Recording& recording, const std::filesystem::path& file);

/// Whether a WAV file holds this recording, give or take the last bits of a sine.
bool holds(const std::filesystem::path& file, const Recording& recording);

/// Music is slow to make, and no encoder gives the same bytes twice. So a stamp is kept beside its
/// recipe, which changes with the recipe's commands and with the baked file.
std::string stampOf(std::string_view recipe, const std::filesystem::path& baked);

} // namespace kata::baker
