#pragma once

#include "chambers/floor_plan.hpp"
#include "chambers/room_file.hpp"
#include "settings.hpp"

namespace kata::descent {

/// Adds the region's props, and the plan's urns, traps and pits.
void furnish(RoomFile& room, const FloorPlan& plan, const Region& region,
             const RouteSettings& settings, Dice dice);

} // namespace kata::descent
