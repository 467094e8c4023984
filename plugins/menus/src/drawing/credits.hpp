#pragma once

#include "drawing/layers.hpp"

namespace kata::menus {

/// The credits, `age` ticks after they began to rise from the horizon.
void drawCredits(Canvas& canvas, const Settings& settings, Ticks age);
/// Whether the last line has passed out of sight.
bool creditsOver(const Canvas& canvas, const Settings& settings, Ticks age);

} // namespace kata::menus
