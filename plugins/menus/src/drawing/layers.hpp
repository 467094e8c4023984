#pragma once

#include "settings.hpp"

#include <kata/canvas.hpp>

namespace kata::menus {

enum Order { BACKDROP = 1000, EMBERS, SHADE, PANEL, CARD, HIGHLIGHT, WORDS };

inline constexpr int middle = canvasWidth / 2;

} // namespace kata::menus
