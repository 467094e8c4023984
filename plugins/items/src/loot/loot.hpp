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
};
KATA_STRUCT(Piece, (itemId, count, from, at, age, speed, checkpoint));

/// A table that waits for the end of the fight.
struct Prize {
  Name lootId;
  Vec2 at;
};
KATA_STRUCT(Prize, (lootId, at));

struct LootState {
  std::map<Entity, Piece> pieces;
  std::vector<Entity> summoned;
  bool checkpointDue = false;
  std::vector<Prize> prizes;
};
KATA_STRUCT(LootState, (pieces, summoned, checkpointDue, prizes));

/// What enemies, urns and chests leave.
class Loot {
public:
  Loot(PlayerItems& owner, Giving& giving);

  void noteSpawn(const SpawnEntity& spawn);
  void dropFor(Entity dead);
  void drop(const LootTable& table, Vec2 at);
  void awardPrizes();
  /// The fight was left unfinished, and will be fought again.
  void forfeitPrizes() { state_.prizes.clear(); }
  void think();
  /// A piece that goes with its room is the player's all the same.
  void entityGone(Entity entity);
  void removeAll();

private:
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
