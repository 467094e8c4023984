// An enraged hound shakes stones from the vault, on to whoever stands still.

#include "attacks.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/sound.hpp>

namespace kata::cerberus {
namespace {

void showStone(Fight fight) {
  const RockfallSettings& settings = fight.settings.rockfall;
  const Stone& stone = fight.hound.stone;
  fight.bus.retain(Shape{.entity = stone.entity,
                         .x = stone.at.x,
                         .y = stone.at.y,
                         .radius = settings.radius,
                         .fill = fight.settings.bite.fill,
                         .outline = fight.settings.bite.outline,
                         .progress = stone.timer.progress(fight.hound.now)});
  const float left = stone.timer.secondsLeft(fight.hound.now) / settings.fallTime;
  if (left > 1) return;
  fight.bus.retain(Sprite{.entity = stone.entity,
                          .image = fight.settings.look.effects,
                          .animation = "stone",
                          .x = stone.at.x,
                          .y = stone.at.y,
                          .lift = settings.height * left * (2 - left),
                          .luminous = true,
                          .layer = Layer::AIR});
}

void land(Fight fight) {
  const RockfallSettings& settings = fight.settings.rockfall;
  Stone& stone = fight.hound.stone;
  for (const Neighbour& one : fight.senses.fighters().within(stone.at, settings.radius))
    if (one.faction == fight.settings.hunts)
      fight.bus.publish(DealDamage{.target = one.entity,
                                   .amount = settings.damage,
                                   .source = fight.hound.body(),
                                   .via = "trap"});
  fight.bus.publish(EmitParticles{stone.at.x, stone.at.y, settings.chipColor, settings.chips});
  fight.bus.publish(ShakeCamera{settings.shake});
  fight.bus.publish(PlaySound{settings.sound});
  fight.bus.remove(std::exchange(stone.entity, {}));
  stone.timer.start(fight.hound.now, fight.hound.placement.rockfall);
}

} // namespace

void advanceRockfall(Fight fight) {
  Hound& hound = fight.hound;
  Stone& stone = hound.stone;
  if (hound.placement.rockfall == 0 || !hound.turns.enraged) return;
  if (stone.entity) return stone.timer.done(hound.now) ? land(fight) : showStone(fight);
  const std::optional<Neighbour> prey = fight.prey(Side::MIDDLE);
  if (!prey || !stone.timer.done(hound.now)) return;
  stone = {fight.bus.mint(hound.body()), prey->position};
  stone.timer.start(hound.now, fight.settings.rockfall.warning);
  showStone(fight);
}

} // namespace kata::cerberus
