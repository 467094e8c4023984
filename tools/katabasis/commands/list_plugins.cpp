// `katabasis plugins`

#include "assembly/culprits.hpp"
#include "assembly/quarantine.hpp"
#include "assembly/settings_patches.hpp"
#include "check/findings.hpp"
#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"

#include <kata/json.hpp>

#include <fmt/format.h>

#include <iostream>
#include <sstream>

namespace kata::tool {
namespace {

struct ListedPlugin {
  std::string id, version, description, folder;
  bool on = true;
  std::string reason;
  Node requires_, settings;
  std::vector<std::string> patchedBy;
};
KATA_STRUCT(ListedPlugin,
            (id, version, description, folder, on, reason, requires_, settings, patchedBy));

struct Listing {
  std::vector<ListedPlugin> plugins;
  std::vector<ListedProblem> problems;
};
KATA_STRUCT(Listing, (plugins, problems));

void printSettings(Node settings, const std::string& path) {
  for (const auto& [key, value] : settings.entries()) {
    const std::string name = fmt::format("{}.{}", path, key.text());
    if (value.entries().empty())
      printLine(fmt::format("      {} = {}", name,
                            value.isScalar() ? std::string(value.text()) : toJson(value)));
    printSettings(value, name);
  }
}

void print(const std::vector<ListedPlugin>& plugins, bool withSettings) {
  std::size_t widest = 0;
  for (const ListedPlugin& plugin : plugins) widest = std::max(widest, plugin.id.size());
  if (plugins.empty() || !plugins[0].on) fmt::print("No plugin is on.\n");
  for (int place = 0; const ListedPlugin& plugin : plugins) {
    printLine(fmt::format("{:>4}  {:<{}}  {:<7}  {}", plugin.on ? std::to_string(++place) : "off",
                          plugin.id, widest, plugin.version,
                          plugin.on ? plugin.description : plugin.reason));
    if (!withSettings) continue;
    for (const std::string& file : plugin.patchedBy) printLine("      # patched by " + file);
    printSettings(plugin.settings, plugin.id);
  }
}

/// Only loading shows which of the player's mods `play` would leave out. With none, no library is
/// opened.
void leaveOutBrokenMods(Setup& setup, kernel::Documents& documents) {
  if (assembleQuietly(setup, documents).mods.empty()) return;
  std::ostringstream unseen;
  std::optional<Session> session;
  std::optional<CrashGuard> guard;
  loadWithoutCulprits(setup, [&](const Setup& trial, bool) -> const Session& {
    guard.reset();
    guard.emplace(session.emplace(unseen));
    session->diagnostics.forgivesThrows = true;
    session->load(trial);
    return *session;
  });
}

} // namespace

Status listPlugins(const Options& options) {
  if (options.graph) return drawGraph(options);
  std::ostringstream unseen;
  Session session(options.json ? unseen : std::cerr);
  Setup setup = playersSetup(options, session);
  Quarantine(options.folders().logs).apply(setup, session.documents);
  leaveOutBrokenMods(setup, session.documents);
  Problems& problems = session.diagnostics.problems;
  session.setup = setup;
  Assembly assembly = assemble(setup, session.documents, problems);
  if (options.settings || options.json)
    patchSettings(assembly, session.mount(assembly), session.documents, problems);
  const kernel::Plan& plan = assembly.plan;
  Listing listing{.problems = listedProblems(session.diagnostics)};
  for (const auto* group : {&plan.on, &plan.off})
    for (const auto& [manifest, settings, reason] : *group)
      listing.plugins.push_back({manifest.id, manifest.version, manifest.description,
                                 manifest.folder.string(), group == &plan.on, reason,
                                 manifest.requires_, settings,
                                 assembly.settingsPatches[manifest.id]});
  if (options.json)
    fmt::print("{}\n", toJson(listing));
  else
    print(listing.plugins, options.settings);
  return session.diagnostics.errors() == 0 ? SUCCESS : FAILED;
}

} // namespace kata::tool
