#pragma once

#include "satchel/player_items.hpp"

#include <kata/canvas.hpp>

namespace kata::items {

/// Centred, and as large as fits while its pixels stay whole.
void drawIcon(Canvas& canvas, const Item& item, Rect place, int order);
/// Draws a sum and a coin at the right end of the line.
void drawSum(Canvas& canvas, const PlayerItems& owner, int sum, Rect line, Color color, int order);

} // namespace kata::items
