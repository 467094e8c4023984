#include "assembly/plugin_manifests.hpp"

#include "assembly/stand_ins.hpp"
#include "kernel/content/resources.hpp"
#include "kernel/diagnostics.hpp"
#include <kata/version.hpp>

#include <kata/language_codes.hpp>
#include <kata/provided_action.hpp>
#include <kata/reader.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {

using namespace kernel;

namespace {

namespace fs = std::filesystem;

/// Returns whether it says what the plugin is, and so whether the rest of it can be checked.
bool checkIdentity(const Manifest& manifest, Problems& problems) {
  const int errors = problems.errors();
  for (const char* key : {"id", "library"})
    if (const Node name = manifest.source[key]; !isIdentifier(name.text()))
      problems.error(name, fmt::format("'{}' cannot be a plugin's {}", name.text(), key),
                     "use only the letters a to z, digits, '-', '_' and '.'");
  if (std::ranges::count(reservedIds, manifest.id) != 0)
    problems.error(manifest.source["id"], fmt::format("the id '{}' is the game's own", manifest.id),
                   "choose another");
  const bool versioned = parseVersion(manifest.version).has_value();
  if (!versioned && !manifest.version.empty())
    problems.error(manifest.source["version"],
                   fmt::format("'{}' is not a version", manifest.version),
                   "write up to three numbers, as in 1.0.0, or a pre-release such as 2.0.0-beta.1");
  return problems.errors() == errors && versioned && !manifest.id.empty();
}

bool hasSetting(Node settings, std::string_view path) {
  const std::size_t dot = path.find('.');
  const Node value = settings[path.substr(0, dot)];
  return dot == std::string_view::npos ? value.raw() != nullptr
                                       : hasSetting(value, path.substr(dot + 1));
}

void checkShapes(const Manifest& manifest, Problems& problems) {
  if (manifest.settings && !manifest.settings.isMap())
    problems.error(manifest.settings, "'settings' must be keys with values",
                   "write them as in `settings: {speed: 2}`");
  if (!manifest.script.empty() && !manifest.library.empty())
    problems.error(manifest.source["script"],
                   "a plugin has a `script` or a `library`, but not both",
                   "keep one, or make two plugins of it");
  if (!manifest.script.empty() && manifest.role == Role::HOST)
    problems.error(manifest.source["role"],
                   "a script cannot be a host, which reaches beyond the game",
                   "remove `role`, or write a library");
  for (const Node path : manifest.source["patchable"].items())
    if (path.isScalar() && !hasSetting(manifest.settings, path.text()))
      problems.error(path, fmt::format("there is no setting '{}' to patch", path.text()),
                     "name one that is under `settings`, as in `lighting` or `pages.title`");
  for (const auto& [id, version] : manifest.source["implements"].entries())
    if (!parseVersion(version.text()) || id.text() == manifest.id)
      problems.error(id, "this is not another plugin's id with one version",
                     "write the version that it stands in for, as in `implements: {hud: 1.0.0}`");
  for (const auto* list : {&manifest.needs, &manifest.wishes})
    for (const Dependency& needed : *list) checkDependency(needed, problems);
  for (const auto& [path, key] : manifest.source["fromGame"].entries()) {
    const std::vector<std::string> keys{gameKeys.begin(), gameKeys.end()};
    if (std::ranges::count(keys, key.text()) == 0)
      problems.error(key, fmt::format("a game manifest has no '{}' to give", key.text()),
                     suggest(key.text(), keys));
    else if (!hasSetting(manifest.settings, path.text()))
      problems.error(path, fmt::format("there is no setting '{}' to give it to", path.text()),
                     "name one that is under `settings`, as in `window.title`");
  }
}

void takeOutEngine(Manifest& manifest) {
  for (auto* list : {&manifest.wishes, &manifest.needs}) {
    const auto found = std::ranges::find(*list, engineId, &Dependency::id);
    if (found == list->end()) continue;
    manifest.engine = *found;
    list->erase(found);
  }
}

Node withValue(Node map, std::string_view wanted, Node replacement, Documents& documents) {
  std::vector<Node> keys;
  std::vector<Node> values;
  for (const auto& [key, value] : map.entries()) {
    keys.push_back(key);
    values.push_back(key.text() == wanted ? replacement : value);
  }
  return documents.make(*map.raw(), keys, values);
}

/// Checks the actions that are written in full, and returns the manifest with only their names.
Node withActionsByName(Node manifest, Documents& documents, Problems& problems) {
  const Node provides = manifest["provides"];
  std::vector<Node> names = provides["actions"].items();
  if (std::ranges::none_of(names, &Node::isMap)) return manifest;
  for (Node& entry : names) {
    if (!entry.isMap()) continue;
    ProvidedAction action;
    Reader(problems).read(entry, action);
    entry = entry["id"];
  }
  std::erase_if(names, [](Node name) { return !name.isScalar(); });
  KataNode list = *provides["actions"].raw();
  list.kind = KATA_NODE_LIST;
  return withValue(manifest, "provides",
                   withValue(provides, "actions", documents.make(list, {}, names), documents),
                   documents);
}

/// One has no part in the playthrough, so no save asks for it.
bool isTranslation(const Manifest& plugin) {
  std::error_code none;
  if (plugin.hasCode() || !fs::exists(plugin.folder / "content" / languageFolder, none))
    return false;
  return std::ranges::all_of(
      fs::directory_iterator(plugin.folder / "content", none), [](const fs::path& it) {
        return it.filename() == languageFolder || it.filename() == "fonts" || kernel::isLitter(it);
      });
}

void addMisfit(const Misfit& misfit, int layer, Installed& found, Documents& documents,
               Problems& problems) {
  Manifest manifest{.id = misfit.path.filename().string(),
                    .source = documents.placeOf(misfit.path),
                    .folder = misfit.path,
                    .layer = layer,
                    .usable = false,
                    .misfit = true,
                    .note = fmt::format("{}; {}", misfit.message, misfit.remedy)};
  problems.warning(manifest.source, misfit.message, misfit.remedy);
  while (manifest.id.empty() || found.contains(manifest.id)) manifest.id += '/';
  found.emplace(manifest.id, manifest);
}

/// Leaves in `kept` the one of the two that is used.
void settleTwins(Manifest& kept, Manifest other, Problems& problems) {
  const bool rivals = kept.layer == other.layer;
  const auto rank = [](const Manifest& it) {
    return std::pair(it.usable, parseVersion(it.version));
  };
  if (rivals && rank(other) > rank(kept)) std::swap(kept, other);
  const bool tie = rivals && kept.usable && rank(other) == rank(kept);
  const Node where = other.source.at("id");
  const std::string message = fmt::format(
      "the plugin '{}' is also in {}, {}", kept.id, kept.folder.string(),
      tie ? "with the same version, so neither is used"
          : fmt::format("whose version {} is used in place of {}", kept.version, other.version));
  if (rivals && !tie)
    problems.notice(where, message);
  else
    problems.flaw(where, message, "remove one of the two, or give this one another id");
  if (!kept.usable) return;
  kept.usable = !tie;
  kept.note = tie ? fmt::format("the folders '{}' and '{}' both hold this version; remove one",
                                kept.folder.filename().string(), other.folder.filename().string())
                  : fmt::format("version {}, in the folder '{}', is not used", other.version,
                                other.folder.filename().string());
}

} // namespace

