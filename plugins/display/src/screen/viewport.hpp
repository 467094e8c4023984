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

/// The largest whole scale that fits, centred. Only a window smaller than the canvas gets a
/// fraction, so that it still shows everything.
inline Viewport fitCanvas(Vec2 window) {
  const float fit = std::min(window.x / canvasWidth, window.y / canvasHeight);
  const float scale = fit >= 1 ? std::floor(fit) : fit;
  return {whole((window - canvasSize * scale) / 2), scale};
}

} // namespace kata::display
