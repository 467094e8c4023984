#pragma once

#include "progress.hpp"
#include "reading/all_rooms.hpp"

namespace kata::rooms {

/// Tells maps which rooms the player knows of.
class KnownRooms {
public:
  KnownRooms(Context& game, AllRooms& allRooms);

  void show(const Progress& progress);

private:
  Bus& bus_;
  AllRooms& allRooms_;
  std::vector<Name> shown_;
};

} // namespace kata::rooms
