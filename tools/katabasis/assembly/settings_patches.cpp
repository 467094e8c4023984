#include "assembly/settings_patches.hpp"

#include <kata/format.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::tool {
namespace {

using kernel::Manifest;
using Source = kernel::Resources::Source;

/// "player" for settings/player.yaml.
std::string pluginOf(std::string_view path) {
  path.remove_prefix(settingsFolder.size() + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

class Patcher {
public:
  Patcher(Assembly& assembly, const kernel::Resources& content, kernel::Documents& documents,
          Problems& problems)
      : assembly_(assembly), content_(content), documents_(documents), problems_(problems) {}

  void apply(const std::string& id, const std::vector<Source>& patches) {
    for (kernel::PlannedPlugin& plugin : assembly_.plan.on) {
      if (plugin.manifest.id != id) continue;
      Node settings = defaultSettings(plugin.manifest, documents_);
      for (const Source& patch : patches) {
        settings = documents_.patch(settings, read(patch, plugin.manifest),
                                    content_.clashes(patch, patches),
                                    kernel::Documents::PlainLists::REPLACE);
        assembly_.settingsPatches[id].push_back(patch.file);
      }
      plugin.settings = assembly_.game.settingsOver(settings, plugin.manifest, documents_);
    }
    if (!assembly_.plan.find(id))
      for (const Source& patch : patches) reportUnknown(id, patch);
  }

  void reportWholeFile(std::string_view path) const {
    const std::string id = pluginOf(path);
    problems_.flaw(documents_.placeOf(*content_.locate(path)),
                   fmt::format("this file has no effect, since {}/ is for patches", settingsFolder),
                   assembly_.plan.find(id)
                       ? fmt::format("rename it to {}.patch.yaml", id)
                       : "name it after the plugin whose settings it changes, as in "
                         "player.patch.yaml, or move it to another folder");
  }

private:
  /// No node if there is nothing in it to merge.
  Node read(const Source& patch, const Manifest& manifest) const {
    const Node changes = content_.read(patch);
    if (changes.isMap()) return permitted(changes, "", manifest);
    if (changes)
      problems_.error(changes, "a patch of settings must be keys with values",
                      fmt::format("write them as `katabasis show {}` prints them", manifest.id));
    return {};
  }

  Node permitted(Node changes, const std::string& within, const Manifest& manifest) const {
    std::vector<Node> keys;
    std::vector<Node> values;
    for (const auto& [key, value] : changes.entries()) {
      const std::string path = within + std::string(key.text());
      const Patchable extent = patchable(manifest, path);
      if (extent == Patchable::YES || (extent == Patchable::IN_PART && value.isMap())) {
        keys.push_back(key);
        values.push_back(extent == Patchable::YES ? value : permitted(value, path + '.', manifest));
      } else if (value) {
        refuse(key, path, manifest);
      }
    }
    return documents_.make(*changes.raw(), keys, values);
  }

  void refuse(Node key, const std::string& path, const Manifest& manifest) const {
    const auto open = manifest.patchable.value_or(std::vector<std::string>());
    problems_.flaw(
        key, fmt::format("content cannot patch {}.{}, so this has no effect", manifest.id, path),
        open.empty() ? "remove it, or set it in a game manifest: it reaches beyond the playthrough"
                     : fmt::format("remove it, or set it in a game manifest; content may patch {}",
                                   fmt::join(open, ", ")));
  }

  /// A mod may patch one that the player does not have, so only a near miss is a mistake.
  void reportUnknown(const std::string& id, const Source& patch) const {
    if (const kernel::PlannedPlugin* author = assembly_.plan.find(patch.plugin))
      if (std::ranges::count(author->manifest.wishes, id, &kernel::Dependency::asked) != 0) return;
    std::vector<std::string> installed;
    for (const auto* group : {&assembly_.plan.on, &assembly_.plan.off})
      for (const kernel::PlannedPlugin& plugin : *group) installed.push_back(plugin.manifest.id);
    const Node place = documents_.placeOf(patch.file);
    const std::string message = fmt::format("no plugin '{}' is installed", id);
    if (id.find('/') != std::string::npos)
      problems_.error(place, message,
                      fmt::format("put the patch in {}/ itself, not in a folder", settingsFolder));
    else if (!nearestName(id, installed).empty())
      problems_.error(
          place, message,
          fmt::format("{} If not, list {} under `optional`", suggest(id, installed), id));
    else
      problems_.notice(place, message + ", so this has no effect");
  }

  Assembly& assembly_;
  const kernel::Resources& content_;
  kernel::Documents& documents_;
  Problems& problems_;
};

} // namespace

// A host's settings are about save files, keys and the like, which are not content's to change.
Patchable patchable(const Manifest& manifest, const std::string& path) {
  if (!manifest.patchable)
    return manifest.role == kernel::Role::HOST ? Patchable::NO : Patchable::YES;
  Patchable extent = Patchable::NO;
  for (const std::string& open : *manifest.patchable) {
    if (path == open || path.starts_with(open + '.')) return Patchable::YES;
    if (path.empty() || open.starts_with(path + '.')) extent = Patchable::IN_PART;
  }
  return extent;
}

void patchSettings(Assembly& assembly, const kernel::Resources& content,
                   kernel::Documents& documents, Problems& problems) {
  Patcher patcher(assembly, content, documents, problems);
  for (const auto& [path, patches] : content.patchesIn(settingsFolder))
    patcher.apply(pluginOf(path), patches);
  for (const std::string_view path : content.list(settingsFolder))
    if (path.ends_with(".yaml")) patcher.reportWholeFile(path);
}

} // namespace kata::tool
