#pragma once
// What `player` announces.

#include <kata/math.hpp>

namespace kata {

/// A dash has begun.
struct PlayerDashed {
  Entity entity;
  Vec2 direction;
};
KATA_EVENT(PlayerDashed, "playerDashed", 1, (entity, direction));

/// The blow has fallen or the shot has left, whether or not it hits. A cancelled wind-up has none.
struct PlayerAttacked {
  Entity entity;
  Name weapon;
  bool heavy = false;
  Vec2 direction;
};
KATA_EVENT(PlayerAttacked, "playerAttacked", 1, (entity, weapon, heavy, direction));

/// The player has chosen another weapon.
struct WeaponChanged {
  Entity entity;
  Name weapon;
};
KATA_EVENT(WeaponChanged, "weaponChanged", 1, (entity, weapon));

/// The weapon that would strike now: the chosen one, or that of an attack still under way.
struct WeaponInHand {
  Entity entity;
  Name weapon;
};
KATA_STATE(WeaponInHand, "weaponInHand", 1, (entity, weapon));

} // namespace kata
