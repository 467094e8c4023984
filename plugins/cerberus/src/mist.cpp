// The left head's Dark Mist slows whoever stands in it, and makes blows hurt them more.

#include "attacks.hpp"
#include "looks.hpp"

#include <cerberus/events.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>

namespace kata::cerberus {
namespace {

const Name group = "cerberusMist";

/// Each hound has tags of its own, so that leaving one mist does not lift another.
Name tagOf(const Hound& hound, Stat stat) {
  return fmt::format("{}.{}.{}", group, hound.left.entity, enumName(stat));
}

void seize(Fight fight, Entity victim) {
  const MistSettings& mist = fight.settings.mist;
  for (const auto& [stat, factor] : {std::pair(Stat::MOVE_SPEED, mist.speedFactor),
                                     std::pair(Stat::DAMAGE_TAKEN, mist.damageFactor)})
    fight.bus.retain(Modifier{victim, tagOf(fight.hound, stat), stat, factor, group});
  fight.bus.publish(CerberusMistEntered{victim, fight.hound.left.entity});
}

void release(Fight fight, Entity victim) {
  for (const Stat stat : {Stat::MOVE_SPEED, Stat::DAMAGE_TAKEN})
    fight.bus.withdraw<Modifier>(victim, tagOf(fight.hound, stat));
  fight.bus.publish(CerberusMistExited{victim, fight.hound.left.entity});
}

void showMist(Fight fight) {
  const MistSettings& look = fight.settings.mist;
  const Mist& mist = fight.hound.mist;
  const Ticks now = fight.hound.now;
  const float fromAnEnd = std::min(toSeconds(now - mist.life.from), mist.life.secondsLeft(now));
  const float density = fromAnEnd / look.fadeTime;
  const auto [x, y] = mist.centre;
  // The edge is a rule, so it shows in full from the first tick to the last.
  fight.bus.retain(Shape{.entity = mist.cloud,
                         .x = x,
                         .y = y,
                         .radius = look.radius,
                         .fill = look.fill.faded(density),
                         .outline = look.outline});
  // Thick on the ground, beneath any warning, and thin in the air, so that it hides nobody.
  Sprite wisps{.entity = mist.cloud,
               .image = fight.settings.look.effects,
               .animation = "mist",
               .x = x,
               .y = y,
               .width = 2 * look.radius,
               .tint = Color{}.faded(0.8F * density),
               .luminous = true,
               .layer = Layer::FLOOR,
               .depth = -6};
  fight.bus.retain(wisps);
  wisps.tag = "air";
  wisps.frame = 12;
  wisps.lift = 0.25F;
  wisps.tint = Color{}.faded(0.25F * density);
  wisps.layer = Layer::AIR;
  fight.bus.retain(wisps);
  fight.bus.retain(Light{mist.cloud, {}, x, y, 2 * look.radius, look.glow.faded(density)});
}

} // namespace

void castMist(Fight fight, const Neighbour& prey) {
  Hound& hound = fight.hound;
  hound.mist = {.cloud = fight.bus.mint(hound.body()), .centre = prey.position};
  hound.mist.life.start(hound.now, fight.settings.mist.seconds);
  gesture(hound.left, "attack", fight.settings.look.castTime);
  fight.bus.publish(PlaySound{fight.settings.mist.sound, hound.left.entity});
  showMist(fight);
}

void advanceMist(Fight fight) {
  if (fight.hound.mist.life.running(fight.hound.now))
    showMist(fight);
  else
    endMist(fight);
}

void applyMist(Fight fight) {
  Mist& mist = fight.hound.mist;
  if (!mist.cloud) return;
  const float radius = fight.settings.mist.radius + Fight::rounding;
  std::vector<Entity> inside;
  for (const Neighbour& one : fight.senses.fighters().within(mist.centre, radius))
    if (one.faction == fight.settings.hunts) inside.push_back(one.entity);

  for (const Entity victim : mist.inside)
    if (!List<Entity>(inside).contains(victim)) release(fight, victim);
  for (const Entity victim : inside)
    if (!List<Entity>(mist.inside).contains(victim)) seize(fight, victim);
  mist.inside = std::move(inside);
}

void endMist(Fight fight) {
  Hound& hound = fight.hound;
  if (!hound.mist.cloud) return;
  for (const Entity victim : hound.mist.inside) release(fight, victim);
  fight.bus.remove(hound.mist.cloud);
  hound.mist = {};
  hound.left.cooldown.start(hound.left.now, fight.settings.mist.cooldown);
  hound.turns.finish(Side::LEFT);
}

} // namespace kata::cerberus
