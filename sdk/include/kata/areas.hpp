#pragma once

#include <kata/events/combat.hpp>

namespace kata {

/// Whether a hitbox is in the area's slice, as `combat` judges it. Walls and factions are not
/// considered.
bool covers(const HitArea& area, Vec2 at, float radius);

} // namespace kata
