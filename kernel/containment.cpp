// Keeps one plugin's fault from taking the others with it.

#include "kernel/kernel.hpp"
#include "kernel/plugins/flood.hpp"

#include <kata/format.hpp>

#include <algorithm>
#include <tuple>

namespace kata::kernel {

void Kernel::stopFailed() {
  const auto due = [](const RunningPlugin& plugin) {
    return plugin.failure && !plugin.failure->announced;
  };
  if (!std::exchange(services_.anyFailed, false) || std::ranges::none_of(plugins_, due)) return;

  // Load order puts each plugin after all that it requires, so one pass reaches every dependant.
  for (RunningPlugin& plugin : plugins_)
    for (const Dependency& needed : plugin.manifest().needs)
      if (const RunningPlugin* other = find(needed.id); other && other->failure)
        plugin.fail(fmt::format("it requires {}, which stopped", needed.id), other->failure->cause,
                    other->failure->severity);

  for (std::size_t i = plugins_.size(); i-- > 0;)
    if (plugins_[i].failure) orderly_ = plugins_[i].stop() && orderly_;

  for (RunningPlugin& plugin : plugins_) {
    if (!due(plugin)) continue;
    auto& [reason, cause, severity, announced] = *plugin.failure;
    const bool essential = plugin.manifest().essential;
    announced = true;
    crippled_ = crippled_ || essential;
    if (essential) reason += "; the game cannot go on without it";
    services_.diagnostics.log(essential ? KATA_ERROR : severity, plugin.member.id,
                              "stopped, because " + reason);
    bus_.retire(plugin.member);
    announceInfo(plugin.instance->planned, PluginStatus::STOPPED, reason);
    const PluginStopped event{plugin.member.id, reason, plugin.manifest().ifStopped};
    bus_.announce(types_.pluginStopped, &event, cause);
  }
}

void Kernel::breakCascade() {
  const auto [plugin, handling, published] = findFlooder(bus_, plugins_);
  if (!plugin) return;
  plugin->fail(fmt::format("it flooded the bus{}: one phase may set off {} rounds or {} events, "
                           "and it published {} in this one",
                           handling.empty() ? "" : " while handling '" + handling + "'", mostRounds,
                           mostEvents, published));
  bus_.dropQueued(plugin->member);
  plugin->member.flooded = true;
  stopFailed();
}

} // namespace kata::kernel
