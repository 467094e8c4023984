#pragma once

#include "state.hpp"

#include <kata/senses.hpp>

namespace kata::player {

/// The facing, or the way to the enemy that the swing is most likely meant for.
Vec2 assistedAim(Bus& bus, Senses& senses, const Settings& settings, const HeroState& hero,
                 const Swing& swing, float cone);

/// Lands the blow, or looses the shot.
void strike(Bus& bus, const Settings& settings, Entity hero, Vec2 at, const Swing& swing);

} // namespace kata::player
