#include "assembly/assembly.hpp"

#include "assembly/players_choices.hpp"

#include <kata/format.hpp>
#include <kata/reader.hpp>
#include <kata/text.hpp>

#include <boost/crc.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using kernel::Manifest;

/// For a game with no `id`: its folder's name, to know it by, and a hash of its whole path.
std::string idOfPlace(const fs::path& manifest, const fs::path& shipped) {
  std::error_code noFile; // as with a pipe
  const fs::path place = fs::weakly_canonical(manifest, noFile);
  if (fs::equivalent(manifest, shipped, noFile)) return "katabasis";
  boost::crc_32_type hash;
  hash.process_bytes(place.string().data(), place.string().size());
  std::string name = place.parent_path().filename().string().substr(0, 32);
  std::erase_if(name, [](char c) { return c == '.' || !isIdentifier({&c, 1}); });
  return fmt::format("{}+{:08x}", name, hash.checksum());
}

Game readGame(const Setup& setup, kernel::Documents& documents, Problems& problems) {
  const fs::path shipped = shippedGame(setup.home);
  const fs::path& manifest = setup.game.empty() ? shipped : setup.game;
  Game game{.pluginDirs = {setup.home / "plugins"}};
  game.read(manifest, shipped, documents, problems);
  if (game.gameId.empty()) game.gameId = idOfPlace(fs::absolute(manifest), shipped);
  std::ranges::copy(setup.pluginDirs, std::back_inserter(game.pluginDirs));
  std::ranges::copy(setup.contentDirs, std::back_inserter(game.contentDirs));
  return game;
}

/// Has each script require the plugin that says `provides: {scripts: [lua]}` for its file's ending.
void requireLenders(Installed& installed) {
  for (auto& [id, script] : installed) {
    const std::string ending = lowerCase(fs::path(script.script).extension().string());
    if (ending.empty()) continue;
    const Manifest* lender = nullptr;
    for (const auto& [other, it] : installed)
      if (!it.library.empty() && provides(it, "scripts", ending.substr(1)) &&
          (!lender || it.layer < lender->layer))
        lender = &it;
    if (!lender) continue;
    script.lender = lender->id;
    if (std::ranges::count(script.needs, lender->id, &kernel::Dependency::id) == 0)
      script.needs.push_back({lender->id, "*", script.source["script"]});
  }
}

void addAbsent(const Game& game, Installed& installed, Problems& problems) {
  for (const auto& [id, written] : game.without) {
    Manifest manifest{.id = id,
                      .version = std::string(written["version"].text()),
                      .source = written,
                      .providedInFull = written["provides"],
                      .usable = false,
                      .absent = true,
                      .note = "it is no part of this game"};
    Reader(problems).read(written["provides"], manifest.provides, "provides");
    installed.try_emplace(id, manifest);
  }
}

Installed findInstalled(const Setup& setup, const Game& game, kernel::Documents& documents,
                        Problems& problems) {
  std::vector<PluginFolder> folders;
  folders.reserve(game.pluginDirs.size() + 1);
  for (const fs::path& folder : game.pluginDirs) folders.push_back({folder, setup.forgiving});
  if (!setup.userPlugins.empty()) folders.push_back({setup.userPlugins, true, true});
  Installed installed = findPlugins(folders, documents, problems);
  addAbsent(game, installed, problems);
  if (!setup.newcomer.empty()) {
    Manifest manifest = readManifest(setup.newcomer, documents, problems, false);
    manifest.layer = game.playersLayer();
    installed.insert_or_assign(manifest.id, manifest);
  }
  if (setup.ignoresRequirements)
    for (auto& [id, manifest] : installed) manifest.needs.clear();
  requireLenders(installed);
  return installed;
}

void restrictTo(Node only, const Installed& installed, Game& game) {
  std::erase_if(game.plugins, [&](const auto& it) { return !installed.contains(it.first); });
  const auto standsIn = [&](const Manifest& plugin) {
    return !plugin.implements.empty() && std::ranges::none_of(only.items(), [&](Node id) {
      return plugin.implements.contains(std::string(id.text()));
    });
  };
  for (auto& [id, choice] : game.plugins)
    if (choice.enabled == true && !installed.at(id).needsWindow() && !standsIn(installed.at(id)))
      choice.enabled.reset();
  for (const Node id : only.items()) game.choose(id, true);
}

/// Switches on the plugin that says `provides: {options: [NAME]}`, unless the game has spoken of it
/// or has another in its place.
void serveOption(Name option, const std::string& by, const Installed& installed, Game& game) {
  const Manifest* first = nullptr;
  for (const auto& [id, manifest] : installed)
    if (!manifest.absent && provides(manifest, "options", option) &&
        (!first || manifest.layer < first->layer))
      first = &manifest;
  if (!first || game.plugins[first->id].enabled) return;
  for (const auto& [id, manifest] : installed)
    if (game.switched(id, true) && manifest.implements.contains(first->id)) return;
  game.choose(first->id, true, by);
}

