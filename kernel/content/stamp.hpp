#pragma once

#include <filesystem>

namespace kata::kernel {

/// Enough to tell that a file has been written to. All missing files have the same.
struct Stamp {
  Stamp() = default;
  explicit Stamp(const std::filesystem::path& file) {
    std::error_code missing;
    written = std::filesystem::last_write_time(file, missing);
    size = std::filesystem::file_size(file, missing);
  }
  bool operator==(const Stamp&) const = default;

  std::filesystem::file_time_type written;
  std::uintmax_t size = 0;
};

} // namespace kata::kernel
