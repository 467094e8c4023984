#pragma once

#include "satchel/giving.hpp"

#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>

namespace kata::items {

struct Pickup {
  Name itemId;
  int count = 1;
  Name name; ///< by which it stays taken
  Vec2 at;
};
KATA_STRUCT(Pickup, (itemId, count, name, at));

/// The items that a room lays out, which wait for the interact key.
class Pickups {
public:
  Pickups(PlayerItems& owner, Giving& giving);

  void spawn(const SpawnItem& request);
  void take(Entity entity);
  void settle(Ticks tick);
  void forget(Entity entity);
  void removeAll();

private:
  bool isLying(Name name) const;

  PlayerItems& owner_;
  Bus& bus_;
  Giving& giving_;
  std::map<Entity, Pickup> lying_;
  std::map<Name, Entity> byName_;
};

} // namespace kata::items
