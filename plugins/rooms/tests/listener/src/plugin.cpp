#include <kata/events/rooms.hpp>
#include <kata/plugin.hpp>

namespace {

struct Listener {
  explicit Listener(kata::Context& game) {
    game.bus.on<kata::SpawnNpc>([](const kata::SpawnNpc&) {});
    game.bus.on<kata::SpawnItem>([](const kata::SpawnItem&) {});
  }
};

} // namespace

KATA_PLUGIN(Listener);
