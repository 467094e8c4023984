// `katabasis scenario`

#include "commands/run.hpp"
#include "kernel/loop.hpp"
#include "scenario/report.hpp"
#include "scenario/scenario_run.hpp"

#include <kata/json.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <sstream>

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

void start(Run& run, const Scenario& scenario, const Handover& from) {
  using enum Session::Opening;
  if (from.nextStep == 0) return run.start(scenario.title ? TITLE : NEW_GAME);
  std::vector<SaveSection> sections;
  sections.reserve(from.sections.size());
  for (const auto& [plugin, version, json] : from.sections)
    sections.push_back({plugin, version, {json}});
  const GameStarted saved{from.roomId, sections};
  run.start(NEW_GAME, &saved);
}

/// Takes the steps up to the next `reload`, in a session of their own. `handover` is what the last
/// such step left, and becomes what this one leaves, if anything.
Status runPart(const fs::path& file, const Options& options, Run& run, Trouble& trouble,
               Profile& profile, std::optional<Handover>& handover) {
  const Handover from = std::exchange(handover, std::nullopt).value_or(Handover());
  Session& session = run.session;
  kernel::Diagnostics& diagnostics = session.diagnostics;
  Scenario scenario;
  Reader(diagnostics.problems).read(session.documents.load(file), scenario);
  // Whoever picks a few plugins needs no notes on what the campaign lacks without the rest.
  diagnostics.reportsNotes = !scenario.source["plugins"] && from.nextStep == 0;
  if (diagnostics.errors() > 0 || !run.load(setupFor(scenario, file, options, session)))
    return COULD_NOT_RUN;
  std::vector<Step> prepared = prepareSteps(scenario, session.driver());
  for (const Step& step : prepared)
    if (step.verb == Verb::reload && !options.record.empty())
      diagnostics.problems.error(step.source, "a recording holds one run, and this begins another",
                                 "leave out --record, or this step");
  if (diagnostics.errors() > 0) return COULD_NOT_RUN;
  trouble.blame(from.nextStep == 0 ? session.documents.placeOf(file)
                                   : prepared.at(from.nextStep - 1).source);
  ScenarioRun steps(session, std::move(prepared), from.nextStep, trouble);

  start(run, scenario, from);
  if (options.show && !run.shows()) return COULD_NOT_RUN;
  kernel::Kernel& kernel = session.kernel();
  if (options.profile) profile.begin(session);
  const std::function<bool()> advance = [&] {
    if (options.profile) profile.note(session);
    return steps.advance();
  };
  kernel::run(kernel, options.show, [&] { return run.beforeTick(advance); });
  if (options.profile) profile.note(session);
  run.finish();
  steps.conclude();
  kernel.close();
  if (!trouble.judge(diagnostics.problems) || kernel.crippled()) return FAILED;
  handover = steps.handover();
  return SUCCESS;
}

ScenarioResult runScenario(const fs::path& file, const Options& options, RunFiles& files) {
  using Clock = std::chrono::steady_clock;
  const auto began = Clock::now();
  ScenarioResult result{file.string()};
  Profile profile;
  std::optional<Handover> handover;
  do {
    std::ostringstream unseen;
    Trouble trouble;
    Run run(options, files, options.json ? unseen : std::cerr);
    trouble.follow(run.session, file);
    const Status status = runPart(file, options, run, trouble, profile, handover);
    result.passed = status == SUCCESS;
    result.ran = status != COULD_NOT_RUN;
    std::ranges::copy(trouble.listed(), std::back_inserter(result.problems));
  } while (handover);
  result.profile = profile.times();
  result.seconds = std::chrono::duration<float>(Clock::now() - began).count();
  return result;
}

/// Manifests and content may lie beside the scenarios that use them.
std::vector<fs::path> scenariosIn(const fs::path& folder) {
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator it(folder), end; it != end; ++it) {
    const std::string name = lowerCase(it->path().filename().string());
    const std::string document = kernel::contentPath(name);
    if (kernel::isLitter(it->path()) || name == "content")
      it.disable_recursion_pending();
    else if ((name.ends_with(".yaml") || name.ends_with(".yml")) && !kernel::patchedBy(document) &&
             document != "game.yaml" && document != "plugin.yaml" && !it->is_directory())
      files.push_back(it->path());
  }
  if (files.empty())
    throw std::runtime_error(
        fmt::format("there is no scenario in '{}'\n  name the folder that holds their .yaml files",
                    folder.string()));
  std::ranges::sort(files);
  return files;
}

} // namespace

Status runScenarios(const Options& options) {
  std::vector<fs::path> scenarios;
  for (const fs::path& given : options.files)
    std::ranges::copy(fs::is_directory(given) ? scenariosIn(given) : std::vector{given},
                      std::back_inserter(scenarios));
  if (!options.record.empty() && scenarios.size() > 1)
    throw std::runtime_error("a recording holds one run\n  give --record a single scenario");
  RunFiles files(options, options.userDir.empty() ? fs::path() : options.folders().logs);
  std::optional<JunitFile> junit;
  if (!options.junit.empty()) junit.emplace(options.junit);

  ScenarioReport report;
  for (const fs::path& file : scenarios) {
    const ScenarioResult& result = report.scenarios.emplace_back(runScenario(file, options, files));
    ++(result.passed ? report.passed : report.failed);
    if (!options.json) {
      printLine((result.passed ? "ok    " : "FAIL  ") + result.file);
      printProfile(result.profile);
    }
    std::cout.flush();
  }
  if (junit) junit->write(report);
  if (options.json)
    fmt::print("{}\n", toJson(report));
  else
    fmt::print("{} passed, {} failed\n", report.passed, report.failed);
  if (!std::ranges::all_of(report.scenarios, &ScenarioResult::ran)) return COULD_NOT_RUN;
  return report.failed == 0 ? SUCCESS : FAILED;
}

} // namespace kata::tool
