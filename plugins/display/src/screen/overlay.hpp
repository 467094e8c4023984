#pragma once

#include "screen/graphics.hpp"
#include "world/subjects.hpp"

namespace kata::display {

struct OverlayLook {
  double realTime = 0;
  bool flashes = true;               ///< without, a box over most of the canvas is drawn dark
  std::span<const Subject> subjects; ///< the HUD fades where it lies over any of these
  float leastOpacity = 1;
};

/// Draws every `screenBox`, `screenImage` and `screenText`.
void drawOverlay(const Bus& bus, Graphics& graphics, const OverlayLook& look);

} // namespace kata::display
