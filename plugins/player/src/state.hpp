#pragma once

#include "settings.hpp"

#include <kata/math.hpp>
#include <kata/stats.hpp>

namespace kata::player {

/// An attack under way.
struct Swing {
  Name weapon;
  bool heavy = false;
  Vec2 aim;
  Timer windup;
  Timer recovery;
  bool struck = false;
  float reach = 0; ///< with modifiers, as is the speed
  float speed = 1;
};
KATA_STRUCT(Swing, (weapon, heavy, aim, windup, recovery, struck, reach, speed));

/// The hero in the fight in hand.
struct HeroState {
  Entity entity;
  bool dead = false;
  Ticks now = 0; ///< its own clock, which stops while it is frozen
  Vec2 facing{0, -1};
  Vec2 walk;      ///< the direction held, at most 1 long
  Timer diagonal; ///< runs for a moment after a diagonal was last held
  Name buffered;
  Ticks bufferedUntil = 0;
  Name repeating; ///< the attack that was last pressed, for as long as it is held
  bool interacting = false;
  std::optional<Swing> swing;
  Timer dash;
  int dashesSpent = 0;
  Timer dashCooldown; ///< until the next of those is back
  Timer invulnerable;
  Timer hurt;
  Timer step;
};
KATA_STRUCT(HeroState,
            (entity, dead, now, facing, walk, diagonal, buffered, bufferedUntil, repeating,
             interacting, swing, dash, dashesSpent, dashCooldown, invulnerable, hurt, step));

/// Of a weapon that is in hand or being swung, which the game therefore has.
inline const Weapon& weaponOf(const Settings& settings, Name id) {
  return *settings.weapon(id);
}

inline BlowSort sortOf(const Attack& attack, const Swing& swing) {
  return {attack.damageType, swing.heavy ? "heavyAttack" : "attack", swing.weapon};
}

inline const Attack& attackOf(const Settings& settings, const Swing& swing) {
  const Weapon& weapon = weaponOf(settings, swing.weapon);
  return swing.heavy ? weapon.heavy : weapon.quick;
}

} // namespace kata::player
