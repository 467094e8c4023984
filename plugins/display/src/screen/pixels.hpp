#pragma once
// Pixels count from the top left, so their y runs against the world's.

#include <kata/events/drawing.hpp>
#include <kata/events/screen.hpp>

#include <algorithm>

namespace kata::display {

inline constexpr Vec2 canvasSize{canvasWidth, canvasHeight};

/// Whether numbers are finite, and small enough that their pixels are exact in a float. Whatever
/// fails this is not drawn.
template <class... Floats>
bool sane(Floats... numbers) {
  return ((std::abs(numbers) < 1e5F) && ...);
}

constexpr Vec2 toPixels(Vec2 world) {
  return {world.x * pixelsPerUnit, -world.y * pixelsPerUnit};
}

/// Halves all go the same way, so a thing keeps its size on both sides of zero.
inline Vec2 whole(Vec2 pixels) {
  return {std::floor(pixels.x + 0.5F), std::floor(pixels.y + 0.5F)};
}

/// `value` kept from 0 to 1; 0 if it is not a number.
inline float fraction(float value) {
  return value > 0 ? std::min(value, 1.0F) : 0;
}

/// Whether anything within `reach` of a place on the canvas can be seen.
inline bool nearCanvas(Vec2 at, float reach) {
  return at.x + reach >= 0 && at.y + reach >= 0 && at.x - reach <= canvasWidth &&
         at.y - reach <= canvasHeight;
}

/// A rectangle of pixels.
struct Area {
  Vec2 from;
  Vec2 to;

  Vec2 size() const { return to - from; }
  Vec2 centre() const { return (from + to) / 2; }
  Area joined(const Area& other) const {
    return {{std::min(from.x, other.from.x), std::min(from.y, other.from.y)},
            {std::max(to.x, other.to.x), std::max(to.y, other.to.y)}};
  }
  /// Below 0, by how far, if they overlap.
  float gapTo(const Area& other) const {
    return std::max(
        {from.x - other.to.x, other.from.x - to.x, from.y - other.to.y, other.from.y - to.y});
  }
};

/// The part of the world that the canvas shows.
struct View {
  Vec2 corner; ///< the canvas's top left, in whole pixels of the world

  Vec2 place(Vec2 world) const { return whole(toPixels(world)) - corner; }
};

} // namespace kata::display
