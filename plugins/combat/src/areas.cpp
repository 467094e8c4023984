#include "areas.hpp"

namespace kata::combat {

bool covers(const HitArea& area, const Neighbour& fighter) {
  constexpr float rounding = 1e-4F;
  const float girth = (area.byCentre ? 0 : fighter.radius) + rounding;
  const Vec2 offset = fighter.position - xy(area);
  if (length(offset) > area.radius + girth) return false;
  const float turn = std::remainder(angleOf(offset) - area.angle, 360.0F);
  if (std::abs(turn) <= area.arc / 2) return true;

  // Its centre is to one side, but its hitbox may still cross the slice's nearer edge.
  const Vec2 edge = fromAngle(area.angle + std::copysign(area.arc / 2, turn));
  return distance(offset, edge * std::clamp(dot(offset, edge), 0.0F, area.radius)) <= girth;
}

void hitArea(Bus& bus, Senses& senses, const HitArea& area) {
  const Vec2 centre = xy(area);
  if (!isFinite(centre) || !isFinite({area.angle, area.arc}) || !std::isfinite(area.radius) ||
      area.radius < 0)
    return;
  const Grid grid = senses.grid();
  int caught = 0;
  for (const Neighbour& fighter : senses.opponentsOf(area.faction).touching(centre, area.radius)) {
    if (fighter.entity == area.source || !covers(area, fighter)) continue;
    if (!area.throughWalls && !grid.sees(centre, fighter.position)) continue;
    const Vec2 away = normalized(fighter.position - centre, fromAngle(area.angle));
    bus.publish(DealDamage{fighter.entity, area.amount, area.source, away * area.knockback,
                           area.effect, area.interrupts});
    if (++caught == area.maxTargets) return;
  }
}

} // namespace kata::combat
