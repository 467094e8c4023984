#pragma once

#include "solid.hpp"

namespace kata::physics {

/// Shortens each body's stride so that it stops at, or slides around, those that it cannot shove.
/// Left to itself Box2D shares momentum, and anyone could push anyone across the room.
void giveWay(b2World& world, float shoveRatio);

/// Box2D finds no direction in which to part two circles with one centre, so this gives it one.
void partTwins(b2World& world);

} // namespace kata::physics
