#include "check/wiring.hpp"

#include "session/session.hpp"

#include <kata/events/game.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/saves.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

// The kernel and the program around it are no plugins, and declare some of these only in play.

bool programPublishes(std::string_view event) {
  return isOneOf<Input, Think, Move, Resolve, Settle, Frame, EntityRemoved, PluginStopped,
                 PluginInfo, ShowTitle, GameStarted, GameReady, SaveRequested, LoadGame,
                 PluginReloaded, ReloadFailed, ContentChanged, PluginChoice, ChoiceRefused,
                 PluginDetails, PlayersPlugins, LastCrash>(event);
}

bool programHears(std::string_view event) {
  return isOneOf<Pause, Quit, RemoveEntity, StopPlugin, ReloadPlugin, StartPlugin, ChoosePlugin,
                 FindPlugins, OpenPluginFolder, RestartGame, GameSpeed>(event);
}

void note(std::vector<std::string>& ids, Name id) {
  if (std::ranges::count(ids, id.text()) == 0) ids.push_back(id.str());
}

bool isRequest(kernel::Kernel& kernel, std::uint32_t layout) {
  return std::ranges::any_of(kernel.bus().members(), [&](const kernel::Member& member) {
    return member.may(layout, KATA_ASKS);
  });
}

} // namespace

std::vector<EventUse> eventUses(kernel::Kernel& kernel) {
  std::map<std::pair<std::string, std::uint32_t>, EventUse> uses;
  for (std::uint32_t id = 1; kernel.layouts().contains(id); ++id) {
    const kernel::Layout& layout = kernel.layouts()[id];
    const KataEventType& type = layout.event;
    EventUse& use = uses.try_emplace({type.name, type.version}, EventUse{type}).first->second;
    if (type.type->count > use.type.type->count) use.type = type;
    use.request = use.request || isRequest(kernel, id);
    use.ofTheSdk = use.ofTheSdk || !kernel.find(layout.declarer);
    for (const kernel::RunningPlugin& plugin : kernel.plugins()) {
      if (plugin.member.may(id, KATA_PUBLISHES)) note(use.publishers, plugin.member.id);
      if (plugin.member.may(id, KATA_HEARS)) note(use.hearers, plugin.member.id);
      if (plugin.member.may(id, KATA_READS)) note(use.readers, plugin.member.id);
    }
  }
  std::vector<EventUse> all;
  for (auto& [identity, use] : uses) {
    if (programPublishes(identity.first)) use.publishers.emplace_back("kernel");
    if (programHears(identity.first)) use.hearers.emplace_back("kernel");
    use.servers = use.hearers;
    std::erase_if(use.servers, [&, request = use.request](const std::string& id) {
      const kernel::RunningPlugin* plugin = kernel.find(id);
      return request && plugin && plugin->member.host;
    });
    use.beyondPlaythrough = kernel.layouts().beyond.contains(identity.first);
    all.push_back(std::move(use));
  }
  return all;
}

std::set<std::string> fieldsOfRequest(kernel::Kernel& kernel, std::string_view event) {
  std::set<std::string> names;
  for (std::uint32_t id = 1; kernel.layouts().contains(id); ++id)
    if (const kernel::Layout& layout = kernel.layouts()[id];
        layout.event.name == event && isRequest(kernel, id))
      for (const KataField& field : detail::fieldsOf(layout.type())) names.insert(field.name);
  return names;
}

void checkWiring(Session& session) {
  kernel::Kernel& kernel = session.kernel();
  Problems& problems = session.diagnostics.problems;
  std::set<std::string> served;
  const std::vector<EventUse> uses = eventUses(kernel);
  for (const EventUse& use : uses)
    if (!use.servers.empty() || use.type.retained != 0) served.insert(use.type.name);
  for (const EventUse& use : uses) {
    if (served.contains(use.type.name) || !use.request || !session.assembly.plan.resolved) continue;
    for (const std::string& id : use.publishers)
      if (const auto* plugin = session.assembly.plan.find(id))
        problems.warning(
            plugin->manifest.source["id"],
            fmt::format("{} asks for '{}', which no plugin that is on serves", id, use.type.name),
            "enable the plugin that serves it, unless the game is meant to do without");
  }
  // To hear a plugin that is not installed is no mistake, unless the name is nearly another's.
  std::vector<std::string> unheard;
  for (const EventUse& use : uses)
    if (!use.ofTheSdk && !use.publishers.empty() && use.hearers.empty())
      unheard.emplace_back(use.type.name);
  for (const EventUse& use : uses) {
    if (use.ofTheSdk || use.request || !use.publishers.empty() ||
        std::ranges::count(unheard, use.type.name) != 0 ||
        nearestName(use.type.name, unheard).empty())
      continue;
    for (const std::string& id : use.hearers)
      if (const auto* plugin = session.assembly.plan.find(id))
        problems.warning(plugin->manifest.source["id"],
                         fmt::format("{} hears '{}', which nobody publishes", id, use.type.name),
                         suggest(use.type.name, unheard));
  }
  for (const Mention& event : session.definitions.mentions())
    if (event.category == "events" && !served.contains(event.name))
      problems.warning(event.where, fmt::format("no plugin that is on serves '{}'", event.name),
                       "enable the plugin that serves it, or remove this");
}

} // namespace kata::tool
