#include <kata/providers.hpp>

#include <kata/events/spawning.hpp>

namespace kata {
namespace {

template <class Visit>
void eachProvided(const Bus& bus, Name category, Visit visit) {
  for (const PluginInfo& plugin : bus.all<PluginInfo>())
    for (const Provided& provided : plugin.provides)
      if (provided.category == category)
        for (const Name name : provided.names) visit(plugin, name.text());
}

std::pair<bool, bool> standing(const PluginInfo& plugin) {
  return {plugin.status == PluginStatus::ON, plugin.named};
}

} // namespace

const PluginInfo* providerOf(const Bus& bus, Name category, std::string_view name) {
  const PluginInfo* best = nullptr;
  eachProvided(bus, category, [&](const PluginInfo& plugin, std::string_view listed) {
    const bool matches = listed.ends_with('*')
                             ? name.starts_with(listed.substr(0, listed.size() - 1))
                             : name == listed;
    if (matches && (!best || standing(plugin) > standing(*best))) best = &plugin;
  });
  return best;
}

const PluginInfo* providerOfKind(const Bus& bus, Name kind) {
  const auto* variant = bus.get<VariantKind>(kind);
  return providerOf(bus, "kinds", (variant ? variant->base : kind).text());
}

const PluginInfo* runningProviderOf(const Bus& bus, Name kind) {
  const PluginInfo* provider = providerOfKind(bus, kind);
  return provider && provider->status == PluginStatus::ON ? provider : nullptr;
}

std::vector<std::string> providedNames(const Bus& bus, Name category) {
  std::vector<std::string> names;
  eachProvided(bus, category,
               [&](const PluginInfo&, std::string_view listed) { names.emplace_back(listed); });
  return names;
}

} // namespace kata
