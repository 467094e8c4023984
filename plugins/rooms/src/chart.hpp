#pragma once

#include "catalogue.hpp"
#include "progress.hpp"

namespace kata::rooms {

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
