#pragma once

#include "drawing/sheet.hpp"

namespace kata::menus {

/// The credits, `age` ticks after they began to rise from the horizon.
void drawCredits(Sheet& sheet, const Settings& settings, Ticks age);
/// Whether the last line has passed out of sight.
bool creditsOver(const Settings& settings, Ticks age);

} // namespace kata::menus
