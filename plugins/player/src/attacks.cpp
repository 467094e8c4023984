#include "attacks.hpp"

#include "looks.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/projectiles.hpp>
#include <player/events.hpp>

namespace kata::player {
namespace {

void showBlow(Bus& bus, const Settings& settings, Entity hero, const Swing& swing) {
  const Attack& attack = attackOf(settings, swing);
  if (attack.shake > 0) bus.publish(ShakeCamera{attack.shake, settings.look.shakeTime});
  if (!attack.trail) return;
  const bool flip = facesLeft(swing.aim);
  bus.publish(PlayAnimation{.image = weaponOf(settings, swing.weapon).image,
                            .animation = attack.trail,
                            .x = handOffset(settings, swing),
                            .seconds = attack.trailTime,
                            .lift = settings.look.chest,
                            .angle = artAngle(angleOf(swing.aim), flip),
                            .flip = flip,
                            .follow = hero});
}

} // namespace

Vec2 assistedAim(Bus& bus, Senses& senses, const Settings& settings, const HeroState& hero,
                 const Swing& swing, float cone) {
  const Weapon& weapon = weaponOf(settings, swing.weapon);
  const auto from = senses.position(hero.entity);
  if (!from || cone <= 0) return hero.facing;

  const float range = swing.reach + weapon.aimMargin;
  const Grid grid = senses.grid();
  Vec2 aim = hero.facing;
  float leastCost = std::numeric_limits<float>::max();
  for (const Neighbour& other : senses.fighters().touching(*from, range)) {
    if (other.faction == settings.faction || !bus.all<Unseen>(other.entity).empty()) continue;
    const Vec2 toward = normalized(other.position - *from, hero.facing);
    const float turn = std::abs(std::remainder(angleOf(toward) - angleOf(hero.facing), 360.0F));
    // Being at the cone's edge counts as much against a target as being at the end of the range.
    const float cost = turn / (cone / 2) + distance(*from, other.position) / range;
    if (turn > cone / 2 || cost >= leastCost || !grid.sees(*from, other.position)) continue;
    leastCost = cost;
    aim = toward;
  }
  return aim;
}

void strike(Bus& bus, const Settings& settings, Entity hero, Vec2 at, const Swing& swing) {
  const Attack& attack = attackOf(settings, swing);
  const auto [damageType, via, weapon] = sortOf(attack, swing);
  bus.publish(PlayerAttacked{hero, swing.weapon, swing.heavy, swing.aim});
  if (const auto& shot = attack.shot) {
    bus.publish(LaunchProjectile{.source = hero,
                                 .faction = settings.faction,
                                 .x = at.x,
                                 .y = at.y,
                                 .direction = swing.aim,
                                 .speed = shot->speed,
                                 .range = swing.reach,
                                 .radius = shot->radius,
                                 .damage = attack.damage,
                                 .knockback = attack.knockback,
                                 .effect = attack.effect,
                                 .interrupts = attack.interrupts,
                                 .piercing = shot->piercing,
                                 .blastRadius = shot->blastRadius,
                                 .look = {.image = weaponOf(settings, swing.weapon).image,
                                          .animation = shot->animation,
                                          .glow = shot->glow},
                                 .damageType = damageType,
                                 .via = via,
                                 .weapon = weapon,
                                 .count = shot->count,
                                 .spread = shot->spread,
                                 .pierces = shot->pierces,
                                 .bounces = shot->bounces});
  } else {
    bus.publish(HitArea{.source = hero,
                        .faction = settings.faction,
                        .x = at.x,
                        .y = at.y,
                        .radius = swing.reach,
                        .angle = angleOf(swing.aim),
                        .arc = attack.arc,
                        .amount = attack.damage,
                        .knockback = attack.knockback,
                        .effect = attack.effect,
                        .interrupts = attack.interrupts,
                        .maxTargets = attack.maxTargets,
                        .onePart = true,
                        .damageType = damageType,
                        .via = via,
                        .weapon = weapon});
  }
  const Vec2 lunge = swing.aim * attack.lunge;
  if (attack.lunge != 0) bus.publish(PushEntity{hero, lunge.x, lunge.y});
  showBlow(bus, settings, hero, swing);
}

} // namespace kata::player
