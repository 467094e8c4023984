#pragma once

#include "reading/room.hpp"

#include <kata/context.hpp>

namespace kata::rooms {

/// An enemy or a fixture that is to be spawned. It is a copy, which can be remembered.
struct Arrival {
  Name kind;
  float x = 0;
  float y = 0;
  std::string with;
  int wave = 1;
  int number = 0; ///< of an enemy, among those of the visit
};
KATA_STRUCT(Arrival, (kind, x, y, with, wave, number));

/// Asks other plugins for all that lives in a room, and for the player.
class Spawns {
public:
  Spawns(Context& game, const Conditions& conditions, Name playerKind);

  /// Moves the living player there, or else asks for a new one and returns true.
  bool placePlayer(Vec2 at);
  void removePlayer();
  /// No entity if there is none.
  Entity livingPlayer() const;
  /// Whether there is a player, and it has died.
  bool playerIsDead() const;

  Entity spawn(const Arrival& arrival, Entity parent);
  void spawnFixtures(const Room& room, Entity parent);
  void spawnNpcs(const Room& room, Entity parent);
  void spawnItems(const Room& room, Entity parent);

private:
  Bus& bus_;
  const Conditions& conditions_;
  Name playerKind_;
  Entity requested_; ///< the last player asked for, who may not have appeared yet
};

} // namespace kata::rooms
