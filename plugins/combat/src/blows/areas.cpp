#include "blows/areas.hpp"

#include <kata/areas.hpp>
#include <kata/events/physics.hpp>

#include <utility>

namespace kata::combat {

Entity wholeOf(const Bus& bus, Entity fighter) {
  const Attachment* attachment = bus.get<Attachment>(fighter);
  return attachment ? attachment->to : fighter;
}

Areas::Areas(Context& game, Senses& senses) : bus_(game.bus), senses_(senses) {
  bus_.reads<Strikable>();
  bus_.publishes<ThingStruck>();
}

const std::vector<Neighbour>& Areas::things() {
  if (std::exchange(round_, bus_.round()) == bus_.round()) return things_;
  things_.clear();
  for (const Strikable& it : bus_.all<Strikable>())
    if (const auto at = senses_.position(it.entity))
      things_.push_back({it.entity, it.faction, *at, it.radius});
  return things_;
}

void Areas::deal(const DealDamage& blow) {
  if (blows_ >= mostBlows) return;
  ++blows_;
  bus_.publish(blow);
}

void Areas::hit(const HitArea& area) {
  const Vec2 centre = xy(area);
  if (!isFinite(centre) || !isFinite({area.angle, area.arc}) || !std::isfinite(area.radius) ||
      area.radius < 0 || blows_ >= mostBlows)
    return;
  const Grid grid = senses_.grid();
  const auto catches = [&](const Neighbour& it) {
    return it.entity != area.source && it.entity != area.except &&
           covers(area, it.position, it.radius) &&
           (area.throughWalls || grid.sees(centre, it.position));
  };
  for (const Neighbour& thing : things())
    if ((!thing.faction || thing.faction == area.faction) && catches(thing) &&
        ++blows_ <= mostBlows)
      bus_.publish(ThingStruck{thing.entity, area.source, area.amount, area.damageType, area.via,
                               area.weapon});

  std::vector<Entity> caught;
  for (const Neighbour& fighter : senses_.opponentsOf(area.faction).touching(centre, area.radius)) {
    if (!catches(fighter)) continue;
    const Entity whole = wholeOf(bus_, fighter.entity);
    if (area.onePart && List<Entity>(caught).contains(whole)) continue;
    caught.push_back(whole);
    const Vec2 away = normalized(fighter.position - centre, fromAngle(area.angle));
    deal({fighter.entity, area.amount, area.source, away * area.knockback, area.effect,
          area.interrupts, area.damageType, area.via, area.weapon});
    if (std::ssize(caught) == area.maxTargets) return;
  }
}

} // namespace kata::combat
