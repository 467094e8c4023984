#pragma once

#include "progress.hpp"
#include "reading/catalogue.hpp"

namespace kata::rooms {

/// Tells maps which rooms the player knows of.
class KnownRooms {
public:
  KnownRooms(Context& game, Catalogue& catalogue);

  void show(const Progress& progress);

private:
  Bus& bus_;
  Catalogue& catalogue_;
  std::vector<Name> shown_;
};

} // namespace kata::rooms
