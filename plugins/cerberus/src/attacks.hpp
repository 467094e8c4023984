#pragma once
// A head's attack is started when it gets a turn, advanced in each `think`, and ended either by its
// own course or from outside. Ending gives up the turn, and does nothing if none is under way.

#include "hound.hpp"

namespace kata::cerberus {

void castMist(Fight fight, const Neighbour& prey);
void advanceMist(Fight fight);
/// Takes hold of whoever is now inside, and lets go of the rest.
void applyMist(Fight fight);
void endMist(Fight fight);

void startBite(Fight fight, const Neighbour& prey);
void advanceBite(Fight fight);
/// `at` is where the body has ended up in this tick.
void landBite(Fight fight, Vec2 at);
void endBite(Fight fight);

void aimFireball(Fight fight, const Neighbour& prey);
void advanceFireball(Fight fight);
void endFireball(Fight fight);

/// It is no head's, and takes no turn.
void advanceRockfall(Fight fight);

} // namespace kata::cerberus
