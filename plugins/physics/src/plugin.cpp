#include "attachments.hpp"
#include "bodies.hpp"

#include <kata/plugin.hpp>

namespace kata::physics {

class Physics {
public:
  explicit Physics(Context& game)
      : bus_(game.bus), bodies_(game, game.settings<Settings>()), attachments_(game.bus) {
    bus_.publishes<Position, ContactBegan, ContactEnded, RemoveEntity>();

    watch<RoomGrid>([this](Entity) { bodies_.wallsChanged(); });
    watch<Body>([this](Entity entity) { bodies_.refresh(entity); });
    watch<Modifier>([this](Entity entity) { bodies_.refreshSpeedFactor(entity); });
    watch<Attachment>([this](Entity entity) { attachments_.refresh(entity); });

    bus_.on<Velocity>([this](const Velocity& e) { bodies_.steer(e); });
    bus_.onWithdrawn<Velocity>([this](const Velocity& e) { bodies_.refreshVelocity(e.entity); });
    bus_.on<MoveEntity>([this](const MoveEntity& e) { bodies_.move(e); });
    bus_.on<PushEntity>([this](const PushEntity& e) { bodies_.push(e); });
    bus_.on<Move>([this](const Move&) { bodies_.step(); });
    bus_.on<Position>([this](const Position& e) { attachments_.moved(e); });
  }

private:
  /// A withdrawal may uncover another plugin's value, so both mean "look again".
  template <State S, class Changed>
  void watch(Changed changed) {
    const auto handler = [changed](const S& value) { changed(value.entity); };
    bus_.on<S>(handler);
    bus_.onWithdrawn<S>(handler);
  }

  Bus& bus_;
  Bodies bodies_;
  Attachments attachments_;
};

} // namespace kata::physics

KATA_PLUGIN(kata::physics::Physics);
