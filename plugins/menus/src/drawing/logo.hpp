#pragma once

#include "settings.hpp"

#include <kata/canvas.hpp>

namespace kata::menus {

/// The size at which the game's own `logo` is drawn. Empty if it has none.
Vec2 measureLogo(Context& game, const Settings& settings);
void checkLogo(Context& game, const Settings& settings);

/// The game's own logo, or else its name, or else that of the menus' art. Returns its height.
int drawLogo(Canvas& canvas, const Settings& settings, int top, float opacity = 1);

} // namespace kata::menus
