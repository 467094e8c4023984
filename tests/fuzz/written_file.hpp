#pragma once

#include <kata/platform.hpp>

#include <fstream>

namespace kata::fuzz {

/// An input on disk, alone in a folder that goes with it.
struct WrittenFile {
  WrittenFile(const char* name, std::string_view bytes) : path(folder / name) {
    std::ofstream(path, std::ios::binary) << bytes;
  }
  ~WrittenFile() {
    std::error_code none;
    std::filesystem::remove_all(folder, none);
  }
  WrittenFile(const WrittenFile&) = delete;
  WrittenFile& operator=(const WrittenFile&) = delete;

  const std::filesystem::path folder =
      platform::makeUniqueFolder(std::filesystem::temp_directory_path() / "katabasis-");
  const std::filesystem::path path;
};

} // namespace kata::fuzz
