#pragma once

#include <kata/events/combat.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

/// What a fighter is attached to, or else itself.
Entity wholeOf(const Bus& bus, Entity fighter);

/// Publishes `dealDamage` for each fighter that the area catches, nearest first.
void hitArea(Bus& bus, Senses& senses, const HitArea& area);

} // namespace kata::combat
