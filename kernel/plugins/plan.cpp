#include "kernel/plugins/plan.hpp"

#include "kernel/content/paths.hpp"

#include <algorithm>

namespace kata::kernel {

bool PlannedPlugin::requiresAny(const std::set<std::string>& ids) const {
  return std::ranges::any_of(manifest.needs,
                             [&](const Dependency& needed) { return ids.contains(needed.id); });
}

const PlannedPlugin* Plan::find(std::string_view id) const {
  for (const auto* group : {&on, &off})
    for (const PlannedPlugin& plugin : *group)
      if (plugin.manifest.id == id) return &plugin;
  return nullptr;
}

std::set<std::string> Plan::withRequired(const std::string& id) const {
  std::set<std::string> ids;
  for (std::vector<std::string> left{id}; !left.empty();) {
    const PlannedPlugin* plugin = find(left.back());
    left.pop_back();
    if (plugin && ids.insert(plugin->manifest.id).second)
      for (const Dependency& needed : plugin->manifest.needs) left.push_back(needed.id);
  }
  return ids;
}

const PlannedPlugin* Plan::holderOf(const std::filesystem::path& file) const {
  const auto found = std::ranges::find_if(
      on, [&](const PlannedPlugin& it) { return liesIn(file, it.manifest.folder); });
  return found == on.end() ? nullptr : &*found;
}

} // namespace kata::kernel
