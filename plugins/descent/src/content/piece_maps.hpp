#pragma once

#include "content/definitions.hpp"

namespace kata::descent {

/// Gives a piece that names a `map` its layout and art. False if it has no layout, which is
/// reported.
bool readMap(Piece& piece, Context& game);

} // namespace kata::descent
