#pragma once
// Exits and NPCs that are in one another's way, as those of different mods may be.

#include "reading/room.hpp"
#include "scenery/decor.hpp"

namespace kata::rooms {

/// Moves each that says `orNear` and has another within `range`, and reports those that are left
/// on one tile.
void settleCrowding(Room& room, const Decor& decor, float range, Context& game);

} // namespace kata::rooms
