#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace kata::baker {

struct Job {
  /// `.art` and `.sound` files, or folders to search for them.
  std::vector<std::filesystem::path> paths;
  /// Compare with what is baked already, and write nothing.
  bool check = false;
  /// When set, a contact sheet or a spectrogram goes here and nothing is baked.
  std::filesystem::path preview;
  /// Preview only the animations whose names start with one of these.
  std::vector<std::string> only;
  int zoom = 4;
};

/// Where a source's PNG goes. Throws when the source is not below a folder named `art`.
std::filesystem::path imagePath(const std::filesystem::path& source);

/// Reports every faulty source. Returns the exit status: 0 done, 1 some file does not match its
/// source (it is stale, or was kept because the baker did not write it), 2 could not run.
int bake(const Job& job, std::ostream& errors);

} // namespace kata::baker
