#pragma once

#include "kernel/documents.hpp"

#include <map>
#include <optional>

namespace kata::kernel {

/// Content folders laid over one another. Only files found when a folder was mounted can be
/// reached, so no content path leaves its folder.
class Resources {
public:
  Resources(Documents& documents, Problems& problems)
      : documents_(documents), problems_(problems) {}

  /// Its files replace those mounted before, and its patches apply after theirs.
  void mount(const std::filesystem::path& folder);
  /// Lays a document that has no file of its own over all others.
  void add(std::string_view path, Node document);

  /// Null if there is no such file.
  const std::string* locate(std::string_view path) const;
  /// No node if it is missing, or cannot be read (which is reported).
  Node document(std::string_view path);
  std::vector<std::string_view> list(std::string_view folder) const;

  /// Reports each patch that has no file to change, unless `elsewhere` has one.
  void checkPatches(const Resources& elsewhere) const;

private:
  struct Entry {
    std::string file;
    std::vector<std::string> patches;
    std::optional<Node> document;
  };

  Documents& documents_;
  Problems& problems_;
  std::map<std::string, Entry> entries_;
};

/// A path as someone wrote it, with either kind of slash.
std::filesystem::path writtenPath(std::string_view text);

} // namespace kata::kernel
