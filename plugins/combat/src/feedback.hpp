#pragma once
// How blows and healing look.

#include "settings.hpp"

#include <kata/events/combat.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

void showHit(Bus& bus, const Senses& senses, const Settings& settings, const DamageTaken& blow);
void showHealing(Bus& bus, const Senses& senses, const Settings& settings, Entity entity,
                 float amount);

} // namespace kata::combat
