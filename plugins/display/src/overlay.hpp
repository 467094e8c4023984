#pragma once

#include "studio.hpp"

namespace kata::display {

/// Draws the retained screen boxes, images and text over the world.
void drawOverlay(const Bus& bus, Studio& studio, double realTime);

} // namespace kata::display
