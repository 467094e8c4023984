#include "assembly/resolver.hpp"

#include "kernel/plugins/library.hpp"

#include <kata/version.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::tool {

using namespace kernel;

namespace {

/// "mods/boss has version 2.0.0", if that is not in the range.
std::optional<std::string> versionOutside(const Dependency& needed, const Manifest& plugin) {
  const bool own = plugin.id == needed.asked;
  const std::string& version = own ? plugin.version : plugin.implements.at(needed.asked);
  if (satisfies(parseVersion(version).value_or(Version()), needed.range) != false)
    return std::nullopt;
  return fmt::format("{} {} version {}", plugin.folder.string(), own ? "has" : "implements",
                     version);
}

class Resolver {
public:
  Resolver(const Game& game, const std::map<std::string, Manifest>& installed, Problems& problems)
      : game_(game), installed_(installed), problems_(problems) {
    for (const auto& [id, choice] : game.plugins) {
      if (!installed.contains(id) || (installed.at(id).absent && choice.enabled == true))
        reportUnknown(id, choice);
      else if (choice.enabled == true && !installed.at(id).usable)
        problems.error(
            choice.where,
            installed.at(id).misfit
                ? fmt::format("{} enables {}, but {}", choice.by, id, installed.at(id).note)
                : fmt::format("{} enables {}, whose manifest has mistakes", choice.by, id),
            fmt::format("mend {}, or disable {}", fileOf(id), id));
      else if (choice.enabled == true)
        enable(installed.at(id));
    }
    for (const auto& [id, before] : waiting_) relate(installed.at(id));
    for (const auto& [id, pin] : game.pins) checkPin(pin);
  }

  std::vector<std::string> order() {
    std::vector<std::string> ids;
    while (!waiting_.empty()) {
      const auto next =
          std::ranges::find_if(waiting_, [](const auto& it) { return it.second.empty(); });
      if (next == waiting_.end()) {
        breakCycle();
        continue;
      }
      ids.push_back(next->first);
      waiting_.erase(next);
      for (auto& [id, before] : waiting_) before.erase(ids.back());
    }
    return ids;
  }

private:
  void reportUnknown(const std::string& id, const Choice& choice) {
    const std::string message = fmt::format("no plugin '{}' is installed", id);
    if (!nearestName(id, installedIds()).empty())
      problems_.error(choice.where, message, suggest(id, installedIds()));
    else if (game_.switched(id, false))
      problems_.warning(choice.where, message, "there is no need to disable it");
    else
      problems_.error(choice.where, message,
                      "name the folder that holds it with `pluginDirs` or --plugin-dir, or " +
                          suggest(id, installedIds()));
  }

  std::vector<std::string> installedIds() const {
    std::vector<std::string> ids;
    ids.reserve(installed_.size());
    for (const auto& [id, manifest] : installed_)
      if (!manifest.absent) ids.push_back(id);
    return ids;
  }
  std::string slipFor(const std::string& id) const {
    std::vector<std::string> known = installedIds();
    known.emplace_back("katabasis");
    const std::string nearest = id == "engine" ? known.back() : nearestName(id, known);
    return nearest.empty() ? "" : fmt::format("did you mean '{}'? If not, ", nearest);
  }
  const char* fileOf(const std::string& id) const { return installed_.at(id).source.raw()->file; }

  void enable(const Manifest& plugin, const Manifest* neededBy = nullptr) {
    if (waiting_.size() > Plan::mostPlugins || !waiting_.try_emplace(plugin.id).second) return;
    if (neededBy && !game_.switched(plugin.id, true)) broughtBy_[plugin.id] = neededBy;
    for (const Dependency& needed : plugin.needs) {
      if (needed.id.empty()) continue; // its manifest has said so
      const std::string need = needs(plugin, needed);
      if (const Choice* choice = game_.switched(needed.id, false))
        problems_.error(choice->where.raw() ? choice->where : needed.source,
                        fmt::format("{}, which {} disables", need, choice->by),
                        fmt::format("enable {} or disable {}", needed.id, askedFor(plugin.id)));
      else if (!installed_.contains(needed.id) || installed_.at(needed.id).absent)
        problems_.error(needed.source, need + ", which is not installed",
                        fmt::format("{}install {} or disable {}", slipFor(needed.id), needed.id,
                                    askedFor(plugin.id)));
      else if (!installed_.at(needed.id).usable)
        problems_.error(
            needed.source, need + ", whose manifest has mistakes",
            fmt::format("mend {}, or disable {}", fileOf(needed.id), askedFor(plugin.id)));
      else
        enable(installed_.at(needed.id), &plugin);
    }
  }

