#pragma once
// This plugin's part of the HUD.

#include "powers/powers.hpp"

#include <kata/canvas.hpp>

namespace kata::items {

/// Retains the slots of the chosen potion and of the gift.
void showSlots(const PlayerItems& owner, const PowersState& powers);

/// Draws the purse and the effects in force, under the health bar.
void drawGauges(Canvas& canvas, const PlayerItems& owner, const PowersState& powers);

/// Centred, and as large as fits while its pixels stay whole.
void drawIcon(Canvas& canvas, const Item& item, Rect place, int order);
/// Draws a sum and a coin at the right end of the line.
void drawSum(Canvas& canvas, const PlayerItems& owner, int sum, Rect line, Color color, int order);

} // namespace kata::items
