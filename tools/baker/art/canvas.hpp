#pragma once

#include "art/palette.hpp"

#include <vector>

namespace kata::baker {

/// Pixels with (0, 0) at the top left. Outside it, reads are clear and writes are dropped.
class Canvas {
public:
  Canvas() = default;
  Canvas(int width, int height)
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, clear) {}

  int width() const { return width_; }
  int height() const { return height_; }
  std::int64_t area() const { return static_cast<std::int64_t>(pixels_.size()); }
  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }
  Colour at(int x, int y) const { return contains(x, y) ? pixels_[y * width_ + x] : clear; }
  void set(int x, int y, Colour colour) {
    if (contains(x, y)) pixels_[y * width_ + x] = colour;
  }

  /// Lays a colour over what is there, by its alpha.
  void blend(int x, int y, Colour colour);

  /// A canvas of the given size whose pixels are `pixel(x, y)`.
  template <class Pixel>
  static Canvas from(int width, int height, Pixel pixel) {
    Canvas canvas(width, height);
    for (int y = 0; y < height; ++y)
      for (int x = 0; x < width; ++x) canvas.set(x, y, pixel(x, y));
    return canvas;
  }

  /// Replaces every pixel at once: `pixel(x, y)` still reads the old picture.
  template <class Pixel>
  void rewrite(Pixel pixel) {
    *this = from(width_, height_, pixel);
  }

  bool operator==(const Canvas&) const = default;

private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Colour> pixels_;
};

Canvas flippedX(const Canvas& canvas);
Canvas flippedY(const Canvas& canvas);
Canvas turnedClockwise(const Canvas& canvas);

/// The canvas with its reflection joined on the right.
Canvas mirrored(const Canvas& canvas);

} // namespace kata::baker
