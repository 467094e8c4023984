#include "mods/details.hpp"

#include "assembly/settings_patches.hpp"
#include "mods/archive.hpp"
#include "mods/refusal.hpp"

#include <kata/events/plugins.hpp>
#include <kata/format.hpp>
#include <kata/text.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using kernel::Manifest;
using Clash = kernel::Resources::Clash;

PackedPlugin offerOf(const fs::path& zip, kernel::Documents& documents) {
  PackedPlugin offer{zip};
  try {
    const Archive archive(zip);
    Problems ignored([](auto...) {});
    const std::string text = archive.read(archive.manifest());
    offer.manifest = readManifest(archive.manifest(), documents, ignored, true, &text);
    offer.trouble = offer.manifest.note;
    constexpr std::string_view content = "content/";
    for (const std::string& path : archive.paths())
      if (path.starts_with(content))
        offer.content.push_back(kernel::contentPath(path.substr(content.size())));
  } catch (const Refusal& refusal) {
    offer.trouble = refusal.brief;
  }
  return offer;
}

/// The content of every plugin, on or off, laid over one another.
class AllContent {
public:
  AllContent(Session& session, Assembly game)
      : game_(std::move(game)), content_(documents_, ignored_),
        clashes_(session.resources.clashed()) {
    std::ranges::copy_if(game_.plan.off, std::back_inserter(game_.plan.on),
                         [](const auto& it) { return it.manifest.usable; });
    game_.plan.off.clear();
    mountContent(session.setup.home, game_, content_);
    for (const auto& [path, patches] : content_.patchesIn(""))
      if (patches.size() > 1) content_.document(path);
    patchSettings(game_, content_, documents_, ignored_);
    clashes_.insert(content_.clashed().begin(), content_.clashed().end());
    for (const auto& [file, layer] : content_.layers()) {
      owners_[layer.path].insert(layer.plugin);
      paths_[layer.plugin].push_back(layer.path);
    }
  }

  void retain(Bus& bus, Name tag, const Manifest& plugin, const std::vector<std::string>& paths) {
    std::map<std::string, int> folders;
    std::vector<std::string> changes;
    changes.reserve(plugin.implements.size());
    for (const auto& [id, version] : plugin.implements) changes.push_back(id);
    for (const std::string& path : paths) {
      if (const auto patched = kernel::patchedBy(path))
        changes.push_back(patched->substr(0, patched->rfind('.')));
      else if (isAnothers(path, plugin.id))
        changes.push_back(path);
      else if (path.find('/') != std::string::npos)
        ++folders[path.substr(0, path.find('/'))];
    }
    std::vector<AddedFiles> adds;
    adds.reserve(folders.size());
    for (const auto& [folder, count] : folders) adds.push_back({folder, count});
    const auto rivals = rivalsOf(plugin);
    std::vector<PluginClash> clashes;
    clashes.reserve(rivals.size());
    for (const auto& [rival, over] : rivals) clashes.push_back({rival, over});
    bus.retain(PluginDetails{tag, plugin.id, plugin.name, plugin.version, plugin.description,
                             std::vector<Text>(plugin.authors.begin(), plugin.authors.end()),
                             plugin.license, plugin.homepage, adds,
                             std::vector<Text>(changes.begin(), changes.end()), clashes});
  }

  const std::vector<std::string>& pathsOf(const std::string& plugin) { return paths_[plugin]; }

private:
  bool isAnothers(const std::string& path, const std::string& plugin) {
    return !content_.isGathered(path) &&
           std::ranges::any_of(owners_[path], [&](const std::string& it) { return it != plugin; });
  }

  /// With the first thing that they clash over, or nothing if the two cannot be on together.
  std::map<std::string, std::string> rivalsOf(const Manifest& plugin) const {
    std::map<std::string, std::string> rivals;
    for (const kernel::PlannedPlugin& planned : game_.plan.on) {
      const Manifest& other = planned.manifest;
      const auto isBoths = [&](const auto& it) { return other.implements.contains(it.first); };
      if (other.id != plugin.id && (std::ranges::count(plugin.conflicts, other.id) +
                                            std::ranges::count(other.conflicts, plugin.id) >
                                        0 ||
                                    std::ranges::any_of(plugin.implements, isBoths)))
        rivals[other.id];
    }
    for (const auto& [earlier, later, over] : clashes_)
      if (earlier == plugin.id || later == plugin.id)
        rivals.try_emplace(earlier == plugin.id ? later : earlier, over);
    return rivals;
  }

  Assembly game_;
  Problems ignored_{[](auto...) {}};
  kernel::Documents documents_{ignored_};
  kernel::Resources content_;
  std::set<Clash> clashes_;
  std::map<std::string, std::set<std::string>> owners_;   // by content path
  std::map<std::string, std::vector<std::string>> paths_; // by plugin
};

} // namespace

std::map<std::string, PackedPlugin> offersIn(const fs::path& folder, const kernel::Plan& plan,
                                             kernel::Documents& documents) {
  std::map<std::string, PackedPlugin> offers;
  std::error_code none;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, none)) {
    const std::string name = entry.path().filename().string();
    if (kernel::isLitter(entry) || !lowerCase(name).ends_with(".zip") ||
        !entry.is_regular_file(none))
      continue;
    PackedPlugin offer = offerOf(entry, documents);
    const kernel::PlannedPlugin* installed = plan.find(offer.manifest.id);
    if (!installed || installed->manifest.version != offer.manifest.version)
      offers[name] = std::move(offer);
  }
  return offers;
}

void retainDetails(Session& session, const Assembly& game,
                   const std::map<std::string, PackedPlugin>& offers) {
  AllContent all(session, game);
  for (const auto* group : {&game.plan.on, &game.plan.off})
    for (const auto& [plugin, settings, reason] : *group)
      if (!plugin.absent)
        all.retain(session.announcer(), plugin.id, plugin, all.pathsOf(plugin.id));
  for (const auto& [tag, offer] : offers)
    all.retain(session.announcer(), tag, offer.manifest, offer.content);
}

} // namespace kata::tool
