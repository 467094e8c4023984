#pragma once

#include "art/call.hpp"

#include <span>

namespace kata::baker {

enum class Mode { Over, Inside, Behind };

/// The canvas being drawn on, and how new paint meets it.
struct Surface {
  Canvas canvas;
  Mode mode = Mode::Over;
  int originX = 0;
  int originY = 0;
  /// Pixels visited since the script last charged them to its budget.
  std::int64_t work = 0;

  /// Paints one pixel, measured from the origin. Clear erases.
  void plot(int x, int y, Colour colour) {
    x += originX;
    y += originY;
    ++work;
    const Colour below = canvas.at(x, y);
    if (mode == (below == clear ? Mode::Inside : Mode::Behind)) return;
    if (colour == clear)
      canvas.set(x, y, clear);
    else
      canvas.blend(x, y, colour);
  }

  /// Paints a picture whose clear pixels leave the canvas as it was.
  void stamp(const Canvas& picture, int left, int top) {
    work += picture.area();
    for (int y = 0; y < picture.height(); ++y)
      for (int x = 0; x < picture.width(); ++x)
        if (picture.at(x, y) != clear) plot(left + x, top + y, picture.at(x, y));
  }
};

/// A command that needs nothing but its arguments and the surface.
struct Brush {
  std::string_view name;
  std::string_view usage;
  void (*paint)(Call&, Surface&);
};

/// Brushes that add a figure.
std::span<const Brush> shapes();

/// Brushes that change all that has been drawn.
std::span<const Brush> filters();

/// Reads `FROM TO` and recolours.
void swapColours(Call& call, Canvas& canvas);

} // namespace kata::baker
