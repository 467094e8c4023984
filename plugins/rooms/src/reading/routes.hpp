#pragma once
// Whether a player can get to things. Only `katabasis check` warns, since a test or a room that is
// still being drawn has good reason to wall things off.

#include "reading/room.hpp"
#include "scenery/decor.hpp"

namespace kata::rooms {

/// For each tile, whether an entry point has a way to it.
std::vector<bool> walkableTiles(const Room& room, const Decor& decor);

/// Warns of exits, enemies, NPCs and items to which no entry point has a way.
void checkWalks(const Room& room, const Decor& decor, float exitRange, Problems& problems);

/// Warns once of each group of rooms to which no exits lead from `start` or an `unlinked` room.
void checkLinks(const std::map<Name, Room>& rooms, Name start, Problems& problems);

/// Reports each `onEnter` that leads, by way of others or not, to its own room again.
void checkLoops(const std::map<Name, Room>& rooms, Problems& problems);

} // namespace kata::rooms
