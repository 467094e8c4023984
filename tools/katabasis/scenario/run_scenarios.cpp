// `katabasis scenario`

#include "commands/run.hpp"
#include "kernel/loop.hpp"
#include "scenario/scenario_run.hpp"

#include <fmt/core.h>

#include <iostream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

Setup setupFor(const Scenario& scenario, const fs::path& file, const Options& options,
               Session& session) {
  Setup setup = options.setup;
  if (setup.game.empty() && !scenario.game.empty())
    setup.game = file.parent_path() / kernel::writtenPath(scenario.game);
  if (!options.userDir.empty()) setup.userPlugins = options.userDir / "plugins";
  setup.only = scenario.source["plugins"];
  setup.settings = scenario.source["settings"];
  setup.room = options.room.empty() ? scenario.room : roomOption(options, session);
  setup.run.seed = static_cast<std::uint64_t>(options.seed.value_or(scenario.seed));
  setup.run.headless = !options.show;
  return setup;
}

Status runScenario(const fs::path& file, const Options& options, RunFiles& files) {
  Run run(options, files);
  Session& session = run.session;
  Scenario scenario;
  Reader(session.diagnostics.problems).read(session.documents.load(file), scenario);
  // Whoever picks a few plugins needs no notes on what the campaign lacks without the rest.
  session.diagnostics.reportsNotes = !scenario.source["plugins"];
  if (session.diagnostics.errors() > 0 || !run.load(setupFor(scenario, file, options, session)))
    return COULD_NOT_RUN;
  ScenarioRun steps(session, prepareSteps(scenario, session.driver()));
  if (session.diagnostics.errors() > 0) return COULD_NOT_RUN;

  kernel::Kernel& kernel = session.kernel();
  run.start(scenario.title ? Session::Opening::TITLE : Session::Opening::NEW_GAME);
  if (options.show && !run.shows()) return COULD_NOT_RUN;
  const std::function<bool()> advance = [&] { return steps.advance(); };
  kernel::run(kernel, options.show, [&] { return run.beforeTick(advance); });
  run.finish();
  return steps.passed() && !kernel.crippled() ? SUCCESS : FAILED;
}

} // namespace

Status runScenarios(const Options& options) {
  if (!options.record.empty() && options.files.size() > 1)
    throw std::runtime_error("a recording holds one run\n  give --record a single scenario");
  RunFiles files(options, options.userDir.empty() ? fs::path() : UserFolders(options.userDir).logs);
  Status worst = SUCCESS;
  std::size_t passed = 0;
  for (const fs::path& file : options.files) {
    const Status status = runScenario(file, options, files);
    std::cout << (status == SUCCESS ? "ok    " : "FAIL  ") << file.string() << '\n' << std::flush;
    passed += status == SUCCESS ? 1 : 0;
    worst = std::max(worst, status);
  }
  fmt::print("{} passed, {} failed\n", passed, options.files.size() - passed);
  return worst;
}

} // namespace kata::tool
