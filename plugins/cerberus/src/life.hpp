#pragma once
// One hound, from its spawn to the death of its last head.

#include "hound.hpp"

namespace kata::cerberus {

/// The hound needs only its middle head's entity, its anchor and its placement.
void assemble(Fight fight);
void think(Fight fight);
void resolve(Fight fight);
/// Begins the phases, and the rage, that the heads' health calls for.
void checkRage(Fight fight);
void loseHead(Fight fight, Side side);

} // namespace kata::cerberus
