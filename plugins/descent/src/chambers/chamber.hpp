#pragma once

#include "chambers/room_file.hpp"
#include "chambers/route.hpp"

namespace kata::descent {

/// True while the doors may be used.
inline const Name doorsOpen = "descent.doorsOpen";

struct Chamber {
  RoomFile room;
  Vec2 prizeAt;
};

/// It depends on the seed, the step, the pacts and the pools alone. Nothing if those hold no region
/// or no piece for it.
std::optional<Chamber> generate(const Route& route, Step step, const std::vector<Foe>& foes,
                                const ChamberWords& words);

/// What the door to it says.
std::string labelOf(const Promise& promise, const ChamberWords& words);

} // namespace kata::descent
