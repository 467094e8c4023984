#include "kernel/kernel.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::kernel {

Kernel::Kernel(const Plan& plan, Resources& resources, Documents& documents,
               Diagnostics& diagnostics, const RunOptions& options)
    : bus_(diagnostics.problems),
      types_{bus_.typeOf<Input>(),         bus_.typeOf<Think>(),      bus_.typeOf<Move>(),
             bus_.typeOf<Resolve>(),       bus_.typeOf<Settle>(),     bus_.typeOf<Frame>(),
             bus_.typeOf<Pause>(),         bus_.typeOf<Quit>(),       bus_.typeOf<StopPlugin>(),
             bus_.typeOf<PluginStopped>(), bus_.typeOf<PluginInfo>(), bus_.typeOf<GameSpeed>()},
      services_{diagnostics, documents, resources, bus_, options} {
  // Hosts are numbered last, and even when left out, so that no entity id of gameplay depends on
  // them.
  const auto plays = [](const PlannedPlugin& it) { return it.manifest.role != Role::HOST; };
  numbered_ = static_cast<std::uint32_t>(std::ranges::count_if(plan.on, plays));
  std::uint32_t playing = 0;
  for (const PlannedPlugin& planned : plan.on) {
    const std::uint32_t number = plays(planned) ? ++playing : ++numbered_;
    if (!leavesOut(planned.manifest)) plugins_.emplace_back(services_, planned, number);
    announceInfo(planned, PluginStatus::ON, "");
  }
  for (const PlannedPlugin& planned : plan.off)
    announceInfo(planned, PluginStatus::OFF, planned.reason);
  bus_.commit(); // readable now; `start` delivers it
}

bool Kernel::leavesOut(const Manifest& manifest) const {
  const RunOptions& options = services_.options;
  return (options.headless && manifest.needsWindow()) || options.leftOut.contains(manifest.id);
}

void Kernel::load() {
  for (RunningPlugin& plugin : plugins_) plugin.instance->create();
  for (RunningPlugin& plugin : plugins_) plugin.member.listening = true;
  std::vector<Instance*> instances;
  for (RunningPlugin& plugin : plugins_) instances.emplace_back(plugin.instance.get())->check();
  if (onChecked) onChecked(instances);
  for (RunningPlugin& plugin : plugins_)
    if (!plugin.instance->forgiven.empty()) plugin.fail(plugin.instance->forgiven);
}

bool Kernel::close() {
  for (; !plugins_.empty(); plugins_.pop_back()) orderly_ = plugins_.back().stop() && orderly_;
  return orderly_;
}

void Kernel::start() {
  for (RunningPlugin& plugin : plugins_) {
    plugin.start();
    if (plugin.failure) stopFailed();
  }
  deliverRound();
  drain();
}

void Kernel::tick() {
  ++tick_;
  bus_.admitHosts();
  phase(types_.input, Input{tick_});
  const bool paused = bus_.read(types_.pause, KATA_ALL, {}, {}).count > 0;
  if (!paused) {
    ++now_;
    phase(types_.think, Think{now_});
    phase(types_.move, Move{now_});
    phase(types_.resolve, Resolve{now_});
  }
  phase(types_.settle, Settle{tick_, now_, paused});
}

void Kernel::frame(float alpha, float seconds) {
  const Frame event{alpha, seconds};
  bus_.deliverAside(types_.frame, &event);
  stopFailed();
}

void Kernel::drain() {
  bus_.beginCascade();
  int rounds = 0;
  std::uint64_t events = 0;
  while (commit()) {
    deliverRound();
    events += bus_.queuedEvents();
    if (!bus_.queued().empty() && (++rounds >= mostRounds || events > mostEvents)) {
      breakCascade();
      rounds = 0;
      events = 0;
    }
  }
}

bool Kernel::commit() {
  if (bus_.commit()) return true;
  if (!whenQuiet_) return false;
  std::exchange(whenQuiet_, nullptr)();
  return bus_.commit();
}

void Kernel::reseed(std::uint64_t seed) {
  services_.options.seed = seed;
  for (RunningPlugin& plugin : plugins_) plugin.instance->context().seed();
}

void Kernel::deliverRound() {
  bus_.deliver();
  bus_.eachInRound<Quit>(types_.quit, [this](const Quit&, Origin) { quit_ = true; });
  bus_.eachInRound<StopPlugin>(types_.stopPlugin, [this](const StopPlugin& e, Origin from) {
    if (RunningPlugin* plugin = find(e.plugin)) plugin->fail(e.reason.str(), from.seq, KATA_INFO);
  });
  if (const Name hoarder = bus_.takeHoarder(); hoarder && find(hoarder))
    find(hoarder)->fail(
        fmt::format("it retains more than {} MiB of state", EventBus::mostBytes >> 20));
  stopFailed();
}

const KataHost& Kernel::join(Name id, bool host) {
  const auto number = static_cast<std::uint32_t>(999 - guests_.size());
  return guests_.emplace_back(services_, bus_.join(id, number, host), Node()).table;
}

void Kernel::observe(std::function<void(EventBus::Round)> observer) {
  bus_.observe([observer = std::move(observer)](EventBus::Round runs) {
    if (runs.front().seq != 0) observer(runs);
  });
}

bool Kernel::draws() const {
  return std::ranges::any_of(plugins_, [this](const RunningPlugin& plugin) {
    return bus_.hears(plugin.member, layouts()[types_.frame]);
  });
}

float Kernel::speed() {
  constexpr float slowest = 0.1F;
  float share = 1;
  const KataList all = bus_.read(types_.gameSpeed, KATA_ALL, {}, {});
  for (const KataRetained& it : std::span(static_cast<const KataRetained*>(all.data), all.count))
    share = std::min(share, detail::as<GameSpeed>(it.value).share);
  return bus_.read(types_.pause, KATA_ALL, {}, {}).count > 0 ? 1 : std::max(share, slowest);
}

std::string Kernel::snapshot(Name plugin) {
  const RunningPlugin* found = find(plugin);
  return found && found->running() ? found->instance->snapshot() : "";
}

RunningPlugin* Kernel::find(Name id) {
  const auto found =
      std::ranges::find(plugins_, id, [](const RunningPlugin& p) { return p.member.id; });
  return found == plugins_.end() ? nullptr : &*found;
}

void Kernel::announceInfo(const PlannedPlugin& plugin, PluginStatus status, Text reason) {
  const Manifest& manifest = plugin.manifest;
  std::vector<Provided> provides;
  provides.reserve(manifest.provides.size());
  for (const auto& [category, names] : manifest.provides) provides.push_back({category, names});
  const PluginInfo info{manifest.id, manifest.version, manifest.description,
                        status,      reason,           manifest.role == Role::HOST,
                        provides,    manifest.named};
  bus_.announce(types_.pluginInfo, &info);
}

} // namespace kata::kernel
