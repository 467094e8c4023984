// `katabasis play`

#include "kernel/loop.hpp"
#include "plugin_choices.hpp"
#include "run.hpp"

#include <kata/events/input.hpp>
#include <kata/events/plugins.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <random>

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
class Sitting {
public:
  Sitting(const Options& options, Trace& trace)
      : options_(options), trace_(trace), folders_(options),
        crash_(takeUnseenCrash(folders_.logs)) {}

  Status play() {
    if (!loadWhatCanBe()) return COULD_NOT_RUN;
    Session& session = run_->session;
    kernel::Kernel& kernel = session.kernel();
    const PluginChoices choices(session, wanted_, {folders_.config, wanted_.game, session});
    session.on<RestartGame>([this](const RestartGame&, Origin) {
      again = true;
      run_->quit();
    });
    announceTroubles(session.announcer());

    run_->start(wanted_.room ? Session::Opening::NEW_GAME : Session::Opening::TITLE);
    if (!kernel.over() && !kernel.draws())
      session.diagnostics.problems.notice({},
                                          "no plugin of this game opens a window, so it ends here");
    kernel::run(kernel, true, [&] { return run_->beforeTick(); });
    run_->finish();
    if (!kernel.crippled()) return SUCCESS;
    showWhyItEnds(session);
    return COULD_NOT_RUN;
  }

  bool again = false;

private:
  /// What the player has chosen must never shut them out of the screen where they can change it.
  bool loadWhatCanBe() {
    if (load([](Chosen&) {})) return true;
    if (wanted_.chosen.empty()) return false;
    const auto& findings = run_->session.diagnostics.findings();
    refusal_ =
        fmt::format("the game has started without the plugins that you chose: {}",
                    std::ranges::find(findings, KATA_ERROR, &kernel::Finding::severity)->message);
    std::cerr << "katabasis: trying again without what was chosen on the Plugins screen\n";
    return load(
               [](Chosen& chosen) { std::erase_if(chosen, [](auto& it) { return it.second; }); }) ||
           load([](Chosen& chosen) { chosen.clear(); });
  }

  bool load(void (*drop)(Chosen&)) {
    Session& session = run_.emplace(options_, trace_, folders_.logs).session;
    wanted_ = playersSetup(options_, session);
    wanted_.run.seed = static_cast<std::uint64_t>(options_.seed.value_or(std::random_device()()));
    wanted_.run.dataDir = folders_.data;
    wanted_.run.configDir = folders_.config;
    session.diagnostics.log(KATA_INFO, "katabasis",
                            fmt::format("version {}, seed {}", KATA_VERSION, wanted_.run.seed));
    Setup setup = wanted_;
    drop(setup.chosen);
    leaveOutWhatCrashed(setup, session);
    return run_->load(setup);
  }

  // It may have crashed as it loaded, so the offer to do without it is made without it.
  void leaveOutWhatCrashed(Setup& setup, Session& session) {
    if (!crash_ || crash_->plugin.empty()) return;
    Problems ignored([](auto...) {});
    const kernel::Documents::Reporting quietly(session.documents, ignored);
    const kernel::Plan plan = assemble(setup, session.documents, ignored).plan;
    auto ids = withDependants(plan, crash_->plugin);
    const bool askedFor =
        std::ranges::any_of(setup.enable, [&](auto& id) { return ids.count(id); });
    if (!plan.isOn(crash_->plugin) || setup.run.watch || askedFor) ids.clear();
    for (const std::string& id : ids) setup.chosen[id] = false;
    leftOut_ = !ids.empty();
    session.diagnostics.problems.notice(
        {}, fmt::format("{} crashed the last game while {}{}", crash_->plugin, crash_->doing,
                        leftOut_ ? ", so this one starts without it" : ""));
  }

  void announceTroubles(Bus& bus) {
    bus.publishes<LastCrash, ChoiceRefused>();
    if (crash_)
      bus.retain(LastCrash{crash_->plugin, crash_->doing,
                           (folders_.logs / CrashReport::file).string(), leftOut_});
    if (!refusal_.empty()) bus.publish(ChoiceRefused{refusal_});
    bus.flush();
  }

  const Options& options_;
  Trace& trace_;
  UserFolders folders_;
  std::optional<CrashReport> crash_;
  std::optional<Run> run_;
  Setup wanted_;
  std::string refusal_;
  bool leftOut_ = false;
};

} // namespace

Status play(const Options& options) {
  Trace trace(options.trace, options.traceFilter);
  catchInterrupts();
  while (true) {
    Sitting sitting(options, trace);
    const Status status = sitting.play();
    if (!sitting.again || interrupted()) return status;
  }
}

} // namespace kata::tool
