#pragma once

#include "mods/file_tree.hpp"

#include <memory>
#include <vector>

struct zip;

namespace kata::tool {

/// A plugin's zip, as anyone may have made it. What is wrong with it is thrown as a `Refusal`.
class Archive {
public:
  static constexpr std::uint64_t mostBytes = std::uint64_t{256} << 20;
  static constexpr std::int64_t mostEntries = 20'000;
  static constexpr int deepest = 32;

  /// Reads only its list of files.
  explicit Archive(const std::filesystem::path& file);

  /// From the plugin's own folder, however deep that lies, and without litter.
  std::vector<std::string> paths() const;
  const std::string& manifest() const { return manifest_; }
  std::string read(const std::string& path) const;
  FileTree readAll() const;

private:
  struct Entry {
    std::uint64_t index = 0;
    std::uint64_t size = 0;
  };

  void list();
  void keepOnlyThePlugin();
  [[noreturn]] void refuse(const std::string& why, const std::string& remedy) const;

  std::string name_;
  std::shared_ptr<zip> zip_;
  std::map<std::string, Entry> entries_;
  std::string manifest_;
};

/// The same files always give the same bytes. An earlier zip stays until the new one is whole.
void writeZip(const std::filesystem::path& file, const FileTree& tree);

} // namespace kata::tool
