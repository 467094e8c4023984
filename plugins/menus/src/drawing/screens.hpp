#pragma once

#include "pages/pages.hpp"

namespace kata::menus {

/// Lays out the top menu, or clears the screen if there is none. It scrolls the menu's list to
/// where its selection is in sight.
void drawMenus(Canvas& canvas, ScreenControls& controls, const Settings& settings,
               const Pages& pages, MenuStack& menus);

} // namespace kata::menus
