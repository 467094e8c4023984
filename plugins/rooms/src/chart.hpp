#pragma once

#include "catalogue.hpp"

namespace kata::rooms {

struct Progress {
  std::vector<Name> cleared;
  Name roomId; ///< the last entered, and by which entry point
  Name entry;
  std::vector<Name> visited;
};
KATA_STRUCT(Progress, (cleared, roomId, entry, visited));

/// Tells maps which rooms the player knows of.
class Chart {
public:
  Chart(Context& game, Catalogue& catalogue);

  void show(const Progress& progress);

private:
  Bus& bus_;
  Catalogue& catalogue_;
  std::vector<Name> shown_;
};

} // namespace kata::rooms
