#pragma once
// Which rooms the map shows, and where. There is no bus here.

#include <kata/events/map.hpp>
#include <kata/grid.hpp>
#include <kata/retained.hpp>

namespace kata::minimap {

enum class Mark { UNEXPLORED, HOSTILE, CLEARED, HERE };

/// Cells count from the top left of the view, and may lie outside it.
struct Cell {
  Name roomId;
  Tile place;
  Mark mark = Mark::UNEXPLORED;
};

struct Link {
  Cell from;
  Cell to;
};

struct MapLayout {
  int columns = 0;
  int rows = 0;
  std::vector<Cell> cells;
  std::vector<Link> links; ///< one for each pair of rooms

  bool shows(Tile place) const {
    return place.x >= 0 && place.y >= 0 && place.x < columns && place.y < rows;
  }
};

/// The known rooms of the region of `here`, in a view that is no larger than they need or than
/// `most`, and that has `here` as near to its middle as their edges allow.
MapLayout layoutOf(const KnownRoom& here, const Retained<KnownRoom>& known, Tile most);

} // namespace kata::minimap
