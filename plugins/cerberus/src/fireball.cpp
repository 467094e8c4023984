// The right head's homing fireball. Once launched it is `combat`'s.

#include "attacks.hpp"
#include "looks.hpp"

#include <cerberus/events.hpp>
#include <kata/events/sound.hpp>

namespace kata::cerberus {
namespace {

void launch(Fight fight, Vec2 toward) {
  const FireballSettings& fireball = fight.settings.fireball;
  const Entity head = fight.hound.right.entity;
  const Entity shot = fight.bus.mint(fight.senses.room());
  const Vec2 from = fight.position(Side::RIGHT);
  const float turnRate = fight.hound.placement.fireballTurnRate.value_or(fireball.turnRate);
  fight.bus.publish(LaunchProjectile{.entity = shot,
                                     .source = head,
                                     .faction = fight.settings.faction,
                                     .x = from.x,
                                     .y = from.y,
                                     .direction = toward - from,
                                     .speed = fireball.speed,
                                     .range = fireball.travel,
                                     .seconds = fireball.seconds,
                                     .radius = fireball.radius,
                                     .damage = fight.settings.baseAttack * fireball.damageShare,
                                     .effect = fight.hound.placement.fireballEffect,
                                     .homing = fight.hound.fireballTarget,
                                     .turnRate = turnRate,
                                     .piercing = true,
                                     .look = fireball.look,
                                     .damageType = fireball.damageType,
                                     .via = "attack"});
  fight.bus.publish(CerberusProjectileSpawned{shot, head});
  fight.bus.publish(PlaySound{fireball.sound, head});
}

} // namespace

void aimFireball(Fight fight, const Neighbour& prey) {
  Head& head = fight.hound.right;
  fight.hound.fireballTarget = prey.entity;
  head.cooldown.start(head.now, fight.settings.fireball.cooldown);
  gesture(head, "attack", fight.settings.look.castTime);
}

void advanceFireball(Fight fight) {
  const Entity target = fight.hound.fireballTarget;
  const auto at = fight.senses.position(target);
  if (target && at && fight.senses.alive(target) && fight.able(Side::RIGHT)) launch(fight, *at);
  endFireball(fight);
}

void endFireball(Fight fight) {
  fight.hound.fireballTarget = {};
  fight.hound.turns.finish(Side::RIGHT);
}

} // namespace kata::cerberus
