#pragma once
// This plugin's part of the HUD.

#include "powers/powers.hpp"
#include "screens/sheet.hpp"

namespace kata::items {

/// Retains the slots of the chosen potion and of the gift.
void showSlots(const PlayerItems& owner, const PowersState& powers);

/// Draws the purse and the effects in force, under the health bar.
void drawGauges(Sheet& sheet, const PlayerItems& owner, const PowersState& powers);

/// Draws a coin and a sum that ends at `right`.
void drawSum(Sheet& sheet, const PlayerItems& owner, int sum, int right, int y, Color color);

} // namespace kata::items
