#pragma once

#include "drawing/layers.hpp"
#include "pages/look.hpp"

#include <kata/screen_controls.hpp>

namespace kata::menus {

inline constexpr int buttonMargin = 28;
inline constexpr int cardGap = 2;

/// From the top of this row to the top of the next.
int pitchOf(const Canvas& canvas, const Row& row);
/// Where a card that lies at `card` has its cell number `cell` of `count`.
Rect cellOf(Rect card, int cell, int count);

struct RowPlace {
  Rect place;
  int index = -1; ///< what the pointer selects there; negative for nothing
  bool selected = false;
};

void drawRow(Canvas& canvas, ScreenControls& controls, const Colors& colors, const Row& row,
             RowPlace where);

} // namespace kata::menus
