#pragma once

#include "map_layout.hpp"

#include <kata/canvas.hpp>
#include <kata/events/hud_corner.hpp>
#include <kata/options.hpp>

namespace kata::minimap {

struct Settings {
  Name image;
  int columns = 1;
  int rows = 1;
  Color link;
  Color unexploredLink;
  OptionSettings option;

  // Any wider, and it would reach the status messages.
  static constexpr std::array rules{required("image"), between("columns", 1, 5),
                                    between("rows", 1, 9)};
};
KATA_STRUCT(Settings, (image, columns, rows, link, unexploredLink, option));

/// `shut` lists the rooms to which no door of this one is open. Returns the room that it has taken.
HudCorner draw(Canvas& canvas, const MapLayout& layout, List<Name> shut, const Settings& settings);

} // namespace kata::minimap
