#include "lacking.hpp"

#include <kata/events/kernel.hpp>
#include <kata/format.hpp>
#include <kata/version.hpp>
#include <kata/words.hpp>

#include <fmt/ranges.h>

namespace kata::saves {

std::vector<LackingPlugin> lackingIn(const Save& save, const Bus& bus) {
  std::vector<LackingPlugin> lacking;
  const auto weigh = [&](Name id, Text saved) {
    const auto* info = bus.get<PluginInfo>(id);
    if (!info || info->status != PluginStatus::ON)
      lacking.push_back({id, saved});
    else if (parseVersion(info->version.view()) < parseVersion(saved.view()))
      lacking.push_back({id, saved, info->version});
  };
  for (const auto& [id, version] : save.plugins) weigh(id, version);
  if (save.plugins.empty()) // format 1 names only those that have a section
    for (const auto& [id, section] : save.sections) weigh(id, {});
  return lacking;
}

std::string tellOfLacking(const Save& save, const Bus& bus, const Messages& messages) {
  std::vector<std::string> each;
  for (const auto& [id, saved, running] : lackingIn(save, bus))
    each.push_back(fill(running.empty() ? messages.missingPlugin : messages.olderPlugin,
                        {{"plugin", id.text()}, {"saved", saved}, {"running", running}}));
  if (each.empty()) return "";
  return fill(messages.lacking, {{"plugins", fmt::to_string(fmt::join(each, "; "))}});
}

} // namespace kata::saves
