#pragma once

#include "definition.hpp"

#include <kata/atlas.hpp>

namespace kata::npcs {

/// Reports art that is missing or cannot be read, and sets `lift` and `height` from the rest.
void measureArt(Context& game, Images& images, Definition& npc);

} // namespace kata::npcs
