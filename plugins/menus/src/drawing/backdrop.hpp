#pragma once

#include "drawing/layers.hpp"

namespace kata::menus {

/// What lies behind the top menu: the title's picture and its embers, the dawn, or the shaded game.
void drawBackdrop(Canvas& canvas, const Settings& settings, const MenuStack& menus, Ticks age);

} // namespace kata::menus
