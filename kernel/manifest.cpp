#include "kernel/manifest.hpp"

#include "kernel/version.hpp"

#include <kata/reader.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace kata::kernel {
namespace {

namespace fs = std::filesystem;

bool isIdentifier(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
  });
}

/// Returns whether it says what the plugin is, and so whether the rest of it can be checked.
bool checkIdentity(const Manifest& manifest, Problems& problems) {
  const int errors = problems.errors();
  for (const char* key : {"id", "library"})
    if (const Node name = manifest.source[key]; !isIdentifier(name.text()))
      problems.error(name, fmt::format("'{}' cannot be a plugin's {}", name.text(), key),
                     "use only the letters a to z, digits, '-', '_' and '.'");
  constexpr std::array reserved{"kernel", "launcher", "scenario", "katabasis"};
  if (std::ranges::count(reserved, manifest.id) != 0)
    problems.error(manifest.source["id"], fmt::format("the id '{}' is the game's own", manifest.id),
                   "choose another");
  const bool versioned = parseVersion(manifest.version).has_value();
  if (!versioned && !manifest.version.empty())
    problems.error(manifest.source["version"],
                   fmt::format("'{}' is not a version", manifest.version),
                   "write up to three numbers, as in 1.0.0");
  return problems.errors() == errors && versioned && !manifest.id.empty();
}

void checkShapes(const Manifest& manifest, Problems& problems) {
  if (manifest.settings && !manifest.settings.isMap())
    problems.error(manifest.settings, "'settings' must be keys with values",
                   "write them as in `settings: {speed: 2}`");
  for (const Node list : {manifest.requires_, manifest.optional})
    for (const Dependency& needed : dependenciesIn(list))
      if (needed.id.empty() || !satisfies({}, needed.range))
        problems.error(
            needed.source, "this is not a plugin's id with a range of versions",
            "write it as in `{other: ^1.0}`; ~1.2, \">=1.0 <3\" and \"*\" are ranges too");
}

Manifest readManifest(const fs::path& file, Documents& documents, Problems& problems) {
  Manifest manifest{.source = documents.placeOf(file), .folder = file.parent_path()};
  if (const Node document = documents.load(file); document.raw())
    Reader(problems).read(document, manifest);
  manifest.usable = checkIdentity(manifest, problems);
  checkShapes(manifest, problems);
  if (manifest.id.empty()) manifest.id = fs::weakly_canonical(manifest.folder).filename();
  return manifest;
}

std::optional<fs::path> manifestIn(const fs::path& folder) {
  std::error_code unreadable;
  for (const char* name : {"plugin.yaml", "plugin.yml", "plugin.json"})
    if (fs::exists(folder / name, unreadable)) return folder / name;
  return std::nullopt;
}

std::set<fs::path> manifestsUnder(const fs::path& folder) {
  if (const auto own = manifestIn(folder)) return {*own};
  std::set<fs::path> files;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable))
    if (const auto file = manifestIn(entry.path())) files.insert(*file);
  return files;
}

} // namespace

std::vector<Dependency> dependenciesIn(Node list) {
  std::vector<Dependency> all;
  for (const Node item : list.items()) {
    if (!item.isMap()) all.push_back({std::string(item.text()), "*", item});
    for (const auto& [id, range] : item.entries())
      all.push_back({std::string(id.text()),
                     std::string(range.isScalar() ? range.text()
                                 : range          ? "?"
                                                  : "*"),
                     id});
  }
  return all;
}

void findPlugins(const std::vector<fs::path>& folders, Documents& documents, Problems& problems,
                 std::map<std::string, Manifest>& found) {
  std::set<fs::path> seen;
  for (const auto& [id, known] : found) seen.insert(fs::weakly_canonical(known.source.raw()->file));
  for (const fs::path& folder : folders) {
    for (const fs::path& file : manifestsUnder(folder)) {
      if (!seen.insert(fs::weakly_canonical(file)).second) continue;
      const Manifest manifest = readManifest(file, documents, problems);
      if (const auto [twin, added] = found.try_emplace(manifest.id, manifest); !added)
        problems.error(
            manifest.source.at("id"),
            fmt::format("the plugin '{}' is also in {}", manifest.id, twin->second.folder.string()),
            "remove one of the two, or give this one another id");
    }
  }
}

} // namespace kata::kernel
