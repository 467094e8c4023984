#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace kata::baker {

/// The `.stamp` beside a source, which says what the baker last wrote from it:
///
///     format 1
///     atlas DIGEST
///     ogg DIGEST ORIGIN
///
/// It holds no name and no time, so it stays true when it is checked out, moved or copied.
class Stamp {
public:
  /// Throws if the file there is no stamp, or of a newer format.
  explicit Stamp(const std::filesystem::path& source);

  /// If the baker wrote these bytes to the file, the origin that it recorded, which may be empty.
  std::optional<std::string> originOf(const std::filesystem::path& output,
                                      std::string_view bytes) const;
  void record(const std::filesystem::path& output, std::string_view bytes, std::string_view origin);

  const std::filesystem::path& file() const { return file_; }
  std::string text() const;
  bool needsWriting() const { return !lines_.empty() && text() != stored_; }

private:
  std::filesystem::path file_;
  std::string stored_;
  std::set<std::string> lines_;
};

} // namespace kata::baker
