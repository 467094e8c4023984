#include "art/canvas.hpp"

namespace kata::baker {

void Canvas::blend(int x, int y, Colour colour) {
  if (colour == clear) return;
  if (isOpaque(colour)) return set(x, y, colour);
  const Colour below = at(x, y);
  const Colour upper = (colour & 0xff) * 255;
  const Colour lower = (below & 0xff) * (255 - (colour & 0xff));
  Colour mixed = (upper + lower) / 255;
  for (const int shift : {8, 16, 24})
    mixed |= ((colour >> shift & 0xff) * upper + (below >> shift & 0xff) * lower) / (upper + lower)
             << shift;
  set(x, y, mixed);
}

Canvas flippedX(const Canvas& canvas) {
  return Canvas::from(canvas.width(), canvas.height(),
                      [&](int x, int y) { return canvas.at(canvas.width() - 1 - x, y); });
}

Canvas flippedY(const Canvas& canvas) {
  return Canvas::from(canvas.width(), canvas.height(),
                      [&](int x, int y) { return canvas.at(x, canvas.height() - 1 - y); });
}

Canvas turnedClockwise(const Canvas& canvas) {
  return Canvas::from(canvas.height(), canvas.width(),
                      [&](int x, int y) { return canvas.at(y, canvas.height() - 1 - x); });
}

Canvas mirrored(const Canvas& canvas) {
  const int width = 2 * canvas.width();
  return Canvas::from(width, canvas.height(), [&](int x, int y) {
    return canvas.at(x < canvas.width() ? x : width - 1 - x, y);
  });
}

} // namespace kata::baker
