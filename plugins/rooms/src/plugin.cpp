#include "visits.hpp"

#include <kata/events/game.hpp>
#include <kata/plugin.hpp>

namespace kata::rooms {

class Rooms {
public:
  explicit Rooms(Context& game)
      : game_(game), settings_(game.settings<Settings>()), scripted_(game), decor_(game),
        reader_(game, settings_, decor_, scripted_), catalogue_(game, reader_),
        visits_(game, settings_, scripted_, catalogue_, decor_) {
    Bus& bus = game.bus;
    bus.publishes<CurrentRoom, RoomGrid, EnterRoom, RoomEntered, RoomCleared>();
    bus.on<GameStarted>([this](const GameStarted& e) { visits_.beginGame(e.roomId); });
    bus.on<DefineRoom>([this](const DefineRoom& e) { catalogue_.define(e); });
    bus.on<EnterRoom>([this](const EnterRoom& e) { visits_.enter(e); });
    bus.on<RestartRoom>([this](const RestartRoom&) { visits_.restart(); });
    bus.on<RoomEntered>([this](const RoomEntered& e) { visits_.arrive(e); });
    bus.on<Interact>([this](const Interact& e) { visits_.interact(e); });
    bus.on<Settle>([this](const Settle&) { visits_.settle(); });
  }

  void check() {
    const Node settings = game_.settingsNode();
    decor_.load();
    if (settings_.theme) decor_.checkTheme(settings_.theme, settings.at("theme"));
    catalogue_.load();
    catalogue_.checkKnown(settings_.start, settings.at("start"), "the game starts in");
  }

private:
  Context& game_;
  Settings settings_;
  ScriptedEvents scripted_;
  Decor decor_;
  RoomReader reader_;
  Catalogue catalogue_;
  Visits visits_;
};

} // namespace kata::rooms

KATA_PLUGIN(kata::rooms::Rooms);