  /// Checks a plugin against the others that are on, and notes which must load before it.
  void relate(const Manifest& plugin) {
    for (const auto* list : {&plugin.needs, &plugin.wishes}) {
      for (const Dependency& needed : *list) {
        if (!waiting_.contains(needed.id)) continue;
        waiting_[plugin.id].insert(needed.id);
        if (const auto found = versionOutside(needed, installed_.at(needed.id)))
          problems_.error(
              needed.source, fmt::format("{}, but {}", needs(plugin, needed), *found),
              fmt::format("install versions that match, or disable {}", askedFor(plugin.id)));
      }
    }
    if (const auto mismatch = engineMismatch(plugin.engine))
      problems_.error(
          plugin.engine->source, fmt::format("{} {}", chainTo(plugin), *mismatch),
          fmt::format("get versions of the two that match, or disable {}", askedFor(plugin.id)));
    for (const auto& [id, version] : plugin.implements) checkSubstitute(plugin, id);
    for (const std::string& rival : plugin.conflicts)
      if (waiting_.contains(rival))
        problems_.error(plugin.source["conflicts"],
                        fmt::format("{} conflicts with {}, and both are on: {}, and {}", plugin.id,
                                    rival, whyOn(plugin.id), whyOn(rival)),
                        fmt::format("disable {} or {}", askedFor(plugin.id), askedFor(rival)));
  }

  void checkPin(const Dependency& pin) {
    for (const auto& [id, before] : waiting_) {
      const Manifest& plugin = installed_.at(id);
      if (id != pin.id && !plugin.implements.contains(pin.id)) continue;
      if (const auto found = versionOutside(pin, plugin))
        problems_.error(pin.source,
                        fmt::format("this game needs {} {}, but {}", pin.id, pin.range, *found),
                        "install a version in that range, or try the game with this one and then "
                        "widen the range");
    }
  }

  void checkSubstitute(const Manifest& plugin, const std::string& replaced) {
    const Node where = plugin.source["implements"];
    if (!installed_.contains(replaced) && !slipFor(replaced).empty())
      problems_.warning(
          where, fmt::format("{} implements {}, which is not installed", plugin.id, replaced),
          suggest(replaced, installedIds()));
    if (waiting_.contains(replaced))
      problems_.error(
          where,
          fmt::format("{} implements {}, and both are on: {}, and {}", plugin.id, replaced,
                      whyOn(plugin.id), whyOn(replaced)),
          fmt::format("disable {0}, as with `{0}: false` in the game manifest", replaced));
    for (const auto& [id, before] : waiting_)
      if (id < plugin.id && installed_.at(id).implements.contains(replaced))
        problems_.error(where, fmt::format("{} and {} both implement {}", id, plugin.id, replaced),
                        fmt::format("disable {} or {}", askedFor(id), askedFor(plugin.id)));
  }

  /// A cycle gives way at its first `optional`. With none, it is a mistake.
  void breakCycle() {
    std::vector<std::string> path{waiting_.begin()->first};
    while (std::ranges::count(path, path.back()) == 1)
      path.push_back(*waiting_[path.back()].begin());
    path.erase(path.begin(), std::ranges::find(path, path.back()));
    for (std::size_t i = 0; i + 1 < path.size(); ++i)
      if (std::ranges::count(installed_.at(path[i]).needs, path[i + 1], &Dependency::id) == 0) {
        waiting_[path[i]].erase(path[i + 1]);
        return;
      }
    problems_.error(
        installed_.at(path[0]).requires_,
        fmt::format("these plugins depend on one another in a cycle: {}", fmt::join(path, " -> ")),
        "move one of those dependencies to `optional`; hearing a plugin's events needs none");
    waiting_[path[0]].erase(path[1]);
  }

