#include "kernel/resources.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata::kernel {
namespace {

namespace fs = std::filesystem;

std::string contentPath(std::string_view written) {
  fs::path path = writtenPath(written).lexically_normal();
  if (path.extension() == ".json" || path.extension() == ".yml") path.replace_extension(".yaml");
  return path;
}

bool leaves(const fs::path& link, const fs::path& folder) {
  std::error_code broken;
  const fs::path inside = fs::relative(link, folder, broken);
  return inside.empty() || *inside.begin() == "..";
}

std::vector<fs::path> filesIn(const fs::path& folder, Documents& documents, Problems& problems) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator it(folder, error), end; it != end; it.increment(error)) {
    if (it->path().filename().string().starts_with('.'))
      it.disable_recursion_pending();
    else if (it->is_symlink() && leaves(it->path(), folder))
      problems.error(documents.placeOf(it->path()), "this link leads out of its content folder",
                     "put a copy of the file here instead");
    else if (it->is_regular_file())
      files.push_back(it->path());
  }
  if (error)
    problems.error(documents.placeOf(folder), "this folder cannot be read: " + error.message(),
                   "check its permissions, and those of the folders in it");
  std::ranges::sort(files);
  return files;
}

} // namespace

fs::path writtenPath(std::string_view text) {
  std::string path(text);
  std::ranges::replace(path, '\\', '/');
  return path;
}

void Resources::mount(const fs::path& folder) {
  constexpr std::string_view patchSuffix = ".patch.yaml";
  std::map<std::string, fs::path> seen;
  for (const fs::path& file : filesIn(folder, documents_, problems_)) {
    const std::string path = contentPath(file.lexically_relative(folder).string());
    if (const auto [twin, added] = seen.try_emplace(path, file); !added)
      problems_.error(documents_.placeOf(file),
                      fmt::format("this and '{}' are the same document", twin->second.string()),
                      "keep one of the two");
    else if (path.ends_with(patchSuffix))
      entries_[path.substr(0, path.size() - patchSuffix.size()) + ".yaml"].patches.push_back(file);
    else
      entries_[path].file = file;
  }
}

void Resources::add(std::string_view path, Node document) {
  entries_[contentPath(path)] = {document.raw()->file, {}, document};
}

const std::string* Resources::locate(std::string_view path) const {
  const auto found = entries_.find(contentPath(path));
  return found == entries_.end() || found->second.file.empty() ? nullptr : &found->second.file;
}

Node Resources::document(std::string_view path) {
  if (!locate(path)) return {};
  Entry& entry = entries_.at(contentPath(path));
  if (!entry.document) {
    Node merged = documents_.load(entry.file);
    for (const std::string& file : entry.patches) {
      const Node changes = documents_.load(file);
      merged = merged.raw() && changes.raw() ? documents_.patch(merged, changes) : Node();
    }
    entry.document = merged;
  }
  return *entry.document;
}

std::vector<std::string_view> Resources::list(std::string_view folder) const {
  const std::string prefix = (writtenPath(folder) / "").lexically_normal();
  std::vector<std::string_view> paths;
  for (auto it = entries_.lower_bound(prefix);
       it != entries_.end() && it->first.starts_with(prefix); ++it)
    if (!it->second.file.empty()) paths.push_back(it->first);
  return paths;
}

void Resources::checkPatches(const Resources& elsewhere) const {
  for (const auto& [path, entry] : entries_) {
    if (!entry.file.empty() || elsewhere.locate(path)) continue;
    const auto siblings = list(fs::path(path).parent_path().string());
    for (const std::string& patch : entry.patches)
      problems_.error(documents_.placeOf(patch), fmt::format("there is no '{}' to patch", path),
                      suggest(path, std::vector<std::string>(siblings.begin(), siblings.end())));
  }
}

} // namespace kata::kernel
