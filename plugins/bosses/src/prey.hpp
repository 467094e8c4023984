#pragma once

#include <kata/senses.hpp>

namespace kata::bosses {

/// The living members of a faction whose centre is within `radius`, nearest first. Neither walls
/// nor hiding save them, so a circle on the floor is the whole truth.
inline std::vector<Neighbour> preyWithin(Senses& senses, Name faction, Vec2 centre, float radius) {
  std::vector<Neighbour> prey = senses.fighters().within(centre, radius);
  std::erase_if(prey, [&](const Neighbour& one) { return one.faction != faction; });
  return prey;
}

} // namespace kata::bosses
