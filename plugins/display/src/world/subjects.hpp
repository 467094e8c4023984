#pragma once

#include "screen/pixels.hpp"

#include <kata/bus.hpp>

#include <span>
#include <unordered_map>

namespace kata::display {

/// What an entity is to the player, which decides how plainly it is shown.
enum class Role { SCENERY, HERO, FRIEND, ENEMY, USABLE, FRIENDLY_SHOT, HOSTILE_SHOT };

/// Something that the player must be able to see, and where its art is on the canvas.
struct Subject {
  Entity entity;
  Role role = Role::SCENERY;
  Area area;
};

/// Tells roles from what is published about an entity, so that no plugin has to.
class Roles {
public:
  explicit Roles(Bus& bus);

  /// Call it for each frame.
  void refresh();
  /// A part, such as a boss's head, has the role of the whole.
  Role of(Entity entity) const;
  /// The living hero, if any.
  Entity hero() const { return hero_; }

private:
  Bus& bus_;
  Entity hero_;
  std::unordered_map<Entity, Role> roles_;
};

} // namespace kata::display
