#include "kernel/content/paths.hpp"

#include <kata/text.hpp>

#include <algorithm>
#include <set>

namespace kata::kernel {

namespace fs = std::filesystem;

std::vector<fs::path> filesIn(const fs::path& folder, const fs::path& original,
                              Documents& documents, Problems& problems) {
  std::vector<fs::path> files;
  std::set<fs::path> followed; // each once, since links may form a loop
  std::error_code error;
  for (fs::recursive_directory_iterator
           it(folder, fs::directory_options::follow_directory_symlink, error),
       end;
       it != end; it.increment(error)) {
    std::error_code broken;
    const auto refuse = [&](std::string_view message) {
      problems.error(documents.placeOf(it->path()), message, "put a copy of the file here instead");
      it.disable_recursion_pending();
    };
    if (isLitter(it->path())) {
      it.disable_recursion_pending();
      continue;
    }
    if (it->is_symlink() && !it->exists(broken))
      refuse("this link leads nowhere");
    else if (it->is_symlink() && !leadsInto(*it, folder) && !leadsInto(*it, original))
      refuse("this link leads out of its content folder");
    else if (it->is_regular_file())
      files.push_back(it->path());
    else if (it->is_symlink() && (leadsInto(it->path().parent_path(), *it) ||
                                  !followed.insert(fs::canonical(*it, broken)).second))
      it.disable_recursion_pending();
  }
  if (error)
    problems.error(documents.placeOf(folder), "this folder cannot be read: " + error.message(),
                   "check its permissions, and those of the folders in it");
  std::ranges::sort(files);
  return files;
}

bool liesIn(const fs::path& path, const fs::path& folder) {
  if (path.empty() || folder.empty()) return false;
  const fs::path inside = fs::absolute(path).lexically_normal().lexically_relative(
      fs::absolute(folder).lexically_normal());
  return !inside.empty() && *inside.begin() != "..";
}

bool leadsInto(const fs::path& link, const fs::path& folder) {
  std::error_code broken;
  const fs::path inside = folder.empty() ? folder : fs::relative(link, folder, broken);
  return !inside.empty() && *inside.begin() != "..";
}

bool isLitter(const fs::path& file) {
  const std::string name = lowerCase(file.filename().string());
  return name.starts_with('.') || name.ends_with('~') || name == "__macosx" ||
         name == "thumbs.db" || name == "desktop.ini";
}

fs::path writtenPath(std::string_view text) {
  std::string path(text);
  std::ranges::replace(path, '\\', '/');
  return path;
}

bool isTiledMap(const fs::path& file) {
  const std::string ending = lowerCase(file.extension().string());
  return ending == ".tmx" || ending == ".tmj";
}

std::string contentPath(std::string_view written) {
  fs::path path = writtenPath(written).lexically_normal();
  const std::string ending = lowerCase(path.extension().string());
  return path
      .replace_extension(ending == ".json" || ending == ".yml" || isTiledMap(path) ? ".yaml"
                                                                                   : ending)
      .generic_string();
}

std::optional<std::string> patchedBy(const std::string& path) {
  constexpr std::string_view suffix = ".patch.yaml";
  if (!lowerCase(path).ends_with(suffix)) return {};
  return path.substr(0, path.size() - suffix.size()) + ".yaml";
}

} // namespace kata::kernel
