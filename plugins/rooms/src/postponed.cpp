#include "postponed.hpp"

#include <algorithm>

namespace kata::rooms {

void postpone(const PostponeEvent& request, Progress& progress) {
  const auto same = [&](const Postponed& it) {
    return it.roomId == request.roomId && it.place == request.place.view() &&
           it.event == request.event.json.view();
  };
  if (std::ranges::none_of(progress.postponed, same))
    progress.postponed.push_back({request.roomId, request.place.str(), request.event.json.str()});
}

bool publishPostponed(Name roomId, Progress& progress, const Content& content,
                      const ScriptedEvents& scripted) {
  const auto due = std::ranges::find_if(progress.postponed, [&](const Postponed& it) {
    return it.roomId == roomId && scripted.heard(content.parse({it.event}));
  });
  if (due == progress.postponed.end()) return false;
  // Whoever a name such as $npc stood for is long gone.
  scripted.publish(content.parse({due->event}), [](std::string_view) { return Entity{}; });
  progress.postponed.erase(due);
  return true;
}

} // namespace kata::rooms
