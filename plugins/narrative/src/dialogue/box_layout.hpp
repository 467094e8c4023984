#pragma once
// Where the parts of the dialogue box go, in canvas pixels. The numbers follow its art.

#include "dialogue/speaker.hpp"

#include <kata/rect.hpp>
#include <kata/text.hpp>

namespace kata::narrative {

/// Wide enough to cover the foot of the HUD whole, rather than cut through it.
inline constexpr Rect boxArea{6, 254, 628, 102};
inline constexpr int portraitPixels = 64;
inline constexpr int widestChoice = 480;

Rect frameArea(Side side);
/// Small art grows by a whole number and large art shrinks, in proportion, to the frame.
Rect portraitArea(const Speaker& speaker);
Rect textArea(const Speaker& speaker);
int textRows(TextSize size);

/// How many lines of choices show at once.
int choiceRows(TextSize size);

} // namespace kata::narrative