/// A plugin that requires the campaign is an extra to it. So that none stops a game that was put
/// together without knowing of it, it is off if the game has done without anything that it needs.
void settleExtras(const Setup& setup, Installed& installed, Game& game) {
  const auto isCampaign = [](const kernel::Dependency& it) { return it.id == "campaign"; };
  const std::function<bool(const kernel::Dependency&, int)> lacks = [&](const auto& need,
                                                                        int depth) {
    if (isCampaign(need)) return !game.campaign;
    const auto standsIn = [&](const auto& it) {
      return game.switched(it.first, true) && it.second.implements.contains(need.id);
    };
    if (!installed.contains(need.id) || std::ranges::any_of(installed, standsIn)) return false;
    return game.switched(need.id, false) ||
           (depth > 0 && std::ranges::any_of(installed.at(need.id).needs, [&](const auto& next) {
              return lacks(next, depth - 1);
            }));
  };
  constexpr int deepest = 3;
  for (const auto& [id, manifest] : installed)
    if (std::ranges::any_of(manifest.needs, isCampaign) && game.switched(id, true) &&
        std::ranges::count(setup.enable, id) == 0 &&
        std::ranges::any_of(manifest.needs, [&](const auto& it) { return lacks(it, deepest); }))
      game.choose(id, false, "the lack of what it requires");
  if (!game.campaign) return;
  for (auto& [id, manifest] : installed)
    for (auto* list : {&manifest.needs, &manifest.wishes}) std::erase_if(*list, isCampaign);
}

void applyRun(const Setup& setup, const Installed& installed, Game& game) {
  if (setup.only) restrictTo(setup.only, installed, game);
  for (const auto& [id, settings] : setup.settings.entries()) {
    Choice& choice = game.plugins[std::string(id.text())];
    choice.settings.push_back(settings);
    if (!choice.where.raw()) choice.where = id;
  }
  for (const std::string& id : setup.enable) game.choose(id, true, "--enable");
  for (const std::string& id : setup.disable) game.choose(id, false, "--disable");
  if (setup.only && setup.room) serveOption("room", "the scenario's room", installed, game);
  if (setup.watch) serveOption("watch", "--watch", installed, game);
}

/// A choice outlasts its mod, so only one that is nearly another's id is a mistake.
void warnOfSlips(const Choices& chosen, const Installed& installed, Problems& problems) {
  std::vector<std::string> others;
  for (const auto& [id, manifest] : installed)
    if (!chosen.contains(id) && !manifest.misfit) others.push_back(id);
  for (const auto& [id, choice] : chosen)
    if (!installed.contains(id) && !nearestName(id, others).empty())
      problems.warning(
          {}, fmt::format("plugins.yaml has a choice for '{}', which is not installed", id),
          suggest(id, others));
}

} // namespace

bool holdsPluginsScreen(const Manifest& manifest) {
  return provides(manifest, "screens", "plugins");
}

Assembly assemble(const Setup& setup, kernel::Documents& documents, Problems& problems) {
  Assembly assembly{readGame(setup, documents, problems)};
  Installed installed = findInstalled(setup, assembly.game, documents, problems);
  applyRun(setup, installed, assembly.game);
  settleExtras(setup, installed, assembly.game);
  warnOfSlips(setup.chosen, installed, problems);
  const std::set<std::string> mods = applyPlayersChoices(setup, installed, assembly);
  assembly.plan = makePlan(assembly.game, installed, documents, problems);
  for (const kernel::PlannedPlugin& plugin : assembly.plan.on)
    if (mods.contains(plugin.manifest.id)) assembly.mods.push_back(plugin.manifest.id);
  for (kernel::PlannedPlugin& plugin : assembly.plan.off) {
    const std::string& id = plugin.manifest.id;
    if (!assembly.leftOut.contains(id)) continue;
    plugin.reason = "left out: " + assembly.leftOut.at(id);
    problems.warning({}, fmt::format("{} is {}", id, plugin.reason),
                     "the game goes on without it; mend it, or see to it on the Plugins screen");
  }
  return assembly;
}

Assembly assembleQuietly(const Setup& setup, kernel::Documents& documents) {
  Problems ignored([](auto...) {});
  const kernel::Documents::Reporting quietly(documents, ignored);
  return assemble(setup, documents, ignored);
}

Setup withPlugin(const std::string& id, Setup setup, kernel::Documents& documents) {
  setup.enable.push_back(id);
  const Assembly trial = assembleQuietly(setup, documents);
  if (const kernel::PlannedPlugin* plugin = trial.plan.find(id)) {
    std::vector<std::string> rivals = plugin->manifest.conflicts;
    for (const auto& [replaced, version] : plugin->manifest.implements) rivals.push_back(replaced);
    for (const std::string& rival : rivals)
      if (trial.plan.isOn(rival)) setup.disable.push_back(rival);
  }
  return setup;
}

} // namespace kata::tool
