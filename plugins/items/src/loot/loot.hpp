#pragma once

#include "satchel/giving.hpp"

#include <kata/events/spawning.hpp>

namespace kata::items {

/// One piece of loot: it is thrown, rests, and then flies to the player.
struct Piece {
  Name itemId;
  int count = 1;
  Vec2 from;
  Vec2 at; ///< where it lands, and afterwards where it is
  Ticks age = 0;
  float speed = 0; ///< above 0 once it flies
  bool checkpoint = false;
  Name roomId;
};
KATA_STRUCT(Piece, (itemId, count, from, at, age, speed, checkpoint, roomId));

/// Where one that was not summoned has spawned: the same at each visit.
struct Birthplace {
  Tile tile;
  int nth = 0; ///< of its kind on that tile, in this visit
};
KATA_STRUCT(Birthplace, (tile, nth));

/// A table that waits for the end of the fight.
struct Prize {
  Name lootId;
  Vec2 at;
  Birthplace owner;
};
KATA_STRUCT(Prize, (lootId, at, owner));

struct LootState {
  std::map<Entity, Piece> pieces;
  std::vector<Entity> summoned;
  bool checkpointDue = false;
  std::vector<Prize> prizes;
  std::map<Entity, Birthplace> birthplaces;
  std::map<std::string, int> born; ///< by kind and tile, in this visit
};
KATA_STRUCT(LootState, (pieces, summoned, checkpointDue, prizes, birthplaces, born));

/// What enemies, urns and chests leave. An enemy that is there again at a later visit leaves no
/// more.
class Loot {
public:
  Loot(PlayerItems& owner, Giving& giving);

  void noteSpawn(const SpawnEntity& spawn);
  void dropFor(Entity dead);
  void drop(const LootTable& table, Vec2 at);
  void awardPrizes();
  /// A fight that is left unfinished will be fought again, and its prizes won then.
  void leaveRoom();
  void think();
  /// A piece that goes with its room is the player's all the same, or else waits there.
  void entityGone(Entity entity);
  void removeAll();

private:
  Name roomId() const;
  std::string placeOf(const LootTable& table, Birthplace owner) const;
  void pay(const LootTable& table, Vec2 at, Birthplace owner);
  void setDownSurplus();
  void scatter(const Item& item, int count, Vec2 at, bool checkpoint);
  void advance(Entity entity, Piece& piece, const Item& item);
  void pull(Piece& piece, const Item& item);

  PlayerItems& owner_;
  Bus& bus_;
  const LootSettings& settings_;
  Giving& giving_;
  LootState state_;
};

} // namespace kata::items
