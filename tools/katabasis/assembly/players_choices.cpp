#include "assembly/players_choices.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

using kernel::Manifest;
using Ids = std::set<std::string>;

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
    return installed_.at(id).layer == game_.playersLayer();
  }

  std::optional<Chosen> choiceFor(const std::string& id) const {
    const auto found = setup_.chosen.find(id);
    return found == setup_.chosen.end() ? std::nullopt : std::optional(found->second);
  }

  void addWithRequired(const std::string& id, Ids& ids) const {
    if (!installed_.contains(id) || game_.switched(id, false) ||
        ids.size() > kernel::Plan::mostPlugins || !ids.insert(id).second)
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
                 "switch it off and on again"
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
      if (const auto* off = game_.switched(needed.id, false); off && off->by == byThePlayer)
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

Ids applyPlayersChoices(const Setup& setup, Installed& installed, Assembly& assembly) {
  const Selection selection(setup, installed, assembly);
  Ids mods;
  for (const auto& [id, manifest] : installed)
    if (selection.isMod(id)) mods.insert(id);
  return mods;
}

} // namespace kata::tool
