// `katabasis replay`

#include "commands/run.hpp"
#include "kernel/loop.hpp"
#include "replay/playback.hpp"
#include "replay/replay_permissions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

// The command line has the last word, so that a recording can be replayed where files lie
// elsewhere.
Setup setupFor(const RecordingHeader& header, const Options& options) {
  Setup setup = options.setup;
  if (setup.game.empty()) setup.game = header.game;
  if (setup.pluginDirs.empty())
    setup.pluginDirs.assign(header.pluginDirs.begin(), header.pluginDirs.end());
  for (const std::string& id : header.enable)
    if (std::ranges::count(options.setup.disable, id) == 0) setup.enable.push_back(id);
  for (const std::string& id : header.disable)
    if (std::ranges::count(options.setup.enable, id) == 0) setup.disable.push_back(id);
  std::error_code none;
  const std::filesystem::path data = options.folders().data;
  setup.userPlugins = header.userPlugins;
  if (!data.empty() && (!options.userDir.empty() ||
                        (!header.userPlugins.empty() && !exists(setup.userPlugins, none))))
    setup.userPlugins = data / "plugins";
  setup.forgiving = true;
  for (const auto& [id, on] : header.chosen) setup.chosen[id] = on ? Chosen::ON : Chosen::OFF;
  // Whatever switched a plugin on, such as --watch, it has a place in the numbering of entities.
  for (const auto& [id, version] : header.plugins) setup.chosen[id] = Chosen::ON;
  // For the same reason, one that the game has shipped only since then stays off.
  if (header.katabasis != KATA_VERSION)
    for (const auto& folder : std::filesystem::directory_iterator(setup.home / "plugins", none))
      setup.chosen.try_emplace(folder.path().filename().string(), Chosen::OFF);
  setup.only = header.only;
  setup.settings = header.settings;
  setup.room = header.room;
  setup.run.seed = static_cast<std::uint64_t>(options.seed.value_or(header.seed));
  setup.reseeds = header.reseeds;
  setup.language.clear();
  setup.collectsTexts = header.language == pseudoLanguage;
  setup.run.headless = !options.show;
  return setup;
}

void checkPlaces(const Setup& setup) {
  const auto check = [](const std::filesystem::path& place, std::string_view option) {
    if (std::error_code none; !place.empty() && !std::filesystem::exists(place, none))
      throw std::runtime_error(
          fmt::format("the recording was made with '{}', which is not here\n  say where it is, "
                      "with {}",
                      place.string(), option));
  };
  check(setup.game, "--game");
  for (const auto& folder : setup.pluginDirs) check(folder, "--plugin-dir");
}

void compareVersions(const RecordingHeader& header, Session& session) {
  auto then = header.plugins;
  auto now = versionsIn(session.assembly.plan);
  if (header.katabasis != KATA_VERSION)
    session.diagnostics.problems.notice(
        {}, fmt::format("version {} of the game made this recording, and this is {}; its input is "
                        "played, and what comes of it is not compared",
                        header.katabasis, KATA_VERSION));
  for (const auto& [id, version] : now) then.try_emplace(id, "off");
  for (const auto& [id, version] : then)
    if (const std::string& found = now.try_emplace(id, "off").first->second;
        found != version && (version != header.katabasis || found != KATA_VERSION))
      session.diagnostics.problems.warning(
          {}, fmt::format("{} was {} in the recording, and is {} here", id, version, found),
          "the replay may differ; use the same plugins and versions");
}

void comparePatches(const RecordingHeader& header, Session& session) {
  auto then = header.patched;
  auto now = patchedSettingsIn(session.assembly);
  for (const auto& [id, sum] : now) then.try_emplace(id);
  for (const auto& [id, sum] : then)
    if (now[id] != sum)
      session.diagnostics.problems.warning(
          {}, fmt::format("the settings of {} are not patched as they were in the recording", id),
          fmt::format("the replay may differ; use the same settings/{}.patch.yaml files", id));
}

} // namespace

Status replay(const Options& options) {
  for (const auto& output : {options.record, options.trace})
    if (std::error_code none; std::filesystem::equivalent(output, options.files.at(0), none))
      throw std::runtime_error("that would write over the recording\n  name another file");
  RunFiles files(options, {});
  Run run(options, files);
  Session& session = run.session;
  Playback playback(session, options.files.at(0));
  const auto header = playback.readHeader();
  if (!header) return COULD_NOT_RUN;
  Setup setup = setupFor(*header, options);
  checkPlaces(setup);
  permitLibraries(setup, options, session);
  const bool loaded = run.load(setup);
  if (!session.assembly.plan.on.empty()) compareVersions(*header, session);
  if (!loaded) return COULD_NOT_RUN;
  comparePatches(*header, session);

  kernel::Kernel& kernel = session.kernel();
  playback.begin(header->katabasis == KATA_VERSION);
  session.languages.choose(header->language);
  run.start(header->opening);
  if (options.show && !run.shows()) return COULD_NOT_RUN;
  const std::function<bool()> feed = [&] { return playback.feed(); };
  kernel::run(kernel, options.show, [&] { return playback.compare() && run.beforeTick(feed); });
  if (kernel.over()) playback.compare(); // the tick that ended the game
  run.finish();

  if (playback.differs()) return FAILED;
  if (playback.broken()) return COULD_NOT_RUN;
  fmt::print("{} {} ticks; state hash {}\n", playback.complete() ? "replayed" : "closed after",
             kernel.ticks(), stateHash(kernel));
  return SUCCESS;
}

} // namespace kata::tool
