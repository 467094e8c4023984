// Urns and chests. They ask for their loot by `dropLoot`, and stay spent.

#include "containers.hpp"

#include <kata/atlas.hpp>
#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/plugin.hpp>
#include <kata/spawns.hpp>

namespace kata::breakables {

class Breakables {
public:
  explicit Breakables(Context& game)
      : game_(game), settings_(game.settings<Settings>()), containers_(game, settings_) {
    Bus& bus = game.bus;
    bus.on<SpawnEntity>([this](const SpawnEntity& e) { containers_.spawn(e); });
    bus.on<ThingStruck>([this](const ThingStruck& e) { containers_.smash(e.entity); });
    bus.on<Interact>([this](const Interact& e) { containers_.open(e.entity); });
    bus.on<Resolve>([this](const Resolve&) { containers_.resolve(); });
    bus.on<Settle>([this](const Settle&) { containers_.settle(); });
    bus.on<EntityRemoved>([this](const EntityRemoved& e) { containers_.forget(e.entity); });
    bus.on<RoomForgotten>([this](const RoomForgotten& e) { containers_.forgetRoom(e.roomId); });
    bus.on<GameStarted>([this](const GameStarted&) { containers_.beginGame(); });
  }

  void check() {
    Images images(game_);
    const Node written = game_.settingsNode();
    const std::string image = settings_.image.str();
    const bool readable = settings_.image && images.check(written.at("image"), image);
    for (const char* name : {"urn", "chest", "richChest"}) {
      checkSpawns(game_, name, [this](Node with) { game_.content.read<Placement>(with); });
      for (const char* key : {"whole", "breaking", "spent"})
        if (const Node animation = written[name][key]; readable && animation)
          images.check(animation, image, animation.text());
    }
  }

private:
  Context& game_;
  Settings settings_;
  Containers containers_;
};

} // namespace kata::breakables

KATA_PLUGIN(kata::breakables::Breakables);
