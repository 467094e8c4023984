#pragma once
// Where things are and how they move. Served by `physics`.

#include <kata/math.hpp>

namespace kata {

/// An entity's centre. `physics` retains it for bodies and attachments; for anything else, its
/// owner does.
struct Position {
  Entity entity;
  float x = 0;
  float y = 0;
  Vec2 velocity; ///< how it really moved in the last step
};
KATA_STATE(Position, "position", 1, (entity, x, y, velocity));

/// A solid circle that walls stop. It may be changed or withdrawn at any time; the entity keeps
/// its position.
struct Body {
  Entity entity;
  float x = 0; ///< where it appears if the entity has no position yet
  float y = 0;
  float radius = 0.35F;
  float mass = 1;           ///< it shoves much lighter bodies; more mass, less knockback
  bool fixed = false;       ///< nothing shoves it; it still follows its own velocity
  Name layer;               ///< such as player, enemy or npc
  List<Name> passesThrough; ///< layers; two bodies collide unless either lists the other's
  bool reportsContacts = false;
  float walkSpeed = 0; ///< the base for a MOVE_SPEED `add`; with 0 only factors count
};
KATA_STATE(Body, "body", 1,
           (entity, x, y, radius, mass, fixed, layer, passesThrough, reportsContacts, walkSpeed));

/// How a body wants to move, in units a second. MOVE_SPEED modifiers scale it.
struct Velocity {
  Entity entity;
  float x = 0;
  float y = 0;
};
KATA_STATE(Velocity, "velocity", 1, (entity, x, y));

/// Keeps an entity that has no body at an offset from another.
struct Attachment {
  Entity entity;
  Entity to;
  float x = 0;
  float y = 0;
};
KATA_STATE(Attachment, "attachment", 1, (entity, to, x, y));

/// Puts a body there at once, and ends any push on it.
struct MoveEntity {
  Entity entity;
  float x = 0;
  float y = 0;
};
KATA_EVENT(MoveEntity, "moveEntity", 1, (entity, x, y));
KATA_REQUEST(MoveEntity);

/// A shove that dies away. It carries a body of mass 1 about (x, y) units.
struct PushEntity {
  Entity entity;
  float x = 0;
  float y = 0;
};
KATA_EVENT(PushEntity, "pushEntity", 1, (entity, x, y));
KATA_REQUEST(PushEntity);

/// For a body that reports contacts. `other` is no entity for a wall.
struct ContactBegan {
  Entity entity;
  Entity other;
};
KATA_EVENT(ContactBegan, "contactBegan", 1, (entity, other));

struct ContactEnded {
  Entity entity;
  Entity other;
};
KATA_EVENT(ContactEnded, "contactEnded", 1, (entity, other));

} // namespace kata
