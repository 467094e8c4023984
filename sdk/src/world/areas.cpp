#include <kata/areas.hpp>

#include <algorithm>

namespace kata {

bool covers(const HitArea& area, Vec2 at, float radius) {
  constexpr float rounding = 1e-4F;
  const float girth = (area.byCentre ? 0 : radius) + rounding;
  const Vec2 offset = at - xy(area);
  if (length(offset) > area.radius + girth) return false;
  const float turn = std::remainder(angleOf(offset) - area.angle, 360.0F);
  if (std::abs(turn) <= area.arc / 2) return true;

  // Its centre is to one side, but its hitbox may still cross the slice's nearer edge.
  const Vec2 edge = fromAngle(area.angle + std::copysign(area.arc / 2, turn));
  return distance(offset, edge * std::clamp(dot(offset, edge), 0.0F, area.radius)) <= girth;
}

} // namespace kata
