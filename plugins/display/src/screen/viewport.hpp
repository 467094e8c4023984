#pragma once

#include "screen/pixels.hpp"

namespace kata::display {

/// Where the canvas goes in the window.
struct Viewport {
  Vec2 corner;
  float scale = 1;

  Vec2 toCanvas(Vec2 window) const {
    const Vec2 exact = (window - corner) / scale;
    return {std::floor(exact.x), std::floor(exact.y)};
  }
};

/// As large as fits, and centred. With `wholeScale` it is the largest whole number that fits,
/// unless the window is smaller than the canvas.
inline Viewport fitCanvas(Vec2 window, bool wholeScale) {
  const float fit = std::min(window.x / canvasWidth, window.y / canvasHeight);
  const float scale = wholeScale && fit >= 1 ? std::floor(fit) : fit;
  return {whole((window - canvasSize * scale) / 2), scale};
}

} // namespace kata::display
