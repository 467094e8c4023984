#pragma once

#include <filesystem>

namespace kata::platform {

/// If it fails, both keep their names.
inline void swapByRenames(const std::filesystem::path& first, const std::filesystem::path& second) {
  const std::filesystem::path aside = first.string() + ".old";
  std::filesystem::rename(second, aside);
  try {
    std::filesystem::rename(first, second);
  } catch (const std::system_error&) {
    std::filesystem::rename(aside, second);
    throw;
  }
  std::filesystem::rename(aside, first);
}

} // namespace kata::platform
