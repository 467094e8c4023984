#pragma once
// The player's own files, for host plugins. What touches the disk throws std::system_error.

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace kata {

/// Nothing if there is no such file.
std::optional<std::string> readFile(const std::filesystem::path& file);

/// Makes the file, and its folder, or replaces it. Whatever happens meanwhile (a full disk, a
/// crash, a power cut, another process doing the same) it holds the old text or the new, whole.
/// On Linux a symbolic link is followed, and the file keeps its mode. This waits for the disk, so
/// in a game call it through <kata/disk_work.hpp>.
void replaceFile(const std::filesystem::path& file, std::string_view text);

/// YAML of one key a line that is to replace `old`, with the comments that people wrote in that.
/// Each stays with its key, or goes to the end if that has gone.
std::string withCommentsOf(std::string_view old, std::string_view fresh);

/// Makes the folder, and those above it that are missing, for its owner alone. If it exists, others
/// lose their access to it.
void makePrivateFolder(const std::filesystem::path& folder);

/// A claim that one holder at a time can have, among all processes. It ends with its holder,
/// however that ends.
class FileLock {
public:
  /// Nothing if another holds it. The file and its folder are made if need be. On a file system
  /// that has no locks, everyone gets it.
  static std::optional<FileLock> take(const std::filesystem::path& file);

private:
  explicit FileLock(std::shared_ptr<void> open) : open_(std::move(open)) {}

  std::shared_ptr<void> open_;
};

} // namespace kata