Manifest readManifest(const fs::path& file, Documents& documents, Problems& to, bool forgiving,
                      const std::string* text) {
  std::string mistake;
  Problems problems([&](KataSeverity severity, Node where, auto message, auto remedy) {
    if (severity != KATA_ERROR) return to.warning(where, message, remedy);
    if (mistake.empty()) mistake = Finding{severity, where, std::string(message)}.brief();
    forgiving ? to.flaw(where, message, remedy) : to.error(where, message, remedy);
  });
  const Documents::Reporting reporting(documents, problems);
  Manifest manifest{.source = documents.placeOf(file), .folder = file.parent_path()};
  if (const Node document = text ? documents.parse(*text, file.string()) : documents.load(file);
      document.raw()) {
    Reader(problems).read(withActionsByName(document, documents, problems), manifest);
    manifest.providedInFull = document["provides"];
  }
  manifest.needs = dependenciesIn(manifest.requires_);
  manifest.wishes = dependenciesIn(manifest.optional);
  manifest.usable = checkIdentity(manifest, problems);
  checkShapes(manifest, problems);
  takeOutEngine(manifest);
  if (isTranslation(manifest)) {
    manifest.role = kernel::Role::HOST;
    manifest.headless = true;
  }
  manifest.note = mistake;
  if (forgiving && !mistake.empty()) manifest.usable = false;
  if (manifest.id.empty()) manifest.id = fs::weakly_canonical(manifest.folder).filename().string();
  return manifest;
}

