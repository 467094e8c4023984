#include "assembly/assembly.hpp"

#include <kata/format.hpp>
#include <kata/reader.hpp>
#include <kata/text.hpp>

#include <boost/crc.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using kernel::Manifest;
using Ids = std::set<std::string>;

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
    manifest.layer = static_cast<int>(game.pluginDirs.size());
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
  const auto isOn = [&](const std::string& id) {
    return game.plugins.contains(id) && game.plugins.at(id).enabled == true;
  };
  const Manifest* first = nullptr;
  for (const auto& [id, manifest] : installed)
    if (!manifest.absent && provides(manifest, "options", option) &&
        (!first || manifest.layer < first->layer))
      first = &manifest;
  if (!first || game.plugins[first->id].enabled) return;
  for (const auto& [id, manifest] : installed)
    if (isOn(id) && manifest.implements.contains(first->id)) return;
  game.choose(first->id, true, by);
}

/// A plugin that requires the campaign is an extra to it. So that none stops a game that was put
/// together without knowing of it, it is off if the game has done without anything that it needs.
void settleExtras(const Setup& setup, Installed& installed, Game& game) {
  const auto isCampaign = [](const kernel::Dependency& it) { return it.id == "campaign"; };
  const auto isSaidToBe = [&](bool on, const std::string& id) {
    return game.plugins.contains(id) && game.plugins.at(id).enabled == on;
  };
  const std::function<bool(const kernel::Dependency&, int)> lacks = [&](const auto& need,
                                                                        int depth) {
    if (isCampaign(need)) return !game.campaign;
    const auto standsIn = [&](const auto& it) {
      return isSaidToBe(true, it.first) && it.second.implements.contains(need.id);
    };
    if (!installed.contains(need.id) || std::ranges::any_of(installed, standsIn)) return false;
    return isSaidToBe(false, need.id) ||
           (depth > 0 && std::ranges::any_of(installed.at(need.id).needs, [&](const auto& next) {
              return lacks(next, depth - 1);
            }));
  };
  constexpr int deepest = 3;
  for (const auto& [id, manifest] : installed)
    if (std::ranges::any_of(manifest.needs, isCampaign) && isSaidToBe(true, id) &&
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

/// Lays the player's choices over a game, and leaves out what cannot or may not run.
class Selection {
public:
  Selection(const Setup& setup, Installed& installed, Assembly& assembly)
      : setup_(setup), installed_(installed), it_(assembly), game_(assembly.game) {
    for (const std::string& id : enabled()) substitute(id);
    it_.own = enabled();
    for (const std::string& id : it_.own) {
      const Manifest& manifest = installed_.at(id);
      if (manifest.essential) addWithRequired(id, it_.essential);
      if (manifest.essential || named(setup.enable, id)) addWithRequired(id, it_.indispensable);
      if (manifest.essential || holdsPluginsScreen(manifest)) addWithRequired(id, it_.locked);
    }
    limitWhatModsClaim();
    applyChoices();
    leaveOut(enabled());
    for (const std::string& id : enabled())
      if (!it_.own.contains(id)) takeOver(id);
  }

  bool isMod(const std::string& id) const {
    return !it_.indispensable.contains(id) && (!it_.own.contains(id) || isInPlayersFolder(id));
  }

private:
  static bool named(const std::vector<std::string>& ids, const std::string& id) {
    return std::ranges::count(ids, id) != 0;
  }

  bool isInPlayersFolder(const std::string& id) const {
    return installed_.at(id).layer == std::ssize(game_.pluginDirs);
  }

  std::optional<Chosen> choiceFor(const std::string& id) const {
    const auto found = setup_.chosen.find(id);
    return found == setup_.chosen.end() ? std::nullopt : std::optional(found->second);
  }

  const Choice* disabling(const std::string& id) const {
    const auto found = game_.plugins.find(id);
    return found != game_.plugins.end() && found->second.enabled == false ? &found->second
                                                                          : nullptr;
  }

  void addWithRequired(const std::string& id, Ids& ids) const {
    if (!installed_.contains(id) || disabling(id) || ids.size() > kernel::Plan::mostPlugins ||
        !ids.insert(id).second)
      return;
    for (const auto& needed : installed_.at(id).needs) addWithRequired(needed.id, ids);
  }

  Ids enabled() const {
    Ids ids;
    for (const auto& [id, choice] : game_.plugins)
      if (choice.enabled == true) addWithRequired(id, ids);
    return ids;
  }

  /// Has the plugin meet every dependency on those that it implements.
  void substitute(const std::string& id) {
    const Manifest& plugin = installed_.at(id);
    for (auto& [other, manifest] : installed_)
      for (auto* list : {&manifest.needs, &manifest.wishes})
        for (kernel::Dependency& needed : *list)
          if (other != id && plugin.implements.contains(needed.asked)) needed.id = id;
  }

  /// A substitute that the player has chosen switches the original off for only as long as it runs,
  /// so that the game is whole again if it is switched off or left out.
  void takeOver(const std::string& id) {
    substitute(id);
    for (const auto& [replaced, version] : installed_.at(id).implements) {
      if (!installed_.contains(replaced)) continue;
      game_.choose(replaced, false, byThePlayer);
      installed_.at(id).essential |= installed_.at(replaced).essential;
    }
  }

  /// What keeps a plugin of the player's from taking the place of others. Empty if nothing does.
  std::string troubleWithReplaced(const std::string& id, const Ids& wanted) const {
    const Manifest& manifest = installed_.at(id);
    for (const auto& [replaced, version] : manifest.implements) {
      for (const std::string& other : wanted)
        if (other != id && (it_.own.contains(other) || other < id) &&
            installed_.at(other).implements.contains(replaced))
          return fmt::format("{} has already taken the place of {}", other, replaced);
      if (!wanted.contains(replaced)) continue;
      const Manifest& original = installed_.at(replaced);
      if (holdsPluginsScreen(original) || named(setup_.enable, replaced))
        return fmt::format("it would take the place of {}, which this game keeps on", replaced);
      if (!manifest.hasCode() && original.hasCode())
        return fmt::format("it has no code, so it cannot take the place of {}", replaced);
      if (manifest.library.empty() && (original.role == kernel::Role::HOST || original.essential))
        return fmt::format("only native code can take the place of {}", replaced);
    }
    return "";
  }

  /// Only the game can say that it needs a plugin.
  void limitWhatModsClaim() {
    for (auto& [id, manifest] : installed_) {
      if (it_.own.contains(id) || (game_.plugins.contains(id) && !isInPlayersFolder(id))) continue;
      manifest.essential = false;
      manifest.named = !isInPlayersFolder(id) || choiceFor(id);
    }
  }

  void applyChoices() {
    for (const auto& [id, choice] : setup_.chosen) {
      const bool on = choice != Chosen::OFF;
      const bool overruled = named(setup_.enable, id) || named(setup_.disable, id) ||
                             (!on && (it_.locked.contains(id) || it_.indispensable.contains(id)));
      if (installed_.contains(id) && !installed_.at(id).absent && !overruled)
        game_.choose(id, on, byThePlayer);
    }
  }

  /// Empty if there is none.
  std::string ownTrouble(const std::string& id) const {
    const Manifest& manifest = installed_.at(id);
    const auto choice = choiceFor(id);
    if (const auto given = setup_.leftOut.find(id); given != setup_.leftOut.end())
      return given->second;
    if (!manifest.usable && (setup_.forgiving || isMod(id))) return manifest.note;
    if (const auto mismatch = engineMismatch(manifest.engine); mismatch && isMod(id))
      return "it " + *mismatch;
    if (manifest.library.empty() || it_.own.contains(id) || choice == Chosen::ON ||
        choice == Chosen::NATIVE)
      return "";
    return choice == Chosen::CONTENT
               ? "it had no native code when you switched it on, and now it has; if you trust it, "
                 "switch "
                 "it off and on again"
               : "it has code that you have not switched on; if you trust it, switch it off and on";
  }

  std::string troubleWithRequired(const std::string& id, const Ids& wanted) const {
    for (const auto& needed : installed_.at(id).needs) {
      const auto replaces = [&](const std::string& other) {
        return !it_.leftOut.contains(other) && installed_.at(other).implements.contains(needed.id);
      };
      if (std::ranges::any_of(wanted, replaces)) continue;
      if (it_.leftOut.contains(needed.id))
        return fmt::format("it requires {}, which is left out", needed.id);
      if (const auto* off = disabling(needed.id); off && off->by == byThePlayer)
        return fmt::format("it requires {}, which is switched off", needed.id);
    }
    return "";
  }

  void leaveOut(Ids wanted) {
    for (bool more = true; std::exchange(more, false);) {
      for (const std::string& id : Ids(wanted)) {
        if (it_.indispensable.contains(id)) continue;
        std::string reason = ownTrouble(id);
        if (reason.empty()) reason = troubleWithRequired(id, wanted);
        if (reason.empty() && !it_.own.contains(id)) reason = troubleWithReplaced(id, wanted);
        if (reason.empty()) continue;
        it_.leftOut[id] = reason;
        wanted.erase(id);
        more = true;
      }
    }
    for (const auto& [id, reason] : it_.leftOut) game_.choose(id, false, byThePlayer);
  }

  const Setup& setup_;
  Installed& installed_;
  Assembly& it_;
  Game& game_;
};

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
  const Selection selection(setup, installed, assembly);
  assembly.plan = makePlan(assembly.game, installed, documents, problems);
  for (const kernel::PlannedPlugin& plugin : assembly.plan.on)
    if (selection.isMod(plugin.manifest.id)) assembly.mods.push_back(plugin.manifest.id);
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
