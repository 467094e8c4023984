// Replaces and adds plugins while the game runs.

#include "kernel/kernel.hpp"

#include <algorithm>

namespace kata::kernel {
namespace {

/// A new instance on trial, and what its member had declared before it.
struct Candidate {
  RunningPlugin* plugin;
  std::unique_ptr<Instance> instance;
  Declarations before;
};

} // namespace

bool Kernel::renew(const std::vector<PlannedPlugin>& plans,
                   const std::shared_ptr<Documents>& source, Builds builds) {
  const int errors = services_.diagnostics.errors();
  const auto sound = [&] { return services_.diagnostics.errors() == errors; };
  drain();

  std::vector<Candidate> candidates;
  for (const PlannedPlugin& planned : plans) {
    if (leavesOut(planned.manifest)) continue;
    RunningPlugin* plugin = find(planned.manifest.id);
    if (!plugin) {
      plugin = &plugins_.emplace_back(services_, planned, ++numbered_);
      plugin->source = source;
      plugin->failure = {"it has never started", 0, KATA_INFO, true};
    }
    candidates.push_back({plugin, std::make_unique<Instance>(services_, plugin->member, planned),
                          bus_.redeclare(plugin->member, {})});
  }
  for (const Candidate& it : candidates) it.instance->create(it.plugin->instance.get(), builds);
  for (const Candidate& it : candidates) it.instance->check();
  std::vector<Instance*> instances;
  for (RunningPlugin& plugin : plugins_) {
    const auto renewed = std::ranges::find(candidates, &plugin, &Candidate::plugin);
    instances.push_back((renewed == candidates.end() ? plugin.instance : renewed->instance).get());
  }
  if (onChecked) onChecked(instances);
  for (const Candidate& it : candidates)
    if (it.plugin->running() && sound()) it.instance->resume(*it.plugin->instance);

  if (!sound()) {
    for (auto& [plugin, instance, before] : candidates) {
      instance.reset();
      bus_.dropQueued(plugin->member);
      bus_.redeclare(plugin->member, std::move(before));
    }
    return false;
  }
  for (auto& [plugin, instance, before] : candidates) {
    plugin->instance = std::move(instance);
    plugin->source = source;
    announceInfo(plugin->instance->planned, PluginStatus::ON, "");
    plugin->failure.reset();
  }
  for (const Candidate& it : candidates) {
    if (!it.plugin->running()) it.plugin->start();
    stopFailed();
  }
  drain();
  return true;
}

} // namespace kata::kernel
