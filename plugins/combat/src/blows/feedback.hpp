#pragma once
// How blows and healing look and sound.

#include "settings.hpp"

#include <kata/events/combat.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

/// An empty name is silence.
void playSound(Bus& bus, Name sound, Entity source);
void showHit(Bus& bus, const Senses& senses, const Settings& settings, const DamageTaken& blow);
void showBlock(Bus& bus, const Senses& senses, const Settings& settings, const DealDamage& blow);
void showHealing(Bus& bus, const Senses& senses, const Settings& settings, Entity entity,
                 float amount);

} // namespace kata::combat
