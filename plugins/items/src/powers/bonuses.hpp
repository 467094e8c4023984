#pragma once

#include "satchel/player_items.hpp"

namespace kata::items {

/// How much maximum health has been added, and to whom.
struct Granted {
  Entity player;
  float maxHealth = 0;
};
KATA_STRUCT(Granted, (player, maxHealth));

/// Keeps what is carried in force on whichever entity is the player now.
class Bonuses {
public:
  explicit Bonuses(PlayerItems& owner);

  void settle();
  /// What upgrades multiply the damage of the weapon in hand by.
  float weaponFactor() const;

private:
  /// The sum over all that is carried for this weapon, or with none for no particular one.
  float damageFor(Name weapon) const;
  void raiseHealth(Entity player);
  void multiplyDamage(Entity player, Name tag, float factor);

  PlayerItems& owner_;
  Bus& bus_;
  Granted granted_;
};

} // namespace kata::items
