#include "reload/reloader.hpp"

#include "assembly/settings_patches.hpp"

#include <kata/events/plugins.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/language_codes.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

using kernel::Builds;
using kernel::PlannedPlugin;
using kernel::RunningPlugin;

std::string asWritten(const PlannedPlugin& planned) {
  return toJson(planned.manifest.source) + toJson(planned.manifest.providedInFull) +
         toJson(planned.settings);
}

bool areAlike(const KataNode* a, const KataNode* b) {
  if (!a || !b) return a == b;
  if (a->kind != b->kind || a->quoted != b->quoted || a->count != b->count ||
      Text(a->text) != Text(b->text))
    return false;
  for (std::size_t i = 0; i < a->count; ++i)
    if (!areAlike(a->values[i], b->values[i]) ||
        (a->kind == KATA_NODE_MAP && !areAlike(a->keys[i], b->keys[i])))
      return false;
  return true;
}

bool differs(const RunningPlugin& plugin, const PlannedPlugin& planned, Builds builds) {
  const PlannedPlugin& before = plugin.instance->planned;
  return (builds == Builds::ON_DISK && plugin.instance->rebuilt()) ||
         !areAlike(before.manifest.source.raw(), planned.manifest.source.raw()) ||
         !areAlike(before.manifest.providedInFull.raw(), planned.manifest.providedInFull.raw()) ||
         !areAlike(before.settings.raw(), planned.settings.raw());
}

bool canBecome(const RunningPlugin& plugin, const PlannedPlugin& planned) {
  return plugin.manifest().reloadable && plugin.manifest().role == planned.manifest.role;
}

bool usesAny(const RunningPlugin& plugin, const std::vector<std::string>& paths) {
  return std::ranges::any_of(paths, [&](const auto& path) { return plugin.instance->uses(path); });
}

bool hearsOfChanges(const RunningPlugin& plugin) {
  return std::ranges::any_of(plugin.member.declared.heard, [](const kernel::Layout* layout) {
    return layout->event.name == std::string_view(identityOf<ContentChanged>.name);
  });
}

} // namespace

Reloader::Reloader(Session& session) : session_(session) {
  session.announcer().publishes<PluginReloaded, ReloadFailed, ContentChanged, StopPlugin>();
  session.on<ReloadPlugin>(
      [this](const ReloadPlugin& e, Origin) { toReload_.push_back(e.plugin.str()); });
  session.on<StartPlugin>(
      [this](const StartPlugin& e, Origin) { toStart_.push_back(e.plugin.str()); });
}

void Reloader::serve() {
  for (const std::string& id : std::exchange(toStart_, {})) start(id);
  if (toReload_.empty()) return;
  const std::set<std::string> ids(toReload_.begin(), toReload_.end());
  toReload_.clear();
  refresh(ids);
}

void Reloader::start(const std::string& id) {
  if (const RunningPlugin* plugin = session_.kernel().find(id); plugin && plugin->running()) return;
  const Setup before = session_.setup;
  std::erase(session_.setup.disable, id);
  session_.setup.enable.push_back(id);
  if (!attempt({id}, Builds::ON_DISK)) session_.setup = before;
}

bool Reloader::refresh(const std::set<std::string>& forced) {
  const int errors = session_.diagnostics.errors();
  const auto rebuilt = [](const RunningPlugin& plugin) { return plugin.instance->rebuilt(); };
  // A broken build should not hold back changes to content and settings.
  if (!attempt(forced, Builds::ON_DISK) &&
      std::ranges::any_of(session_.kernel().plugins(), rebuilt))
    attempt({}, Builds::AS_LOADED);
  return session_.diagnostics.errors() == errors;
}

bool Reloader::attempt(const std::set<std::string>& forced, Builds builds) {
  kernel::Diagnostics& diagnostics = session_.diagnostics;
  diagnostics.forget();
  const int errors = diagnostics.errors();
  attemptedSource_ = std::make_shared<kernel::Documents>(diagnostics.problems);
  attempted_ = assemble(session_.setup, *attemptedSource_, diagnostics.problems);
  kernel::Resources content = session_.mount(attempted_);
  patchSettings(attempted_, content, *attemptedSource_, diagnostics.problems);
  for (const std::string& id : forced)
    if (!attempted_.plan.isOn(id))
      diagnostics.problems.error({}, fmt::format("no plugin '{}' is on", id),
                                 "mend its name, or enable it");
  const std::vector<std::string> paths = content.changesSince(session_.resources);
  const std::vector<PlannedPlugin> renewed = choose(paths, forced, builds);

  std::swap(session_.resources, content);
  const bool taken =
      diagnostics.errors() == errors && session_.kernel().renew(renewed, attemptedSource_, builds);
  if (taken) {
    if (std::ranges::any_of(paths, [](const auto& it) { return !languageOfPath(it).empty(); }))
      session_.languages.readAgain();
    announceTaken(renewed, paths);
    session_.assembly = attempted_;
    takenSource_ = attemptedSource_;
    refuseWhatCannotBeReloaded(paths, forced);
  } else {
    std::swap(session_.resources, content);
  }
  announceFirstError();
  session_.announcer().flush();
  return taken;
}

