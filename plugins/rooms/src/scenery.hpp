#pragma once

#include "room.hpp"
#include "tiling.hpp"

namespace kata::rooms {

/// Retains what a room looks like: its tiles, pillars, props and light.
class Scenery {
public:
  Scenery(Bus& bus, const Decor& decor, const Conditions& conditions);

  void build(const Room& room, Entity parent);
  /// The exit's own look, or else its theme's for a wall or for the floor.
  const ExitLook& lookOf(const Room& room, const Exit& exit) const;
  /// Makes an entity that has a position look like a prop, and shine like it.
  void dress(Entity entity, Name propId, bool flip = false, int frame = 0);

private:
  void place(Name propId, Vec2 at, bool flip, Entity parent);

  Bus& bus_;
  const Decor& decor_;
  const Conditions& conditions_;
};

} // namespace kata::rooms
