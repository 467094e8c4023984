#include "kernel/plugins/plan.hpp"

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

} // namespace kata::kernel
