#pragma once

#include "drawing/sheet.hpp"

namespace kata::menus {

inline constexpr int buttonMargin = 28;
inline constexpr int cardGap = 2;

/// From the top of this row to the top of the next.
int pitchOf(const Row& row);
/// Where a card that lies at `card` has its cell number `cell` of `count`.
Rect cellOf(Rect card, int cell, int count);

struct RowPlace {
  std::string tag;
  Rect place;
  int index = 0; ///< what the pointer selects there; negative for nothing
  bool selected = false;
};

void paintRow(Sheet& sheet, const Colors& colors, const Row& row, RowPlace where);

} // namespace kata::menus
