#include "assembly/plugin_folders.hpp"

#include "assembly/contract.hpp"
#include "kernel/content/resources.hpp"

#include <kata/platform.hpp>
#include <kata/problems.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr int mostLevelsTooDeep = 3;

/// In order, and without what desktops and archivers leave behind.
std::vector<fs::path> entriesOf(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable))
    if (!kernel::isLitter(entry)) entries.push_back(entry.path());
  std::ranges::sort(entries);
  return entries;
}

std::string nameOf(const fs::path& path) {
  return lowerCase(path.filename().string());
}

bool isFolder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(path, unreadable);
}

void findDeeper(const fs::path& folder, int levels, std::vector<fs::path>& found) {
  for (const fs::path& entry : entriesOf(folder)) {
    if (const auto manifest = manifestIn(entry))
      found.push_back(*manifest);
    else if (levels > 1)
      findDeeper(entry, levels - 1, found);
  }
}

/// As plugin.yaml.txt, plugins.yaml and manifest.yaml.
bool meantAsManifest(const fs::path& file) {
  static const std::vector<std::string> names{"plugin", "manifest", "mod"};
  const std::string name = nameOf(file);
  const bool document = name.find(".y") != std::string::npos || name.ends_with(".json") ||
                        name.ends_with(".txt") || name == "plugin";
  return document && !isFolder(file) &&
         !nearestName(name.substr(0, name.find_first_of(". ")), names).empty();
}

bool isLibrary(const fs::path& file) {
  return file.extension() == platform::here.libraryEnding;
}

/// Its name without that ending, if it is an archive.
std::optional<fs::path> unpacked(const fs::path& file) {
  for (const std::string_view ending :
       {".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.xz"})
    if (nameOf(file).ends_with(ending) && !isFolder(file))
      return file.string().substr(0, file.string().size() - ending.size());
  return std::nullopt;
}

std::optional<Misfit> misfitFolder(const fs::path& folder, bool players) {
  const std::vector<fs::path> entries = entriesOf(folder);
  std::vector<fs::path> near = entries;
  if (entries.size() == 1) std::ranges::copy(entriesOf(entries[0]), std::back_inserter(near));
  const bool hasParts = std::ranges::any_of(
      near, [](const fs::path& it) { return nameOf(it) == "content" || isLibrary(it); });
  const auto manifest = std::ranges::find_if(near, meantAsManifest);
  if (manifest != near.end() && (players || hasParts || nameOf(*manifest).starts_with("plugin.")))
    return Misfit{folder, fmt::format("its manifest is called '{}'", manifest->filename().string()),
                  "rename that to plugin.yaml"};
  if (!players || entries.empty()) return std::nullopt;
  std::vector<fs::path> buried;
  findDeeper(folder, 2 * mostLevelsTooDeep, buried);
  if (!buried.empty())
    return Misfit{folder, "its plugin.yaml lies too deep",
                  fmt::format("move '{}' up here",
                              buried[0].parent_path().lexically_relative(folder).string())};
  if (const auto archive =
          std::ranges::find_if(entries, [](auto& it) { return unpacked(it).has_value(); });
      archive != entries.end())
    return Misfit{folder, fmt::format("'{}' in it is still packed", archive->filename().string()),
                  "unpack it there"};
  return Misfit{folder, "this folder has no plugin.yaml",
                "copy the whole mod here, or write one with an `id` and a `version`"};
}

std::optional<Misfit> misfitFile(const fs::path& file, bool players) {
  if (std::error_code unreadable; fs::is_symlink(file, unreadable) && !fs::exists(file, unreadable))
    return Misfit{file, "this link leads nowhere", "deploy the mod again, or remove the link"};
  if (const auto folder = unpacked(file); folder && !isFolder(*folder))
    return Misfit{file, "this is still packed",
                  players && nameOf(file).ends_with(".zip")
                      ? "install it on the Plugins screen, or unpack it here"
                      : "unpack it here, and then remove the archive"};
  if (players && (meantAsManifest(file) || isLibrary(file)))
    return Misfit{file, "this lies loose among the plugins, and is not read",
                  "give it a folder of its own here, with the rest of its mod"};
  return std::nullopt;
}

/// As `mods` for `plugins`.
void findMisnamedTwins(const fs::path& folder, std::vector<Misfit>& misfits) {
  for (const fs::path& other : entriesOf(folder.parent_path())) {
    const std::string name = nameOf(other);
    if (other.filename() == folder.filename() ||
        (name != "mods" && name != "plugins" && name != "plugin"))
      continue;
    std::vector<fs::path> manifests;
    findDeeper(other, 2, manifests);
    if (!manifests.empty())
      misfits.push_back({other, "plugins are not looked for in this folder",
                         fmt::format("move them to '{}', beside it", folder.filename().string()),
                         true});
  }
}

} // namespace

std::optional<fs::path> manifestIn(const fs::path& folder) {
  const std::vector<fs::path> entries = entriesOf(folder);
  for (const char* name : manifestNames)
    if (const auto found = std::ranges::find(entries, name, nameOf); found != entries.end())
      return *found;
  return std::nullopt;
}

FolderContents lookThrough(const PluginFolder& folder) {
  FolderContents found;
  const auto own = folder.players ? std::nullopt : manifestIn(folder.path);
  if (own) found.manifests.push_back(*own);
  // Among a player's plugins a contract alone is a mod that has lost the rest.
  const auto takeContract = [&](const fs::path& place) {
    std::error_code unreadable;
    if (folder.players || !fs::exists(place / contractFile, unreadable)) return false;
    found.contracts.push_back(place / contractFile);
    return true;
  };
  if (!own && takeContract(folder.path)) return found;
  for (const fs::path& entry : entriesOf(folder.path)) {
    if (const auto manifest = manifestIn(entry)) {
      (own ? found.deeper : found.manifests).push_back(*manifest);
      if (folder.players) findDeeper(entry, 1, found.deeper); // as an update unpacked inside it
    } else if (!own && !takeContract(entry)) {
      const std::size_t before = found.deeper.size();
      findDeeper(entry, mostLevelsTooDeep, found.deeper);
      if (found.deeper.size() > before) continue;
      if (auto misfit = (isFolder(entry) ? misfitFolder : misfitFile)(entry, folder.players))
        found.misfits.push_back(std::move(*misfit));
    }
  }
  if (!folder.players && found.manifests.empty() && found.deeper.empty() && found.contracts.empty())
    if (auto misfit = misfitFolder(folder.path, false); misfit && found.misfits.empty())
      found.misfits.push_back(std::move(*misfit));
  if (folder.players) findMisnamedTwins(folder.path, found.misfits);
  return found;
}

} // namespace kata::tool
