#pragma once

#include "reading/room.hpp"
#include "scenery/tiling.hpp"

#include <set>

namespace kata::rooms {

/// The room's layout with a wall wherever a solid prop stands, so that paths lead around them.
/// `present` says which props with conditions count.
Layout obstacles(const Room& room, const Decor& decor,
                 const std::function<bool(const PlacedProp&)>& present);

/// Retains what a room looks and sounds like: its tiles, pillars, props, light and music.
class Scenery {
public:
  Scenery(Bus& bus, const Decor& decor, const Conditions& conditions);

  /// Retains the grid and the music, which must not lapse between two rooms.
  void lay(const Room& room, Entity parent);
  /// Returns an entity for each of the room's props, or none for one that is absent.
  std::vector<Entity> build(const Room& room, Entity parent);
  /// Lets those props come and go as their conditions change. Solid ones stay as they were.
  void follow(const Room& room, Entity parent, std::vector<Entity>& props);
  /// The exit's own look, or else its theme's for a wall or for the floor.
  const ExitLook& lookOf(const Room& room, const Exit& exit) const;
  /// Makes an entity that has a position look like a prop, and shine like it.
  void dress(Entity entity, Name propId, bool flip = false, int frame = 0);

private:
  /// The theme's walls, floor and pillars, and unless the room is `lit` its sconces.
  void layTiles(const Room& room, std::set<Tile> covered, bool lit, Entity parent);
  Entity place(Name propId, Vec2 at, bool flip, Entity parent);

  Bus& bus_;
  const Decor& decor_;
  const Conditions& conditions_;
};

} // namespace kata::rooms