  /// From the plugin that the game asked for: "a 1.0.0 needs b 1.2.0, which needs c ^2".
  std::string needs(const Manifest& plugin, const Dependency& needed) const {
    return fmt::format("{} needs {} {}", chainTo(plugin), needed.asked, needed.range);
  }
  std::string chainTo(const Manifest& plugin) const {
    const std::string own = fmt::format("{} {}", plugin.id, plugin.version);
    const auto by = broughtBy_.find(plugin.id);
    return by == broughtBy_.end() ? own
                                  : fmt::format("{} needs {}, which", chainTo(*by->second), own);
  }
  std::string whyOn(const std::string& id) const {
    const auto by = broughtBy_.find(id);
    if (by == broughtBy_.end())
      return fmt::format("{} enables {}", game_.switched(id, true)->by, id);
    return fmt::format("{}, which needs {}", whyOn(by->second->id), id);
  }
  /// The plugin at the head of that chain.
  const std::string& askedFor(const std::string& id) const {
    const auto by = broughtBy_.find(id);
    return by == broughtBy_.end() ? id : askedFor(by->second->id);
  }

  const Game& game_;
  const std::map<std::string, Manifest>& installed_;
  Problems& problems_;
  std::map<std::string, const Manifest*>
      broughtBy_; // for each that is on only because it is needed
  std::map<std::string, std::set<std::string>> waiting_; // each plugin that is on, and for what
};

void borrowLibrary(Manifest& script, const std::map<std::string, Manifest>& installed,
                   Problems& problems) {
  const auto lender = std::ranges::find(script.needs, script.lender, &Dependency::asked);
  if (script.lender.empty() || installed.at(lender->id).library.empty())
    problems.error(script.source["script"],
                   fmt::format("no plugin that is installed runs the script '{}'", script.script),
                   "name a file that ends in .lua, as in `script: main.lua`");
  else
    script.borrowed = libraryFile(installed.at(lender->id));
}

} // namespace

// With no settings at all, a message about one that is missing still needs a place.
Node defaultSettings(const Manifest& manifest, Documents& documents) {
  return manifest.settings.isMap() ? manifest.settings
                                   : documents.make(*manifest.source.raw(), {}, {});
}

Plan makePlan(const Game& game, const std::map<std::string, Manifest>& installed,
              Documents& documents, Problems& problems) {
  const int errorsBefore = problems.errors();
  Resolver resolver(game, installed, problems);
  const std::vector<std::string> order = resolver.order();
  if (order.size() > Plan::mostPlugins)
    problems.error({}, fmt::format("more than {} plugins are on", Plan::mostPlugins),
                   "disable some");

  Plan plan{.resolved = problems.errors() == errorsBefore};
  for (const std::string& id : order) {
    Manifest manifest = installed.at(id);
    if (!manifest.script.empty()) borrowLibrary(manifest, installed, problems);
    plan.on.push_back(
        {manifest, game.settingsOver(defaultSettings(manifest, documents), manifest, documents)});
  }
  for (const auto& [id, manifest] : installed) {
    if (std::ranges::count(order, id) != 0) continue;
    const Choice* choice = game.switched(id, false);
    const auto substitute = std::ranges::find_if(plan.on, [&](const PlannedPlugin& it) {
      return it.manifest.implements.contains(manifest.id);
    });
    const bool replaced = substitute != plan.on.end();
    if (choice && manifest.essential && plan.resolved && !replaced)
      problems.warning(
          choice->where,
          fmt::format("{} disables {}, which a game is not meant to run without", choice->by, id),
          "enable it, or a plugin that `implements` it");
    plan.off.push_back({manifest, manifest.settings,
                        manifest.misfit || manifest.absent ? manifest.note
                        : !manifest.usable                 ? "its manifest has mistakes"
                        : replaced ? substitute->manifest.id + " takes its place"
                        : choice   ? disabledBy + choice->by
                                   : std::string(notWanted)});
  }
  return plan;
}

} // namespace kata::tool
