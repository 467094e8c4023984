#include "wounds.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>

#include <utility>

namespace kata::player {

Wounds::Wounds(Context& game, Progress& progress, float retryHealth)
    : bus_(game.bus), progress_(progress), retryHealth_(retryHealth) {
  game.memory.transient("wounded", hero_);
  game.memory.transient("fell", fell_);
  game.memory.transient("arriving", arriving_);
  bus_.publishes<SetHealth>();
  bus_.reads<Player, UpdateHealth, UpdateMaxHealth, CurrentRoom>();
  bus_.on<Settle>([this](const Settle&) { follow(); });
  bus_.on<RoomCleared>([this](const RoomCleared&) { note(); }); // ahead of the save that follows
  // What a new hero carries raises its maximum later in the tick.
  bus_.on<UpdateMaxHealth>([this](const UpdateMaxHealth& e) {
    if (arriving_ && e.entity == hero_) inflict();
  });
  bus_.on<EntityDied>([this](const EntityDied& e) { fell_ = fell_ || e.entity == hero_; });
}

void Wounds::follow() {
  if (std::exchange(arriving_, false)) {
    progress_.wounds = kept();
    fell_ = false;
  }
  const auto* hero = bus_.all<Player>().first();
  if (!hero || std::exchange(hero_, hero->entity) == hero->entity) return note();
  arriving_ = true;
  inflict();
}

float Wounds::kept() const {
  const auto* most = bus_.get<UpdateMaxHealth>(hero_);
  if (!most) return progress_.wounds;
  const float least = std::max(fell_ ? retryHealth_ * most->maxHealth : 0, 1.0F);
  return std::clamp(progress_.wounds, 0.0F, std::max(most->maxHealth - least, 0.0F));
}

void Wounds::inflict() {
  if (const auto* most = bus_.get<UpdateMaxHealth>(hero_); most && kept() > 0)
    bus_.publish(SetHealth{hero_, most->maxHealth - kept()});
}

void Wounds::note() {
  const auto* room = bus_.all<CurrentRoom>().first();
  const auto* health = bus_.get<UpdateHealth>(hero_);
  const auto* most = bus_.get<UpdateMaxHealth>(hero_);
  if (!arriving_ && room && room->cleared && health && most && health->health > 0)
    progress_.wounds = most->maxHealth - health->health;
}

} // namespace kata::player
