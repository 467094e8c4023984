#pragma once

#include "art/canvas.hpp"
#include "error.hpp"

#include <array>
#include <string_view>

namespace kata::baker {

struct Frame {
  std::string animation;
  int index = 0;
  Canvas canvas;
  /// Pixels from the top left corner.
  std::array<int, 2> pivot{};
  /// Nine-patch borders: left, right, top, bottom.
  std::optional<std::array<int, 4>> split;
  Place place;
};

/// Runs an art source and returns its frames in the order drawn. Throws SourceError.
std::vector<Frame> drawFrames(std::string_view source);

} // namespace kata::baker
