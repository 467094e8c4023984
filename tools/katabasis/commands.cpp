#include "commands.hpp"

#include "kernel/loop.hpp"
#include "scenario_run.hpp"
#include "trace.hpp"

#include <fmt/core.h>

#include <csignal>
#include <fstream>
#include <iostream>
#include <random>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

volatile std::sig_atomic_t interrupted = 0;

/// Lets Ctrl+C end the game between ticks, so that plugins stop in good order. A second one kills.
void catchInterrupts() {
  for (const int signal : {SIGINT, SIGTERM})
    std::signal(signal, [](int caught) {
      interrupted = 1;
      std::signal(caught, SIG_DFL);
    });
}

/// Empty if the user has no home.
fs::path userFolder(const Options& options, const char* variable, const char* underHome) {
  if (!options.userDir.empty()) return fs::absolute(options.userDir);
  if (const char* set = std::getenv(variable); set && *set == '/')
    return fs::path(set) / "katabasis";
  const char* home = std::getenv("HOME");
  return home ? fs::path(home) / underHome / "katabasis" : fs::path();
}

Node roomOption(const Options& options, Session& session) {
  if (options.room.empty()) return {};
  return session.documents.make({.kind = KATA_NODE_SCALAR, .file = "--room"}, options.room);
}

/// The --trace file, if one was asked for.
class TraceFile {
public:
  explicit TraceFile(fs::path path) : path_(std::move(path)) {
    if (!path_.empty()) file_.open(path_);
    flush();
  }
  void follow(Session& session) {
    if (!path_.empty()) writeTrace(session.kernel(), file_);
  }
  void flush() {
    if (!path_.empty() && !file_.flush())
      throw std::runtime_error(fmt::format(
          "the trace cannot be written to '{}'\n  check that its folder exists and has room",
          path_.string()));
  }

private:
  fs::path path_;
  std::ofstream file_;
};

Setup setupFor(const Scenario& scenario, const fs::path& file, const Options& options,
               Session& session) {
  Setup setup = options.setup;
  if (setup.game.empty() && !scenario.game.empty())
    setup.game = file.parent_path() / kernel::writtenPath(scenario.game);
  setup.only = scenario.source["plugins"];
  setup.settings = scenario.source["settings"];
  setup.room = options.room.empty() ? scenario.room : roomOption(options, session);
  setup.run.seed = static_cast<std::uint64_t>(options.seed.value_or(scenario.seed));
  setup.run.headless = !options.show;
  return setup;
}

Status runScenario(const fs::path& file, const Options& options, TraceFile& trace) {
  Session session(std::cerr);
  if (!options.userDir.empty())
    session.diagnostics.logTo(options.userDir / "logs" / "katabasis.log");
  Scenario scenario;
  Reader(session.diagnostics.problems).read(session.documents.load(file), scenario);
  if (session.diagnostics.errors() > 0 || !session.load(setupFor(scenario, file, options, session)))
    return COULD_NOT_RUN;
  ScenarioRun run(session, prepareSteps(scenario, session.driver()));
  if (session.diagnostics.errors() > 0) return COULD_NOT_RUN;

  kernel::Kernel& kernel = session.kernel();
  trace.follow(session);
  session.start(scenario.title ? Session::Opening::TITLE : Session::Opening::NEW_GAME);
  if (options.show && !kernel.draws()) {
    if (!kernel.crippled())
      session.diagnostics.problems.error({}, "no plugin of this game opens a window",
                                         "leave out --show");
    return COULD_NOT_RUN;
  }
  if (options.show)
    kernel::runInRealTime(kernel, [&] { return run.advance(); });
  else
    while (!kernel.over() && run.advance()) kernel.tick();
  return run.passed() && !kernel.crippled() ? SUCCESS : FAILED;
}

} // namespace

Status play(const Options& options) {
  TraceFile trace(options.trace);
  Session session(std::cerr);
  if (const fs::path state = userFolder(options, "XDG_STATE_HOME", ".local/state"); !state.empty())
    session.diagnostics.logTo(state / "logs" / "katabasis.log");
  Setup setup = options.setup;
  setup.room = roomOption(options, session);
  setup.run.seed = static_cast<std::uint64_t>(options.seed.value_or(std::random_device()()));
  setup.run.headless = false;
  setup.run.dataDir = userFolder(options, "XDG_DATA_HOME", ".local/share");
  setup.run.configDir = userFolder(options, "XDG_CONFIG_HOME", ".config");
  session.diagnostics.log(KATA_INFO, "katabasis",
                          fmt::format("version {}, seed {}", KATA_VERSION, setup.run.seed));
  if (!session.load(setup)) return COULD_NOT_RUN;

  kernel::Kernel& kernel = session.kernel();
  trace.follow(session);
  catchInterrupts();
  session.start(setup.room ? Session::Opening::NEW_GAME : Session::Opening::TITLE);
  if (!kernel.over() && !kernel.draws())
    session.diagnostics.problems.notice({},
                                        "no plugin of this game opens a window, so it ends here");
  kernel::runInRealTime(kernel, [] { return interrupted == 0; });
  trace.flush();
  return kernel.crippled() ? COULD_NOT_RUN : SUCCESS;
}

Status check(const Options& options) {
  Session session(std::cerr);
  session.diagnostics.flawsAreErrors = true;
  Setup setup = options.setup;
  setup.room = roomOption(options, session);
  setup.run.headless = false; // host plugins have settings to check too; none is started
  const bool good = session.load(setup);
  const auto count = [](int n, const char* what) {
    return fmt::format("{} {}{}", n, what, n == 1 ? "" : "s");
  };
  fmt::print("{}, {}\n", count(session.diagnostics.errors(), "error"),
             count(session.diagnostics.warnings(), "warning"));
  return good ? SUCCESS : FAILED;
}

Status runScenarios(const Options& options) {
  TraceFile trace(options.trace);
  Status worst = SUCCESS;
  std::size_t passed = 0;
  for (const fs::path& file : options.scenarios) {
    const Status status = runScenario(file, options, trace);
    std::cout << (status == SUCCESS ? "ok    " : "FAIL  ") << file.string() << '\n' << std::flush;
    passed += status == SUCCESS ? 1 : 0;
    worst = std::max(worst, status);
  }
  trace.flush();
  fmt::print("{} passed, {} failed\n", passed, options.scenarios.size() - passed);
  return worst;
}

} // namespace kata::tool
