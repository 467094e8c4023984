#include "reloader.hpp"

#include <kata/events/plugins.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

using kernel::PlannedPlugin;
using kernel::RunningPlugin;

bool differs(const kernel::Instance& instance, const PlannedPlugin& planned) {
  return instance.rebuilt() || toJson(instance.planned.settings) != toJson(planned.settings) ||
         toJson(instance.planned.manifest.source) != toJson(planned.manifest.source);
}

} // namespace

Reloader::Reloader(Session& session) : session_(session) {
  session.announcer().publishes<PluginReloaded, ReloadFailed, ContentChanged, StopPlugin>();
  session.on<ReloadPlugin>(
      [this](const ReloadPlugin& e, Origin) { toReload_.push_back(e.plugin.str()); });
  session.on<StartPlugin>([this](const StartPlugin& e, Origin) { toStart_.push_back(e.plugin.str()); });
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
  if (!refresh({id})) session_.setup = before;
}

bool Reloader::refresh(const std::set<std::string>& forced) {
  kernel::Diagnostics& diagnostics = session_.diagnostics;
  diagnostics.forget();
  const int errors = diagnostics.errors();
  Assembly next = assemble(session_.setup, session_.documents, diagnostics.problems);
  kernel::Resources content = session_.mount(next);
  for (const std::string& id : forced)
    if (!next.plan.isOn(id))
      diagnostics.problems.error({}, fmt::format("no plugin '{}' is on", id),
                                 "mend its name, or enable it");
  const std::vector<std::string> paths = content.changesSince(session_.resources);
  const Work work = decide(next, paths, forced);

  std::swap(session_.resources, content);
  const bool taken = diagnostics.errors() == errors && renew(work.renewed);
  Bus& bus = session_.announcer();
  if (taken) {
    stopThoseNowOff(next);
    session_.assembly = std::move(next);
    if (!paths.empty()) bus.publish(ContentChanged{std::vector<Text>(paths.begin(), paths.end())});
  } else {
    std::swap(session_.resources, content);
  }
  for (const std::string& id : work.refused)
    diagnostics.problems.error({}, fmt::format("{} cannot be reloaded", id),
                               "start the game again to use the change");
  announceFirstError();
  bus.flush();
  return diagnostics.errors() == errors;
}

// Plans are in load order, so whatever a plugin requires has been decided before it is.
Reloader::Work Reloader::decide(const Assembly& next, const std::vector<std::string>& changedPaths,
                                const std::set<std::string>& forced) {
  std::set<std::string> wanted = forced;
  for (auto it = next.plan.on.rbegin(); it != next.plan.on.rend(); ++it) {
    if (!wanted.contains(it->manifest.id)) continue;
    for (const auto& needed : kernel::dependenciesIn(it->manifest.requires_))
      if (const auto* other = session_.kernel().find(needed.id); other && !other->running())
        wanted.insert(needed.id);
  }
  Work work;
  std::set<std::string> revived;
  std::set<std::string> down;
  for (const PlannedPlugin& planned : next.plan.on) {
    const std::string& id = planned.manifest.id;
    const RunningPlugin* plugin = session_.kernel().find(id);
    const bool changed = wanted.contains(id) || !session_.assembly.plan.isOn(id) ||
                         (plugin && differs(*plugin->instance, planned));
    if (!plugin || !plugin->running()) {
      const bool starts = (changed || planned.requiresAny(revived)) && !planned.requiresAny(down);
      if (starts) work.renewed.push_back(planned);
      if (starts || plugin) (starts ? revived : down).insert(id);
    } else if (!plugin->manifest().reloadable) {
      if (changed) work.refused.push_back(id);
    } else if (changed || std::ranges::any_of(changedPaths, [&](const std::string& path) {
                 return plugin->instance->uses(path);
               })) {
      work.renewed.push_back(planned);
    }
  }
  return work;
}

// One broken build should not hold back a change to another plugin's content.
bool Reloader::renew(std::vector<PlannedPlugin> plans) {
  kernel::Kernel& kernel = session_.kernel();
  if (!kernel.renew(plans)) {
    const auto rebuilt = [&](const PlannedPlugin& planned) {
      const RunningPlugin* plugin = kernel.find(planned.manifest.id);
      return plugin && plugin->instance->rebuilt();
    };
    if (std::erase_if(plans, rebuilt) == 0 || plans.empty() || !kernel.renew(plans)) return false;
  }
  for (const PlannedPlugin& planned : plans) {
    if (!kernel.find(planned.manifest.id)) continue;
    session_.diagnostics.log(KATA_INFO, planned.manifest.id, "reloaded");
    session_.announcer().publish(PluginReloaded{planned.manifest.id});
  }
  return true;
}

void Reloader::stopThoseNowOff(const Assembly& next) {
  for (const PlannedPlugin& planned : session_.assembly.plan.on)
    if (!next.plan.isOn(planned.manifest.id))
      session_.announcer().publish(StopPlugin{planned.manifest.id, "it has been switched off"});
}

void Reloader::announceFirstError() {
  const auto& findings = session_.diagnostics.findings();
  const auto first = std::ranges::find(findings, KATA_ERROR, &kernel::Finding::severity);
  if (first == findings.end()) return;
  std::string place;
  if (const KataNode* where = first->where.raw())
    place = fmt::format("{}:{}: ", std::filesystem::path(where->file).filename().string(), where->line);
  session_.announcer().publish(
      ReloadFailed{fmt::format("{}{}; {}", place, first->message, first->remedy)});
}

} // namespace kata::tool
