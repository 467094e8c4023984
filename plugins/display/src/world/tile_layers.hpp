#pragma once

#include "screen/graphics.hpp"
#include "screen/pixels.hpp"

#include <kata/events/drawing.hpp>

namespace kata::display {

/// Those of its layers that lie above all else, or those that do not. `time` is in seconds.
void drawLayers(Graphics& graphics, const View& view, const TileLayers& art, bool above,
                double time);

} // namespace kata::display