std::set<std::string> Reloader::withStoppedNeeds(std::set<std::string> ids) {
  for (std::size_t i = attempted_.plan.on.size(); i-- > 0;) {
    const kernel::Manifest& manifest = attempted_.plan.on[i].manifest;
    if (!ids.contains(manifest.id)) continue;
    for (const auto& needed : manifest.needs)
      if (const auto* other = session_.kernel().find(needed.id); other && !other->running())
        ids.insert(needed.id);
  }
  return ids;
}

// Plans are in load order, so whatever a plugin requires has been decided before it is.
std::vector<PlannedPlugin> Reloader::choose(const std::vector<std::string>& changedPaths,
                                            const std::set<std::string>& forced, Builds builds) {
  const std::set<std::string> wanted = withStoppedNeeds(forced);
  std::vector<PlannedPlugin> chosen;
  std::set<std::string> revived;
  std::set<std::string> down;
  for (const PlannedPlugin& planned : attempted_.plan.on) {
    const std::string& id = planned.manifest.id;
    const RunningPlugin* plugin = session_.kernel().find(id);
    const bool changed = wanted.contains(id) || !session_.assembly.plan.isOn(id) ||
                         (plugin && differs(*plugin, planned, builds));
    if (!plugin || !plugin->running()) {
      const bool starts = (changed || planned.requiresAny(revived)) && !planned.requiresAny(down);
      if (starts) chosen.push_back(planned);
      if (starts || plugin) (starts ? revived : down).insert(id);
    } else if (canBecome(*plugin, planned) && (changed || usesAny(*plugin, changedPaths))) {
      chosen.push_back(planned);
    }
  }
  return chosen;
}

void Reloader::announceTaken(const std::vector<PlannedPlugin>& renewed,
                             const std::vector<std::string>& changedPaths) {
  Bus& bus = session_.announcer();
  for (const PlannedPlugin& planned : renewed) {
    const RunningPlugin* plugin = session_.kernel().find(planned.manifest.id);
    if (!plugin || !plugin->running()) continue;
    session_.diagnostics.log(session_.setup.watch ? KATA_NOTICE : KATA_INFO, planned.manifest.id,
                             "reloaded");
    bus.publish(PluginReloaded{planned.manifest.id});
  }
  for (const PlannedPlugin& planned : session_.assembly.plan.on)
    if (!attempted_.plan.isOn(planned.manifest.id))
      bus.publish(StopPlugin{planned.manifest.id, "it has been switched off"});
  if (!changedPaths.empty())
    bus.publish(ContentChanged{std::vector<Text>(changedPaths.begin(), changedPaths.end())});
}

void Reloader::refuseWhatCannotBeReloaded(const std::vector<std::string>& changedPaths,
                                          const std::set<std::string>& forced) {
  for (const PlannedPlugin& planned : attempted_.plan.on) {
    const std::string& id = planned.manifest.id;
    const RunningPlugin* plugin = session_.kernel().find(id);
    if (!plugin || !plugin->running() || canBecome(*plugin, planned)) continue;
    const std::pair now(asWritten(planned), kernel::Stamp(kernel::libraryFile(planned.manifest)));
    const bool news = std::exchange(refused_[id], now) != now;
    if (forced.contains(id) || (news && differs(*plugin, planned, Builds::ON_DISK)) ||
        (usesAny(*plugin, changedPaths) && !hearsOfChanges(*plugin)))
      session_.diagnostics.problems.error({}, fmt::format("{} cannot be reloaded", id),
                                          "start the game again to use the change");
  }
}

void Reloader::announceFirstError() {
  const auto& findings = session_.diagnostics.findings();
  const auto first = std::ranges::find(findings, KATA_ERROR, &kernel::Finding::severity);
  if (first == findings.end()) return;
  session_.announcer().publish(
      ReloadFailed{first->brief() + (first->remedy.empty() ? "" : "; ") + first->remedy});
}

} // namespace kata::tool
