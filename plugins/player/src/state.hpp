#pragma once

#include "settings.hpp"

#include <kata/math.hpp>

namespace kata::player {

/// An attack under way.
struct Swing {
  Name weapon;
  bool heavy = false;
  Vec2 aim;
  Timer windup;
  Timer recovery;
  bool struck = false;
};
KATA_STRUCT(Swing, (weapon, heavy, aim, windup, recovery, struck));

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
  bool interacting = false;
  std::optional<Swing> swing;
  Timer dash;
  Timer dashCooldown;
  Timer invulnerable;
  Timer hurt;
  Timer step;
};
KATA_STRUCT(HeroState, (entity, dead, now, facing, walk, diagonal, buffered, bufferedUntil,
                        interacting, swing, dash, dashCooldown, invulnerable, hurt, step));

struct Progress {
  Name weapon;

  static constexpr std::array rules{mentions("weapon", "weapons")};
};
KATA_STRUCT(Progress, (weapon));

/// A save may name a weapon that this game lacks.
inline Name knownWeapon(const Settings& settings, Name name) {
  return settings.weapons.contains(name) ? name : settings.startWeapon;
}

inline const Weapon& weaponOf(const Settings& settings, Name name) {
  return settings.weapons.at(knownWeapon(settings, name));
}

inline const Attack& attackOf(const Settings& settings, const Swing& swing) {
  const Weapon& weapon = weaponOf(settings, swing.weapon);
  return swing.heavy ? weapon.heavy : weapon.quick;
}

} // namespace kata::player
