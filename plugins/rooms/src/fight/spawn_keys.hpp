#pragma once

#include "reading/room.hpp"

#include <kata/format.hpp>

namespace kata::rooms {

/// What saved games know each of a room's spawns by: its id, or else its `name` and place. Not its
/// place in the list, which a patch would shift.
template <class Each, class Holder>
std::vector<std::string> keysOf(const std::vector<Each>& spawns, Name Holder::* name) {
  std::vector<std::string> keys;
  std::map<std::string, int> alike;
  for (const Each& spawn : spawns) {
    std::string& key = keys.emplace_back(
        spawn.id ? spawn.id.str() : fmt::format("{}@{},{}", spawn.*name, spawn.x, spawn.y));
    if (const int earlier = alike[key]++; earlier > 0) key += fmt::format("+{}", earlier);
  }
  return keys;
}

} // namespace kata::rooms
