#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kata::baker {

struct Replacement {
  std::filesystem::path file;
  std::string bytes;
};

/// Writes all of the files, or throws and leaves all as they were. Each arrives whole and keeps its
/// mode, and a link is written through. Their folders must exist.
void replaceFiles(const std::vector<Replacement>& replacements);

} // namespace kata::baker
