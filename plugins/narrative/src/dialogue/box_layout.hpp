#pragma once
// Where the parts of the dialogue box go, in canvas pixels. The numbers follow its art.

#include "dialogue/dialogue.hpp"

#include <kata/text.hpp>

namespace kata::narrative {

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
};

/// Wide enough to cover the foot of the HUD whole, rather than cut through it.
inline constexpr Area boxArea{6, 254, 628, 102};
inline constexpr int portraitPixels = 64;
inline constexpr int widestChoice = 480;

Area frameArea(Side side);
/// Small art grows by a whole number and large art shrinks, in proportion, to the frame.
Area portraitArea(const Speaker& speaker);
Area textArea(const Speaker& speaker);
int textRows(TextSize size);

/// How many lines of choices show at once.
int choiceRows(TextSize size);

/// The choices from `first` up to, but not including, `last`.
struct Window {
  int first = 0;
  int last = 0;
};
/// Scrolls from `first` no further than it takes to show `picked`. `heights` are in rows.
Window scrollTo(std::span<const int> heights, int first, int picked, int rows);

} // namespace kata::narrative
