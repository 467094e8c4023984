#include "kernel/plugins/script_files.hpp"

#include "kernel/content/resources.hpp"

#include <kata/files.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::kernel {

namespace fs = std::filesystem;

std::map<fs::path, Stamp> scriptStamps(const Manifest& manifest) {
  std::map<fs::path, Stamp> stamps;
  if (manifest.script.empty()) return stamps;
  const std::string ending = lowerCase(fs::path(manifest.script).extension().string());
  std::error_code gone;
  for (fs::recursive_directory_iterator
           it(manifest.folder, fs::directory_options::skip_permission_denied, gone),
       end;
       it != end; it.increment(gone)) {
    if (isLitter(it->path()))
      it.disable_recursion_pending();
    else if (lowerCase(it->path().extension().string()) == ending && it->is_regular_file(gone))
      stamps.try_emplace(it->path(), it->path());
  }
  return stamps;
}

fs::path originalFolder(const Manifest& manifest) {
  std::error_code gone;
  return fs::weakly_canonical(manifest.source.raw()->file, gone).parent_path();
}

ScriptFiles::ScriptFiles(const Manifest& manifest, Documents& documents, Problems& problems)
    : stamps_(scriptStamps(manifest)) {
  const Node key = manifest.source["script"];
  const std::string entry = writtenPath(manifest.script).lexically_normal().generic_string();
  const fs::path original = originalFolder(manifest);
  std::vector<KataScriptFile> found;
  std::vector<std::string> paths;
  for (std::uintmax_t bytes = 0; const auto& [file, stamp] : stamps_) {
    if (!leadsInto(file, manifest.folder) && !leadsInto(file, original)) {
      problems.error(documents.placeOf(file), "this link leads out of its plugin's folder",
                     "put a copy of the file here instead");
      return;
    }
    bytes += stamp.size;
    if (bytes > mostBytes || stamps_.size() > mostFiles) {
      problems.error(key,
                     fmt::format("the scripts of {} are more than {} files or {} MiB", manifest.id,
                                 mostFiles, mostBytes >> 20),
                     "move data into content/, and other plugins out of this folder");
      return;
    }
    const Text path = texts_.emplace_back(
        paths.emplace_back(file.lexically_relative(manifest.folder).generic_string()));
    const char* name = texts_.emplace_back(file.string()).c_str();
    try {
      const Text text = texts_.emplace_back(readFile(file).value_or(""));
      found.insert(path == Text(entry) ? found.begin() : found.end(),
                   {path.raw(), name, text.raw()});
    } catch (const std::system_error& error) {
      problems.error(documents.placeOf(file), "this file cannot be read: " + error.code().message(),
                     "check its permissions");
      return;
    }
  }
  if (std::ranges::count(paths, entry) != 0)
    all_ = std::move(found);
  else
    problems.error(key,
                   fmt::format("there is no script '{}' in {}", printable(manifest.script),
                               manifest.folder.string()),
                   paths.empty() ? "write it beside plugin.yaml" : suggest(entry, paths));
}

} // namespace kata::kernel
