#pragma once
// Chooses the art for every tile from its neighbours, so that a layout is only walls and floor.

#include "reading/layout.hpp"
#include "scenery/decor.hpp"

namespace kata::rooms {

struct Tiling {
  std::vector<TileArt> tiles;
  std::vector<Tile> pillars; ///< lone walls, drawn as sprites so that one can walk behind them
  std::vector<Tile> faces;   ///< walls with floor on their south, from west to east in each row
};

/// A number that depends on the tile alone, and looks random.
std::uint32_t scatter(Tile tile);

/// Which frame of a region a tile gets.
int variantAt(Tile tile, Name region, const Weights& weights);

Tiling chooseTiles(const Layout& map, const Weights& weights);

/// What a theme's atlas must hold.
std::vector<std::string> tileRegions();

} // namespace kata::rooms
