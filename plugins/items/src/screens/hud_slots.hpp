#pragma once
// This plugin's part of the HUD.

#include "powers/powers.hpp"

#include <kata/canvas.hpp>

namespace kata::items {

/// Retains the slots of the chosen potion and of the gift.
void showSlots(const PlayerItems& owner, const PowersState& powers);

/// Draws the purse and the effects in force, under the health bar.
void drawGauges(Canvas& canvas, const PlayerItems& owner, const PowersState& powers);

} // namespace kata::items
