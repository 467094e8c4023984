#include "replay/replay_permissions.hpp"

#include "assembly/choices_file.hpp"
#include "kernel/plugins/library.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using kernel::libraryIdentity;
using kernel::Manifest;

bool isIn(const fs::path& folder, const Manifest& manifest) {
  std::error_code none;
  return fs::equivalent(folder, manifest.folder, none) ||
         fs::equivalent(folder, manifest.folder.parent_path(), none);
}

} // namespace

void permitLibraries(Setup& replayed, const Options& options, Session& session) {
  Setup players = playersSetup(options, session);
  players.forgiving = true;
  players.disable.clear();
  const kernel::Plan own = assembleQuietly(players, session.documents).plan;
  const Choices forThatGame =
      ChoicesFile(options.folders().config, replayed.game, session).chosen();
  const auto isPermitted = [&](const Manifest& manifest) {
    const auto holds = [&](const fs::path& folder) { return isIn(folder, manifest); };
    if (std::ranges::any_of(options.setup.pluginDirs, holds)) return true;
    const kernel::PlannedPlugin* known = own.find(manifest.id);
    if (!known) return std::ranges::count(options.setup.enable, manifest.id) != 0;
    const auto choice = forThatGame.find(manifest.id);
    return libraryIdentity(known->manifest) == libraryIdentity(manifest) &&
           (own.isOn(manifest.id) ||
            (choice != forThatGame.end() && choice->second == Chosen::NATIVE));
  };

  const kernel::Plan plan = assembleQuietly(replayed, session.documents).plan;
  auto& permitted = replayed.run.permitted.emplace();
  std::string needed;
  for (const auto* group : {&plan.on, &plan.off}) {
    for (const auto& [manifest, settings, reason] : *group) {
      if (manifest.library.empty()) continue;
      const bool opened = group == &plan.on && !(replayed.run.headless && manifest.needsWindow());
      if (isPermitted(manifest))
        permitted.insert(libraryIdentity(manifest));
      else if (opened)
        needed += fmt::format("\n    {} {}: {}", manifest.id, manifest.version,
                              libraryIdentity(manifest).string());
    }
  }
  if (!needed.empty())
    throw std::runtime_error(
        "this recording needs libraries that are not on for you, and each would run with your "
        "rights:" +
        needed +
        "\n  if you trust them, name each with --enable, or their folder with --plugin-dir");
}

} // namespace kata::tool
