#pragma once

#include "progress.hpp"

#include <kata/events/rooms.hpp>
#include <kata/scripted.hpp>

namespace kata::rooms {

/// Serves `postponeEvent`.
void postpone(const PostponeEvent& request, Progress& progress);

/// Publishes the first of a room's postponed events that is now heard. Returns whether there was
/// one.
bool publishPostponed(Name roomId, Progress& progress, const Content& content,
                      const ScriptedEvents& scripted);

} // namespace kata::rooms
