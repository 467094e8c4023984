#include "kernel/plugins/plan.hpp"

#include <algorithm>

namespace kata::kernel {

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

bool PlannedPlugin::requiresAny(const std::set<std::string>& ids) const {
  return std::ranges::any_of(dependenciesIn(manifest.requires_),
                             [&](const Dependency& needed) { return ids.contains(needed.id); });
}

const PlannedPlugin* Plan::find(std::string_view id) const {
  for (const auto* group : {&on, &off})
    for (const PlannedPlugin& plugin : *group)
      if (plugin.manifest.id == id) return &plugin;
  return nullptr;
}

} // namespace kata::kernel
