#pragma once
// Shots. Served by `combat`.

#include <kata/events/effects.hpp>
#include <kata/math.hpp>

namespace kata {

/// How a shot is drawn. The art points east, and is turned along the flight.
struct ProjectileLook {
  Name image;
  Name animation; ///< loops in flight
  Name impact;    ///< plays once where it ends
  Color glow = transparent;
};
KATA_STRUCT(ProjectileLook, (image, animation, impact, glow));

/// `combat` adopts the entity under the room, or mints one if none is given. Walls stop a shot.
/// Once launched it flies on whatever becomes of its source.
struct LaunchProjectile {
  Entity entity;
  Entity source;
  Name faction; ///< spared
  float x = 0;
  float y = 0;
  Vec2 direction;
  float speed = 5;
  float range = 10;  ///< units of travel
  float seconds = 0; ///< if not 0, it also ends after this long
  float radius = 0.15F;
  float damage = 0;
  float knockback = 0;
  Effect effect = Effect::NONE;
  bool interrupts = false;
  Entity homing;         ///< it steers at this entity while that lives
  float turnRate = 0;    ///< degrees a second; 0 for no limit
  bool piercing = false; ///< it flies on, and hurts one part of a body at each contact
  float blastRadius = 0; ///< if not 0, it hits all within this radius of where it ends
  ProjectileLook look;
  Name damageType;
  Name via;
  Name weapon;
  int count = 1;    ///< shots, which PROJECTILE_COUNT changes; only the first is `entity`
  float spread = 0; ///< degrees from the first to the last; 360 is a ring, and 0 a narrow fan
  int pierces = 0;  ///< bodies that it passes through, which PIERCING changes
  int bounces = 0;  ///< off walls, which BOUNCES changes
  float height = 0; ///< if not 0 it is lobbed this high, over everyone, and lands at its range
  Entity except;    ///< it flies through this one, such as the victim off whom it glances
};
KATA_EVENT(LaunchProjectile, "launchProjectile", 1,
           (entity, source, faction, x, y, direction, speed, range, seconds, radius, damage,
            knockback, effect, interrupts, homing, turnRate, piercing, blastRadius, look,
            damageType, via, weapon, count, spread, pierces, bounces, height, except));
KATA_REQUEST(LaunchProjectile);

/// Retained, with a `position`, for each shot in flight.
struct Projectile {
  Entity entity;
  Entity source;
  Name faction;
  float radius = 0;
};
KATA_STATE(Projectile, "projectile", 1, (entity, source, faction, radius));

/// `projectileHit` follows.
struct ProjectileRangeReached {
  Entity entity;
};
KATA_EVENT(ProjectileRangeReached, "projectileRangeReached", 1, (entity));

/// The shot has ended, and is removed: on `target`, or else on a wall or spent.
struct ProjectileHit {
  Entity entity;
  Entity target;
  float x = 0;
  float y = 0;
};
KATA_EVENT(ProjectileHit, "projectileHit", 1, (entity, target, x, y));

} // namespace kata
