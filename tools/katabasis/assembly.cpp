#include "session.hpp"

#include <algorithm>

namespace kata::tool {
namespace {

using kernel::Game;
using Installed = std::map<std::string, kernel::Manifest>;

void restrictTo(Node only, const Installed& installed, Game& game) {
  std::erase_if(game.plugins, [&](const auto& it) { return !installed.contains(it.first); });
  for (auto& [id, choice] : game.plugins)
    if (choice.enabled == true && !installed.at(id).needsWindow()) choice.enabled.reset();
  for (const Node id : only.items()) game.choose(id, true);
}

/// Since a mistake here is only a flaw, it keeps its plugin off instead.
void addUserPlugins(const Setup& setup, Installed& installed, kernel::Documents& documents,
                    Problems& problems) {
  std::set<std::string> flawed;
  Problems forgiving([&](KataSeverity, Node where, auto message, auto remedy) {
    flawed.insert(where.raw()->file);
    problems.flaw(where, message, remedy);
  });
  const kernel::Documents::Reporting reporting(documents, forgiving);
  kernel::findPlugins({setup.userPlugins}, documents, forgiving, installed);
  for (auto& [id, manifest] : installed)
    if (flawed.contains(manifest.source.raw()->file)) manifest.usable = false;
}

} // namespace

Assembly assemble(const Setup& setup, kernel::Documents& documents, Problems& problems) {
  const std::filesystem::path shipped = setup.home / "content" / "game.yaml";
  Game game{.pluginDirs = {setup.home / "plugins"}};
  game.read(setup.game.empty() ? shipped : setup.game, shipped, documents, problems);
  std::ranges::copy(setup.pluginDirs, std::back_inserter(game.pluginDirs));
  std::ranges::copy(setup.contentDirs, std::back_inserter(game.contentDirs));
  Installed installed;
  kernel::findPlugins(game.pluginDirs, documents, problems, installed);
  if (!setup.userPlugins.empty()) addUserPlugins(setup, installed, documents, problems);

  if (setup.ignoresRequirements)
    for (auto& [id, manifest] : installed) manifest.requires_ = {};
  if (setup.only) restrictTo(setup.only, installed, game);
  if (setup.only && setup.room) game.choose("rooms", true, "the scenario's room");
  for (const auto& [id, settings] : setup.settings.entries()) {
    kernel::Choice& choice = game.plugins[std::string(id.text())];
    choice.settings.push_back(settings);
    if (!choice.where.raw()) choice.where = id;
  }
  if (setup.run.watch && installed.contains("devtools") && !game.plugins["devtools"].enabled)
    game.choose("devtools", true, "--watch");
  for (const auto& [id, on] : setup.chosen)
    if (installed.contains(id)) game.choose(id, on, "the Plugins screen");
  for (const std::string& id : setup.enable) game.choose(id, true, "--enable");
  for (const std::string& id : setup.disable) game.choose(id, false, "--disable");
  kernel::Plan plan = kernel::makePlan(game, installed, documents, problems);
  return {std::move(game), std::move(plan)};
}

} // namespace kata::tool
