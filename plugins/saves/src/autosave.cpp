#include "autosave.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/text.hpp>

#include <algorithm>
#include <utility>

namespace kata::saves {

Autosave::Autosave(Bus& bus) : bus_(bus) {
  bus.reads<Player, Fighter, UpdateHealth, ControlLock, RoomHold>();
  bus.on<RoomEntered>([this](const RoomEntered&) { due_ = std::max(due_, Due::WHEN_FREE); });
  bus.on<RoomCleared>([this](const RoomCleared&) { due_ = std::max(due_, Due::WHEN_FREE); });
  bus.on<Checkpoint>([this](const Checkpoint& e) {
    constexpr int longestTitle = 60;
    due_ = Due::NOW;
    if (!e.restorePoint.empty()) restorePoint_ = cutToCells(e.restorePoint.view(), longestTitle);
  });
  bus.on<EndGame>([this](const EndGame&) { due_ = Due::NOW; });
  bus.on<GameStarted>([this](const GameStarted&) {
    take();
    dead_ = leftInScene_ = false;
  });

  const auto started = [this]<class Start>(const Start&) {
    scenes_ += bus_.listens<Start>() ? 1 : 0;
  };
  const auto finished = [this](const auto&) { scenes_ = std::max(scenes_ - 1, 0); };
  bus.on<StartDialogue>(started);
  bus.on<StartCutscene>(started);
  bus.on<DialogueFinished>(finished);
  bus.on<CutsceneFinished>(finished);
  bus.on<PluginStopped>([this](const PluginStopped&) {
    if (!bus_.listens<StartDialogue>() && !bus_.listens<StartCutscene>()) scenes_ = 0;
  });
}

/// A player whose body has been removed is no less dead.
bool Autosave::playerIsDead() {
  if (const auto* player = bus_.all<Player>().first())
    if (const auto* health = bus_.get<UpdateHealth>(player->entity)) dead_ = health->health <= 0;
  return dead_;
}

std::string Autosave::take() {
  due_ = Due::NOTHING;
  return std::exchange(restorePoint_, {});
}

// A lock with no scene behind it, and a hold with no enemy, may have been forgotten and never go.

bool Autosave::inScene() const {
  return scenes_ > 0 && !bus_.all<ControlLock>().empty();
}

bool Autosave::inFight() const {
  const auto* player = bus_.all<Player>().first();
  const auto* own = player ? bus_.get<Fighter>(player->entity) : nullptr;
  return std::ranges::any_of(bus_.all<RoomHold>(), [&](const RoomHold& hold) {
    const auto* fighter = bus_.get<Fighter>(hold.entity);
    const auto* health = bus_.get<UpdateHealth>(hold.entity);
    return fighter && health && health->health > 0 && (!own || fighter->faction != own->faction);
  });
}

bool Autosave::ripe(bool leaving) {
  if (playerIsDead()) {
    take();
    return false;
  }
  if (due_ == Due::NOW) return true;
  // Half-way through a scene, a save could hold a cleared room without the reward that the scene
  // ends with, and the scene would never play again.
  if (!leaving) return due_ == Due::WHEN_FREE && bus_.all<ControlLock>().empty();
  if (leftInScene_ || inScene()) return false;
  // Half-way through a fight, it would keep the potions spent and bring the enemies back.
  return due_ == Due::WHEN_FREE || !inFight();
}

} // namespace kata::saves
