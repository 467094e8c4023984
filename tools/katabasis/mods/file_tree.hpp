#pragma once

#include <filesystem>
#include <map>
#include <variant>

namespace kata::tool {

/// Files that are to be written together, as a folder or as a zip.
struct FileTree {
  /// A file to copy, or the bytes themselves.
  using Source = std::variant<std::filesystem::path, std::string>;

  /// All that is in the folder, if there is one, but for litter. Throws for a link that leads
  /// neither within it nor into `original`.
  void addFolder(const std::string& under, const std::filesystem::path& folder,
                 const std::filesystem::path& original = {});
  void add(const std::string& under, const FileTree& other);
  void writeInto(const std::filesystem::path& folder) const;

  std::map<std::string, Source> files; ///< by path, with forward slashes
};

bool isProgram(const FileTree::Source& source);
std::string bytesOf(const FileTree::Source& source);

/// A hidden folder in which something is put together. It goes with all that is left in it.
class Workplace {
public:
  explicit Workplace(const std::filesystem::path& within);
  ~Workplace();
  Workplace(const Workplace&) = delete;
  Workplace& operator=(const Workplace&) = delete;

  /// Gives what has been made in here its name, in one step. What had the name comes here instead.
  static void putInPlace(const std::filesystem::path& made, const std::filesystem::path& name);

  const std::filesystem::path path;
};

} // namespace kata::tool
