#pragma once

#include <kata/events/combat.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

/// Whether a fighter is in the area's slice. Walls and factions are not considered.
bool covers(const HitArea& area, const Neighbour& fighter);

/// Publishes `dealDamage` for each fighter that the area catches, nearest first.
void hitArea(Bus& bus, Senses& senses, const HitArea& area);

} // namespace kata::combat
