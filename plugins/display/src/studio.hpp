#pragma once

#include "gallery.hpp"
#include "lettering.hpp"

namespace kata::display {

/// All that drawing needs from the GPU. It can exist only while a window does.
struct Studio {
  Studio(Context& game, const LightingSettings& lighting)
      : gallery(game, sheets), painter(sheets, lighting.haze),
        lettering(game.content, sheets, painter) {}

  Sheets sheets;
  Gallery gallery;
  Painter painter;
  Lettering lettering;
};

} // namespace kata::display
