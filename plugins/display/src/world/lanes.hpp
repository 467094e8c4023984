#pragma once

#include <kata/math.hpp>

#include <span>

namespace kata::display {

/// The upright lane that a floating word rises through, in pixels.
struct Lane {
  Vec2 centre;
  Vec2 size;
};

/// How far to move a lane sideways, by as little as will do, to keep it out of the others. In a
/// crowd that leaves no gap within `most`, it stays where it is.
inline float sidestep(const Lane& lane, std::span<const Lane> others, float most) {
  const auto isFree = [&](float step) {
    for (const Lane& other : others) {
      const Vec2 apart = other.centre - lane.centre - Vec2{step, 0};
      const Vec2 needed = (other.size + lane.size) / 2;
      if (std::abs(apart.x) < needed.x && std::abs(apart.y) < needed.y) return false;
    }
    return true;
  };
  for (int pixels = 0; pixels <= static_cast<int>(most); pixels += 2)
    for (const int step : {pixels, -pixels})
      if (isFree(static_cast<float>(step))) return static_cast<float>(step);
  return 0;
}

} // namespace kata::display
