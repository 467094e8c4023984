#pragma once

#include <kata/context.hpp>
#include <kata/events/combat.hpp>

namespace kata::rooms {

/// Keeps the player from harm for the first moments in a room.
class Grace {
public:
  explicit Grace(Context& game) : bus_(game.bus) {
    bus_.publishes<Invulnerable>();
    game.memory.transient("gracedPlayer", player_);
    game.memory.transient("graceLeft", left_);
  }

  void begin(Entity player, float seconds) {
    if (player_) bus_.withdraw<Invulnerable>(player_, tag);
    left_ = toTicks(seconds);
    player_ = left_ > 0 ? player : Entity{};
    if (player_) bus_.retain(Invulnerable{player_, tag});
  }
  /// Once a tick of the world's time. The tick of arrival is no whole one.
  void advance() {
    if (player_ && left_-- == 0) begin({}, 0);
  }

private:
  static constexpr const char* tag = "grace";

  Bus& bus_;
  Entity player_;
  Ticks left_ = 0;
};

} // namespace kata::rooms
