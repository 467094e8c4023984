#include <kata/scripted.hpp>

#include "survey.hpp"

#include <kata/detail/written_event.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace kata {

ScriptedEvents::ScriptedEvents(Context& game) : game_(game) {
  game.bus.reads<Player, CurrentRoom, PluginInfo>();
}

void ScriptedEvents::check(Node event, const Reader::EntityNames& names) const {
  read(event, names, false);
}

void ScriptedEvents::publish(Node event, const Reader::EntityNames& names) const {
  read(event, names, true);
}

void ScriptedEvents::read(Node event, const Reader::EntityNames& names, bool publishing) const {
  Bus& bus = game_.bus;
  const auto written = detail::WrittenEvent::from(event, bus, game_.problems);
  if (!written) return;
  if (!written->type) {
    if (!publishing) reportUnknown(written->name);
    return;
  }
  if (const KataSurvey* survey = publishing ? nullptr : detail::surveyOf(bus.host()))
    survey->scripted(survey->self, written->name.raw(), written->fields.raw());
  Reader reader(game_.problems, [&](std::string_view name) -> std::optional<Entity> {
    const auto* player = bus.all<Player>().first();
    const auto* room = bus.all<CurrentRoom>().first();
    if (name == "player") return player ? player->entity : Entity{};
    if (name == "new") return publishing ? bus.mint(room ? room->entity : Entity{}) : Entity{};
    return names ? names(name) : std::nullopt;
  });
  if (const auto value = written->read(reader); value && publishing)
    bus.publishDescribed(*written->type, value->data());
}

// The events of a plugin that is off are not known. So while one is, an unknown name may be right.
// Hosts do not count: some are off in every game, and they serve the events of the SDK.
void ScriptedEvents::reportUnknown(Node name) const {
  const std::vector<std::string> known = detail::eventNames(game_.bus);
  const std::string message = fmt::format("no plugin that is on knows the event '{}'", name.text());
  const bool slip = !nearestName(name.text(), known).empty();
  const bool someOff =
      std::ranges::any_of(game_.bus.all<PluginInfo>(), [](const PluginInfo& plugin) {
        return plugin.status != PluginStatus::ON && !plugin.host;
      });
  if (!someOff)
    game_.problems.error(name, message,
                         slip ? suggest(name.text(), known)
                              : "mend its name, or install the plugin that declares it");
  else if (slip)
    game_.problems.warning(name, message + ", so it is skipped", suggest(name.text(), known));
  else
    game_.problems.notice(name, message + ", so it is skipped");
}

} // namespace kata
