// `katabasis play`

#include "assembly/culprits.hpp"
#include "assembly/quarantine.hpp"
#include "commands/run.hpp"
#include "kernel/loop.hpp"
#include "mods/plugin_choices.hpp"
#include "platform/process.hpp"

#include <kata/events/input.hpp>
#include <kata/events/plugins.hpp>
#include <kata/extensions.h>

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <random>
#include <sstream>

namespace kata::tool {
namespace {

/// Holds the window open, paused and deaf to keys, for long enough to read which plugin stopped.
void showWhyItEnds(Session& session) {
  constexpr float readingTime = 5;
  Bus& bus = session.announcer();
  bus.publishes<Pause, ActionClaim>();
  bus.retain(Pause{});
  bus.retain(ActionClaim{.priority = std::numeric_limits<int>::max(), .exclusive = true});
  bus.flush();
  kernel::Kernel& kernel = session.kernel();
  const Ticks end = kernel.ticks() + toTicks(readingTime);
  kernel.linger();
  kernel::run(kernel, true, [&] { return kernel.ticks() < end && !interrupted(); });
}

/// One window's worth of play.
class Launch {
public:
  Launch(const Options& options, const UserFolders& folders, RunFiles& files)
      : options_(options), folders_(folders), files_(files), crash_(takeUnseenCrash(folders.logs)),
        quarantine_(folders.logs) {}

  Status play() {
    if (!load()) return COULD_NOT_RUN;
    closeOwnConsole();
    Session& session = run_->session;
    kernel::Kernel& kernel = session.kernel();
    PluginChoices choices(session, {folders_.config, options_.setup.game, session});
    hearThePlayer(session);
    announceCrash(session);
    run_->start(session.usualOpening());
    if (!kernel.over() && !kernel.draws())
      session.diagnostics.problems.notice({},
                                          "no plugin of this game opens a window, so it ends here");
    kernel::run(kernel, true, [&] { return run_->beforeTick(); });
    run_->finish();
    if (kernel.crippled()) {
      showWhyItEnds(session);
      return COULD_NOT_RUN;
    }
    releaseWhatNobodyCanAskFor(session.assembly);
    return kernel.close() ? SUCCESS : FAILED;
  }

  bool again = false;

private:
  /// No plugin may shut the player out of the screen where it can be switched off.
  bool load() {
    Session reading(std::cerr);
    Setup setup = playersSetup(options_, reading);
    setup.forgiving = !setup.watch;
    setup.run.seed = static_cast<std::uint64_t>(options_.seed.value_or(std::random_device()()));
    setup.reseeds = !options_.seed;
    setup.systemLanguages = systemLanguages();
    setup.run.dataDir = folders_.data.string();
    setup.run.configDir = folders_.config.string();
    static constexpr KataClock clock{sizeof clock};
    setup.run.extensions[{"clock", 1}] = &clock;
    if (!setup.chosen.empty())
      ChoicesFile(folders_.config, setup.game, reading)
          .pinTo(assembleQuietly(setup, reading.documents).plan);
    if (crash_) quarantine_.admit(*crash_, setup, reading.documents);
    quarantine_.apply(setup, reading.documents);

    return loadWithoutCulprits(setup, [this](Setup attempt, bool trial) -> const Session& {
      Session& session = run_.emplace(options_, files_, trial ? unseen_ : std::cerr).session;
      session.diagnostics.log(KATA_INFO, "katabasis",
                              fmt::format("version {}, seed {}", KATA_VERSION, attempt.run.seed));
      attempt.room = roomOption(options_, session);
      run_->load(attempt);
      return session;
    });
  }

  void hearThePlayer(Session& session) {
    session.on<ChoosePlugin>(
        [this](const ChoosePlugin& e, Origin) { quarantine_.release(e.plugin.str()); });
    session.on<RestartGame>([this](const RestartGame&, Origin) {
      if (crash_) quarantine_.release(crash_->plugin);
      again = true;
      run_->quit();
    });
  }

  void announceCrash(Session& session) {
    if (!crash_) return;
    const bool leftOut = session.assembly.leftOut.contains(crash_->plugin);
    if (!crash_->plugin.empty())
      session.diagnostics.problems.notice(
          {}, fmt::format("{} {} the last game while {}{}", crash_->plugin, crash_->verb(),
                          crash_->doing, leftOut ? ", so this one starts without it" : ""));
    Bus& bus = session.announcer();
    bus.publishes<LastCrash>();
    bus.retain(LastCrash{crash_->plugin, crash_->doing,
                         (folders_.logs / CrashReport::file).string(), leftOut, crash_->hung()});
    bus.flush();
  }

  /// With no Plugins screen, the game's own plugins would stay out for good.
  void releaseWhatNobodyCanAskFor(const Assembly& game) {
    if (std::ranges::any_of(game.plan.on, holdsPluginsScreen, &kernel::PlannedPlugin::manifest))
      return;
    for (const std::string& id : game.own) quarantine_.release(id);
  }

  const Options& options_;
  const UserFolders& folders_;
  RunFiles& files_;
  std::optional<CrashReport> crash_;
  Quarantine quarantine_;
  std::ostringstream unseen_;
  std::optional<Run> run_;
};

} // namespace

Status play(const Options& options) {
  const UserFolders folders = options.folders();
  if (folders.data.empty() || folders.config.empty())
    throw std::runtime_error("nothing could be saved, because this user has no home folder\n"
                             "  set HOME, or name a folder with --user-dir");
  RunFiles files(options, folders.logs);
  catchInterrupts();
  for (Status worst = SUCCESS;;) {
    Launch launch(options, folders, files);
    worst = std::max(worst, launch.play());
    if (!launch.again || interrupted()) return worst;
  }
}

} // namespace kata::tool
