#include "areas.hpp"

#include <kata/areas.hpp>
#include <kata/events/physics.hpp>

namespace kata::combat {

Entity wholeOf(const Bus& bus, Entity fighter) {
  const Attachment* attachment = bus.get<Attachment>(fighter);
  return attachment ? attachment->to : fighter;
}

void hitArea(Bus& bus, Senses& senses, const HitArea& area) {
  const Vec2 centre = xy(area);
  if (!isFinite(centre) || !isFinite({area.angle, area.arc}) || !std::isfinite(area.radius) ||
      area.radius < 0)
    return;
  const Grid grid = senses.grid();
  std::vector<Entity> caught;
  for (const Neighbour& fighter : senses.opponentsOf(area.faction).touching(centre, area.radius)) {
    if (fighter.entity == area.source || !covers(area, fighter.position, fighter.radius)) continue;
    if (!area.throughWalls && !grid.sees(centre, fighter.position)) continue;
    const Entity whole = wholeOf(bus, fighter.entity);
    if (area.onePart && List<Entity>(caught).contains(whole)) continue;
    caught.push_back(whole);
    const Vec2 away = normalized(fighter.position - centre, fromAngle(area.angle));
    bus.publish(DealDamage{fighter.entity, area.amount, area.source, away * area.knockback,
                           area.effect, area.interrupts});
    if (std::ssize(caught) == area.maxTargets) return;
  }
}

} // namespace kata::combat
