#pragma once

#include "kernel/plugins/running_plugin.hpp"

namespace kata::kernel {

/// Loads the plugins of a plan, and steps them through time.
class Kernel {
public:
  /// The most that one phase may set off before its busiest cycle is broken.
  static constexpr int mostRounds = 256;
  static constexpr std::uint64_t mostEvents = 1'000'000;

  Kernel(const Plan& plan, Resources& resources, Documents& documents, Diagnostics& diagnostics,
         const RunOptions& options);
  ~Kernel() { close(); }

  /// Creates every plugin and has each check its content. Mistakes go to `diagnostics`.
  void load();
  /// Call it once, and only if there was no error.
  void start();
  void tick();
  void frame(float alpha, float seconds);
  /// Delivers whatever is queued, and all that follows from it.
  void drain();
  /// Between ticks, makes a new instance of each of these. One that is running carries on from its
  /// snapshot, and any other starts. If there is an error, which is reported, nothing changes.
  /// `source` holds the plans' nodes.
  bool renew(const std::vector<PlannedPlugin>& plans, const std::shared_ptr<Documents>& source,
             Builds builds);
  /// Stops and unloads every plugin, last first. False if any has failed as it stopped, now or
  /// earlier, which is how one says that it leaves work undone.
  bool close();

  /// Lets the program around the kernel publish and read, as a plugin that hears nothing would.
  const KataHost& join(Name id, bool host);
  /// Shows every round to `observer`, before the plugins if called before `start`.
  void observe(std::function<void(EventBus::Round)> observer);

  /// Is called by `load` and `renew`, with every instance that the game is to have, once those that
  /// are new have checked their content. An error that it reports counts as theirs would.
  std::function<void(const std::vector<Instance*>&)> onChecked;
  /// Calls it once, in this phase, when all that is under way has been delivered.
  void whenQuiet(std::function<void()> then) { whenQuiet_ = std::move(then); }
  /// Has every plugin begin its stream of chance again, from this seed.
  void reseed(std::uint64_t seed);

  const Layouts& layouts() const { return bus_.layouts; }
  EventBus& bus() { return bus_; }
  const std::deque<RunningPlugin>& plugins() const { return plugins_; }
  /// Null if it has never been on, or is a host that is left out.
  RunningPlugin* find(Name id);
  Ticks ticks() const { return tick_; }
  /// Whether a running plugin wants frames.
  bool draws() const;
  /// The share of real time that ticks take, as `gameSpeed` asks.
  float speed();
  /// Someone published `quit`, or an essential plugin stopped.
  bool over() const { return quit_ || crippled_; }
  bool crippled() const { return crippled_; }
  /// Lets what is left of a crippled game tick on, to say why it ends.
  void linger() { crippled_ = false; }
  /// Empty if no such plugin is running.
  std::string snapshot(Name plugin);

private:
  struct Types {
    std::uint32_t input, think, move, resolve, settle, frame, pause, quit, stopPlugin,
        pluginStopped, pluginInfo, gameSpeed;
  };

  template <Event E>
  void phase(std::uint32_t type, const E& event) {
    bus_.announce(type, &event);
    drain();
  }
  bool commit();
  void deliverRound();
  void stopFailed();
  void breakCascade();
  void announceInfo(const PlannedPlugin& plugin, PluginStatus status, Text reason);
  bool leavesOut(const Manifest& manifest) const;

  EventBus bus_;
  Types types_;
  Services services_;
  std::deque<RunningPlugin> plugins_;
  std::deque<KataContext> guests_;
  std::function<void()> whenQuiet_;
  std::uint32_t numbered_ = 0;
  Ticks tick_ = 0;
  Ticks now_ = 0;
  bool quit_ = false;
  bool crippled_ = false;
  bool orderly_ = true;
};

} // namespace kata::kernel
