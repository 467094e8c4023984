#pragma once
// One hound, from its spawn to the death of its last head.

#include "hound.hpp"

namespace kata::cerberus {

/// The hound needs only its middle head's entity, its anchor and its placement.
void assemble(Fight fight);
void think(Fight fight);
void resolve(Fight fight);
/// Starts phase 2 if the heads' health calls for it.
void checkRage(Fight fight);
void loseHead(Fight fight, Side side);

} // namespace kata::cerberus
