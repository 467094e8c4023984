#include "fight/waves.hpp"

#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>

#include <utility>

namespace kata::rooms {

Waves::Waves(Context& game, const WaveSettings& settings, Spawns& spawns, Clearing& clearing,
             Scenery& scenery)
    : bus_(game.bus), settings_(settings), spawns_(spawns), clearing_(clearing), scenery_(scenery) {
  bus_.publishes<RoomHold, Position, PlaySound>();
  game.memory.transient("waves", state_);
}

int Waves::begin(const Room& room, Entity parent) {
  const std::vector<Arrival> enemies = clearing_.begin(room);
  for (const Arrival& enemy : enemies) {
    if (enemy.wave == 1) {
      clearing_.spawned(enemy, spawns_.spawn(enemy, parent));
    } else {
      const auto after = std::ranges::upper_bound(state_.coming, enemy.wave, {}, &Arrival::wave);
      state_.coming.insert(after, enemy);
    }
  }
  return static_cast<int>(enemies.size());
}

void Waves::foretell(Entity parent) {
  if (!state_.marks.empty()) return;
  for (const Arrival& enemy : state_.coming) {
    if (enemy.wave != state_.coming.front().wave) break;
    const Entity mark = state_.marks.emplace_back(bus_.mint(parent));
    bus_.retain(Position{mark, enemy.x, enemy.y});
    bus_.retain(RoomHold{mark});
    scenery_.dress(mark, settings_.mark);
  }
  state_.left = toTicks(settings_.seconds);
  if (settings_.sound) bus_.publish(PlaySound{settings_.sound});
}

void Waves::advance(Entity parent) {
  if (state_.marks.empty() || --state_.left > 0) return;
  for (const Entity mark : std::exchange(state_.marks, {})) {
    clearing_.spawned(state_.coming.front(), spawns_.spawn(state_.coming.front(), parent));
    state_.coming.erase(state_.coming.begin());
    bus_.remove(mark);
  }
}

} // namespace kata::rooms
