#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace kata::baker {

std::runtime_error fault(const std::filesystem::path& file, std::string_view problem,
                         std::string_view remedy);

/// Reads one byte past `most`, so that the caller can tell a longer file.
std::string readText(const std::filesystem::path& file, std::size_t most);
void writeText(const std::filesystem::path& file, std::string_view text);

struct SourcePlace {
  std::filesystem::path content; ///< its owner's content folder
  std::filesystem::path withinArt;
};

/// Throws when the source is not below a folder named `art`.
SourcePlace placeOf(const std::filesystem::path& source);

} // namespace kata::baker
