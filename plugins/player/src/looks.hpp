#pragma once
// How the hero is drawn, in the world and on the HUD.

#include "arms.hpp"
#include "state.hpp"

#include <kata/events/drawing.hpp>
#include <kata/senses.hpp>

namespace kata::player {

bool facesLeft(Vec2 direction);
/// The angle that makes art which points east, mirrored or not, point along `heading`.
float artAngle(float heading, bool flip);

/// How far east of the hero's centre the weapon of this attack is.
float handOffset(const Settings& settings, const Swing& swing);

Sprite bodySprite(const Settings& settings, const HeroState& hero);
Sprite weaponSprite(const Settings& settings, const HeroState& hero, Name weapon);

void showHero(Bus& bus, const Senses& senses, const Settings& settings, const HeroState& hero,
              Name weapon);
void showSlots(Bus& bus, const Settings& settings, const HeroState& hero, const Arms& arms,
               int dashes);

} // namespace kata::player
