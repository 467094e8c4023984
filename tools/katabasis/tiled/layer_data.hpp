#pragma once

#include "tiled/files.hpp"

namespace kata::tool::tiled {

inline constexpr int longestSide = 1024;

/// A tile's number within a map, with its flips in the highest bits. 0 is no tile.
using Gid = std::uint32_t;

struct Cell {
  int x = 0;
  int y = 0; ///< down
  Gid gid = 0;
};

/// Those of a tile layer that are not empty. It takes each that it reads off `allowance`.
std::vector<Cell> cellsOf(Node layer, std::size_t& allowance);

} // namespace kata::tool::tiled
