#pragma once
// The player's own files, for host plugins. All of these throw std::system_error.

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace kata {

/// Nothing if there is no such file.
std::optional<std::string> readFile(const std::filesystem::path& file);

/// Makes the file, and its folder, or replaces it. Whatever happens meanwhile (a full disk, a
/// crash, a power cut, another process doing the same) it holds the old text or the new, whole.
/// A symbolic link is followed. This waits for the disk, so do not call it every tick.
void replaceFile(const std::filesystem::path& file, std::string_view text);

/// A claim that one holder at a time can have, among all processes. It ends with its holder,
/// however that ends.
class FileLock {
public:
  /// Nothing if another holds it. The file and its folder are made if need be.
  static std::optional<FileLock> take(const std::filesystem::path& file);

private:
  explicit FileLock(std::shared_ptr<void> open) : open_(std::move(open)) {}

  std::shared_ptr<void> open_;
};

} // namespace kata
