#pragma once
// The player's character, its controls, and what the interact key acts on. Served by `player`.

#include <kata/describe.hpp>

namespace kata {

/// The entity that the player controls, alive or dead. It outlives rooms.
struct Player {
  Entity entity;
};
KATA_STATE(Player, "player", 1, (entity));

/// While any is retained the player cannot move, dash, attack or interact. `entity` is the player,
/// or any other entity with which the lock should go, or none.
struct ControlLock {
  Entity entity;
  Name tag;
};
KATA_STATE(ControlLock, "controlLock", 1, (entity, tag));

/// While it is retained the hero attacks that way, whichever way it walks. `display` retains it
/// for the mouse and the right stick.
struct Aim {
  float angle = 0;    ///< degrees anticlockwise from the east
  bool rough = false; ///< as with a stick: an attack turns toward an enemy that is nearly in line
};
KATA_STATE(Aim, "aim", 1, (angle, rough));

/// Gives the hero one of the game's weapons for good, or with `granted: false` takes it away.
struct GrantWeapon {
  Name weapon;
  bool granted = true;
};
KATA_EVENT(GrantWeapon, "grantWeapon", 1, (weapon, granted));
KATA_REQUEST(GrantWeapon);

/// Puts a weapon that the hero has in its hand.
struct EquipWeapon {
  Name weapon;
};
KATA_EVENT(EquipWeapon, "equipWeapon", 1, (weapon));
KATA_REQUEST(EquipWeapon);

/// Something that the interact key could act on, at the entity's position. Of the offers in range
/// the highest priority wins, then the nearest, then the lowest id. Exits offer at 100, items at
/// 200 and NPCs at 300.
struct Offer {
  Entity entity;
  Name tag;
  int priority = 0;
  float range = 1.5F;
  Text prompt; ///< may name keys, as in {key:interact}
};
KATA_STATE(Offer, "offer", 1, (entity, tag, priority, range, prompt));

/// The player has taken up the offer with this entity and tag.
struct Interact {
  Entity entity;
  Name tag;
  Entity player;
};
KATA_EVENT(Interact, "interact", 1, (entity, tag, player));

} // namespace kata
