#include "mods/plugin_files.hpp"

#include "assembly/contract.hpp"
#include "assembly/plugin_manifests.hpp"
#include "kernel/plugins/library.hpp"
#include "kernel/plugins/script_files.hpp"
#include "mods/refusal.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

/// `wanted` is given each name in lower case.
FileTree filesAtTop(const fs::path& folder, const std::function<bool(const std::string&)>& wanted) {
  FileTree tree;
  std::error_code none;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, none))
    if (const std::string name = entry.path().filename().string();
        !name.starts_with('.') && entry.is_regular_file() && wanted(lowerCase(name)))
      tree.files[name] = entry.path();
  return tree;
}

FileTree filesCalled(const fs::path& folder, std::initializer_list<std::string_view> starts) {
  return filesAtTop(folder, [&](const std::string& name) {
    return std::ranges::any_of(starts, [&](std::string_view it) { return name.starts_with(it); });
  });
}

FileTree withHeaders(const kernel::Manifest& plugin) {
  FileTree tree = filesToPlay(plugin);
  tree.addFolder("include", plugin.folder / "include");
  tree.files.merge(filesCalled(plugin.folder, {"readme", "changelog"}).files);
  return tree;
}

void requireUpToDate(const FileTree& sources, const fs::path& built) {
  for (const auto& [path, source] : sources.files) {
    const bool copied = path.find('/') != std::string::npos || path == "plugin.yaml";
    if (copied && (!fs::exists(built / path) || bytesOf(built / path) != bytesOf(source)))
      throw Refusal(
          fmt::format("{} has changed since the plugin in {} was built", path, built.string()),
          "build it again");
  }
}

} // namespace

FileTree filesToPlay(const kernel::Manifest& plugin) {
  const fs::path manifest = plugin.source.raw()->file;
  const fs::path original = kernel::originalFolder(plugin);
  FileTree tree = licencesIn(plugin.folder);
  tree.files[manifest.filename().string()] = manifest;
  tree.addFolder("content", plugin.folder / "content", original / "content");
  for (const auto& [script, stamp] : kernel::scriptStamps(plugin))
    tree.files[script.lexically_relative(plugin.folder).generic_string()] = script;
  return tree;
}

FileTree librariesIn(const fs::path& folder, const platform::System& system) {
  return filesAtTop(folder, [&](const std::string& name) {
    return (name + '.').find(fmt::format("{}.", system.libraryEnding)) != std::string::npos;
  });
}

FileTree licencesIn(const fs::path& folder) {
  return filesCalled(folder, {"license", "licence", "copying", "notice", "credits", "authors"});
}

PluginToShare::PluginToShare(const fs::path& folder, kernel::Documents& documents) {
  const auto found = manifestIn(folder);
  if (!found)
    throw Refusal(fmt::format("there is no plugin.yaml in {}", folder.string()),
                  "name the folder that holds one");
  manifest = *found;
  Problems ignored([](auto...) {}); // it is checked afterwards
  const kernel::Manifest plugin = readManifest(manifest, documents, ignored, true);
  tree = withHeaders(plugin);
  if (fs::exists(folder / contractFile)) tree.files[contractFile] = folder / contractFile;
  if (plugin.library.empty()) return;

  const FileTree sources = tree;
  using Build = std::pair<platform::System, const char*>;
  for (const auto& [system, build] :
       {Build{platform::onLinux, "build"}, Build{platform::onWindows, "build-windows"}}) {
    const fs::path library = kernel::ownLibraryFile(plugin, system);
    tree.files.merge(librariesIn(folder, system).files);
    for (const char* name : {build, "build"}) {
      const fs::path built = folder / name / "plugins" / plugin.id;
      if (fs::exists(library) || !fs::exists(built / library.filename())) continue;
      requireUpToDate(sources, built);
      tree.files.merge(librariesIn(built, system).files);
      if (system == platform::here) manifest = built / "plugin.yaml";
      break;
    }
  }
}

} // namespace kata::tool
