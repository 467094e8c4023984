#include "check/event_versions.hpp"

#include "check/wiring.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

using PluginIds = std::vector<std::string>;
using Versions = std::vector<const EventUse*>; // of one event
using Manifests = std::map<std::string, const kernel::Manifest*>;

/// Those who are at one end of an event.
struct Side {
  const char* does;
  PluginIds (*of)(const EventUse&);
};
constexpr Side askers{"asks with", [](const EventUse& use) { return use.publishers; }};
constexpr Side servers{"serves", [](const EventUse& use) { return use.servers; }};
constexpr Side publishers{"publishes", askers.of};
constexpr Side hearers{"hears", [](const EventUse& use) {
                         PluginIds ids = use.hearers;
                         ids.insert(ids.end(), use.readers.begin(), use.readers.end());
                         return ids;
                       }};

struct Mismatch {
  std::uint32_t own = 0;
  std::uint32_t theirs = 0;
  std::string other;
};

/// Nothing if the plugin meets someone in any version, or if there is nobody to meet.
std::optional<Mismatch> mismatchOf(const std::string& id, const Versions& versions, Side own,
                                   Side opposite) {
  Mismatch found;
  for (const EventUse* use : versions) {
    PluginIds others = opposite.of(*use);
    if (std::ranges::count(own.of(*use), id) != 0) {
      if (!others.empty()) return std::nullopt;
      found.own = use->type.version;
      continue;
    }
    std::erase(others, id);
    if (others.empty()) continue;
    found.theirs = use->type.version;
    found.other = others[0];
  }
  return found.own == 0 || found.other.empty() ? std::nullopt : std::optional(found);
}

/// Returns whether there was any.
bool reportMismatches(const Versions& versions, Side own, Side opposite, const Manifests& plugins,
                      Problems& problems) {
  const auto titled = [&](const std::string& id) {
    return plugins.contains(id) ? fmt::format("{} {}", id, plugins.at(id)->version) : id;
  };
  bool any = false;
  for (const auto& [id, manifest] : plugins) {
    const std::optional<Mismatch> it = mismatchOf(id, versions, own, opposite);
    if (!it) continue;
    any = true;
    problems.flaw(
        manifest->source["id"],
        fmt::format("{0} {1} version {2} of the event '{3}', which nobody {4}: {5} {4} version {6}",
                    titled(id), own.does, it->own, versions[0]->type.name, opposite.does,
                    titled(it->other), it->theirs),
        fmt::format("use releases of {} and {} that fit each other, or have {} keep both versions",
                    id, it->other, it->own > it->theirs ? id : it->other));
  }
  return any;
}

} // namespace

void checkEventVersions(kernel::Kernel& kernel, const std::vector<kernel::Instance*>& instances,
                        Problems& problems) {
  std::map<std::string_view, std::uint32_t> seen;
  bool several = false;
  for (std::uint32_t id = 1; kernel.layouts().contains(id) && !several; ++id) {
    const KataEventType& event = kernel.layouts()[id].event;
    several = seen.try_emplace(event.name, event.version).first->second != event.version;
  }
  if (!several) return;

  Manifests plugins;
  for (const kernel::Instance* instance : instances)
    plugins[instance->planned.manifest.id] = &instance->planned.manifest;
  const std::vector<EventUse> uses = eventUses(kernel);
  std::map<std::string_view, Versions> events;
  for (const EventUse& use : uses) events[use.type.name].push_back(&use);

  for (const auto& [name, versions] : events) {
    if (versions.size() == 1) continue;
    // A request that is not served and a server that is not asked are one mistake.
    const bool unserved = std::ranges::any_of(versions, &EventUse::request) &&
                          reportMismatches(versions, askers, servers, plugins, problems);
    if (!unserved) reportMismatches(versions, hearers, publishers, plugins, problems);
  }
}

} // namespace kata::tool
