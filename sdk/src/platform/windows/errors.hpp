#pragma once

#include <filesystem>
#include <system_error>

#include <windows.h>

namespace kata::platform {

inline std::system_error lastError(const std::filesystem::path& file) {
  return {static_cast<int>(GetLastError()), std::system_category(), file.string()};
}

} // namespace kata::platform