std::optional<std::string> engineMismatch(const std::optional<Dependency>& needed) {
  if (!needed || satisfies(parseVersion(KATA_VERSION).value(), needed->range) != false)
    return std::nullopt;
  const bool bare = parseVersion(needed->range).has_value();
  return fmt::format("needs Katabasis {}{}, but this is {}", needed->range,
                     bare ? fmt::format(" and no later (^{} would allow that)", needed->range) : "",
                     KATA_VERSION);
}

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

bool checkDependency(const Dependency& needed, Problems& problems) {
  if (!needed.id.empty() && satisfies({}, needed.range).has_value()) return true;
  problems.error(needed.source, "this is not a plugin's id with a range of versions",
                 "write it as in `{other: ^1.0}`; ~1.2, \">=1.0 <3\" and \"*\" are ranges too");
  return false;
}

bool provides(const Manifest& manifest, Name category, Name name) {
  const auto names = manifest.provides.find(category);
  return names != manifest.provides.end() && List<Name>(names->second).contains(name);
}

bool isIdentifier(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
  });
}

std::map<std::string, Manifest> findPlugins(const std::vector<PluginFolder>& folders,
                                            Documents& documents, Problems& problems) {
  std::map<std::string, Manifest> found;
  std::set<fs::path> seen;
  std::vector<std::pair<Misfit, int>> misfits;
  std::vector<std::pair<fs::path, int>> spares;
  std::vector<std::pair<fs::path, int>> contracts;
  for (int layer = 0; const PluginFolder& folder : folders) {
    FolderContents contents = lookThrough(folder);
    for (const fs::path& file : contents.contracts) contracts.emplace_back(file, layer);
    for (const Misfit& misfit : contents.misfits) misfits.emplace_back(misfit, layer);
    for (const fs::path& file : contents.deeper) {
      if (folder.players)
        contents.manifests.push_back(file);
      else
        spares.emplace_back(file, layer);
    }
    for (const fs::path& file : contents.manifests) {
      if (std::error_code loop; !seen.insert(fs::weakly_canonical(file, loop)).second) continue;
      Manifest manifest = readManifest(file, documents, problems, folder.forgiving);
      manifest.layer = layer;
      const auto [twin, added] = found.try_emplace(manifest.id, manifest);
      if (added) continue;
      if (folder.forgiving)
        settleTwins(twin->second, manifest, problems);
      else
        problems.error(
            manifest.source.at("id"),
            fmt::format("the plugin '{}' is also in {}", manifest.id, twin->second.folder.string()),
            "remove one of the two, or give this one another id");
    }
    ++layer;
  }
  // Further down in a developer's folder lie builds and examples, which must not get in the way.
  Problems ignored([](auto...) {});
  for (const auto& [file, layer] : spares) {
    Manifest manifest = readManifest(file, documents, ignored, true);
    manifest.layer = layer;
    found.try_emplace(manifest.id, manifest);
  }
  for (const auto& [file, layer] : contracts) { // the plugin itself comes before its stand-in
    Manifest manifest = standInFor(file, documents, problems);
    manifest.layer = layer;
    found.try_emplace(manifest.id, manifest);
  }
  for (const auto& [misfit, layer] : misfits) {
    const auto isIt = [&path = misfit.path](const PluginFolder& folder) {
      std::error_code missing;
      return fs::equivalent(folder.path, path, missing);
    };
    if (!misfit.unlessSearched || std::ranges::none_of(folders, isIt))
      addMisfit(misfit, layer, found, documents, problems);
  }
  return found;
}

} // namespace kata::tool
