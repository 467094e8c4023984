#pragma once

#include <kata/describe.hpp>

namespace kata {

/// A place on the canvas, in pixels from its top left.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  int middle() const { return x + width / 2; }
  bool contains(int px, int py) const {
    return px >= x && px < right() && py >= y && py < bottom();
  }
  Rect inset(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};
KATA_STRUCT(Rect, (x, y, width, height));

} // namespace kata
