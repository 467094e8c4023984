#pragma once

#include "drawing/sheet.hpp"

namespace kata::menus {

/// What lies behind the top menu: the title's picture and its embers, the dawn, or the shaded game.
void drawBackdrop(Sheet& sheet, const Settings& settings, const MenuStack& menus, Ticks age);

} // namespace kata::menus
