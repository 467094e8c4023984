#pragma once

#include "screen/graphics.hpp"

namespace kata::display {

/// Draws the retained screen boxes, images and text over the world.
/// Without `flashes`, a bright box over most of the canvas is drawn dark.
void drawOverlay(const Bus& bus, Graphics& graphics, double realTime, bool flashes);

} // namespace kata::display
