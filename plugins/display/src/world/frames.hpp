#pragma once
// Which of an animation's `count` frames shows, `age` seconds after it began.

#include "screen/pixels.hpp"

namespace kata::display {

inline std::size_t loopFrame(std::size_t count, double age, float fps, int first) {
  const double played = sane(fps) ? std::floor(std::max(age, 0.0) * fps) : 0;
  const auto length = static_cast<double>(count);
  const double frame = std::fmod(played + first, length);
  return static_cast<std::size_t>(frame < 0 ? frame + length : frame);
}

/// It plays once over `seconds`, and holds its last frame.
inline std::size_t onceFrame(std::size_t count, double age, float seconds) {
  const float played = fraction(static_cast<float>(age) / seconds);
  return std::min(static_cast<std::size_t>(played * static_cast<float>(count)), count - 1);
}

} // namespace kata::display
