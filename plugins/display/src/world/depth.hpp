#pragma once

#include <kata/events/drawing.hpp>

namespace kata::display {

/// A thing's turn to be drawn. The least goes first, and so ends up behind.
struct Depth {
  int pass = 0;
  float south = 0;

  friend auto operator<=>(Depth, Depth) = default;
};

inline Depth depthOf(Layer layer, float y, float nearer = 0) {
  return {layer == Layer::FLOOR ? 1 : layer == Layer::STANDING ? 3 : 4, nearer - y};
}

/// In front of all else in the world.
inline constexpr Depth foremost{5};

/// A shadow lies on all that is on the floor, unless that is where its owner is.
inline Depth shadowDepth(Layer owner) {
  return {owner == Layer::FLOOR ? 0 : 2};
}

} // namespace kata::display
