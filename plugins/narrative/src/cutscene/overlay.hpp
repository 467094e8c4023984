#pragma once
// What a cutscene draws over the world: letterbox, fade, caption and the hint to skip.

#include "cutscene/ramp.hpp"
#include "settings.hpp"
#include "sheet.hpp"

namespace kata::narrative {

struct Overlay {
  Ramp letterbox;
  Ramp fade;
  Color fadeColor{0, 0, 0, 255};
  std::string caption;
  Timer captionTimer;
};
KATA_STRUCT(Overlay, (letterbox, fade, fadeColor, caption, captionTimer));

void drawOverlay(Sheet& sheet, const Settings& settings, const Overlay& overlay, Ticks now);
/// At the foot of the screen or, to keep clear of a dialogue, at its top. A long one is paged over
/// its time.
void drawCaption(Sheet& sheet, const Settings& settings, const Overlay& overlay, Ticks now,
                 TextSize size, bool atTop);
void drawSkipHint(Sheet& sheet, const Settings& settings, std::string_view hint);

} // namespace kata::narrative
