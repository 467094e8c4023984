// Keeps one plugin's fault from taking the others with it.

#include "kernel/kernel.hpp"

#include <kata/format.hpp>

#include <algorithm>
#include <tuple>

namespace kata::kernel {
namespace {

/// Null if it is not of this cascade. A cause comes first, whatever a plugin claims.
const KataRun* causeOf(const KataRun& run, EventBus::Round history) {
  const auto after = std::ranges::upper_bound(history, run.cause, {}, &KataRun::seq);
  if (after == history.begin() || (run.seq != 0 && after[-1].seq >= run.seq)) return nullptr;
  return &after[-1];
}

} // namespace

void Kernel::stopFailed() {
  const auto due = [](const RunningPlugin& plugin) {
    return plugin.failure && !plugin.failure->announced;
  };
  if (std::ranges::none_of(plugins_, due)) return;

  // Load order puts each plugin after all that it requires, so one pass reaches every dependant.
  for (RunningPlugin& plugin : plugins_)
    for (const Dependency& needed : dependenciesIn(plugin.manifest().requires_))
      if (const RunningPlugin* other = find(needed.id); other && other->failure)
        plugin.fail(fmt::format("it requires {}, which stopped", needed.id), other->failure->cause,
                    other->failure->severity);

  for (std::size_t i = plugins_.size(); i-- > 0;)
    if (plugins_[i].failure) plugins_[i].stop();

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
    const PluginStopped event{plugin.member.id, reason};
    bus_.announce(types_.pluginStopped, &event, cause);
  }
}

// A plugin that only answers the cycle may well publish more than any that is part of it. So the
// chain of causes decides who is a suspect, and the number of events decides among those.
void Kernel::breakCascade() {
  const EventBus::Round history = bus_.history();
  std::map<KataName, int> links;
  std::map<KataName, std::string> handling;
  for (const KataRun* run = &bus_.queued().back(); run;) {
    const KataRun* cause = causeOf(*run, history);
    if (++links[run->publisher] == 1 && cause)
      handling[run->publisher] =
          fmt::format(" while handling '{}'", layouts()[cause->type].event.name);
    run = cause;
  }
  std::map<KataName, std::uint64_t> published;
  for (const EventBus::Round runs : {history, bus_.queued()})
    for (const KataRun& run : runs) published[run.publisher] += run.count;

  const auto blame = [&](const RunningPlugin& plugin) {
    const KataName id = plugin.member.id.id();
    const bool inCycle = links[id] > 1;
    return std::tuple(!plugin.failure && !plugin.member.host, inCycle,
                      inCycle && !plugin.manifest().essential, published[id], plugin.member.number);
  };
  const auto culprit = std::ranges::max_element(plugins_, {}, blame);
  if (culprit == plugins_.end()) return;
  const KataName id = culprit->member.id.id();
  culprit->fail(fmt::format("it flooded the bus{}: one phase may set off {} rounds or {} events, "
                            "and it published {} in this one",
                            handling[id], mostRounds, mostEvents, published[id]));
  bus_.dropQueued(culprit->member);
  stopFailed();
}

} // namespace kata::kernel
