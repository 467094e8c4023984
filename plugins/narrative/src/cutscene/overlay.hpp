#pragma once
// What a cutscene draws over the world: letterbox, fade, caption and the hint to skip.

#include "cutscene/ramp.hpp"
#include "settings.hpp"

#include <kata/canvas.hpp>

namespace kata::narrative {

struct Overlay {
  Ramp letterbox;
  Ramp fade;
  Color fadeColor{0, 0, 0, 255};
  std::string caption;
  Timer captionTimer;
};
KATA_STRUCT(Overlay, (letterbox, fade, fadeColor, caption, captionTimer));

void drawOverlay(Canvas& canvas, const Settings& settings, const Overlay& overlay, Ticks now);
/// At the foot of the screen or, to keep clear of a dialogue, at its top. A long one is paged over
/// its time.
void drawCaption(Canvas& canvas, const Settings& settings, const Overlay& overlay, Ticks now,
                 bool atTop);
void drawSkipHint(Canvas& canvas, const Settings& settings, std::string_view hint);

} // namespace kata::narrative
