#include "moments.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>

namespace kata::saves {

Moments::Moments(Bus& bus) : bus_(bus) {
  bus.reads<Player, UpdateHealth, ControlLock, RoomHold>();
  bus.on<RoomEntered>([this](const RoomEntered&) { due_ = std::max(due_, Due::WHEN_FREE); });
  bus.on<RoomCleared>([this](const RoomCleared&) { due_ = std::max(due_, Due::WHEN_FREE); });
  bus.on<Checkpoint>([this](const Checkpoint&) { due_ = Due::NOW; });
  bus.on<EndGame>([this](const EndGame&) { due_ = Due::NOW; });
  bus.on<GameStarted>([this](const GameStarted&) {
    forget();
    dead_ = false;
  });
}

/// A player whose body has been removed is no less dead.
bool Moments::playerIsDead() {
  if (const auto* player = bus_.all<Player>().first())
    if (const auto* health = bus_.get<UpdateHealth>(player->entity)) dead_ = health->health <= 0;
  return dead_;
}

bool Moments::ripe(bool leaving) {
  if (playerIsDead()) {
    forget();
    return false;
  }
  if (due_ == Due::NOW) return true;
  // Half-way through a scene, a save could hold a cleared room without the reward that the scene
  // ends with, and the scene would never play again.
  if (!bus_.all<ControlLock>().empty()) return false;
  // Half-way through a fight, it would keep the potions spent and bring the enemies back.
  return due_ == Due::WHEN_FREE || (leaving && bus_.all<RoomHold>().empty());
}

} // namespace kata::saves
