#include "reading/routes.hpp"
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
    bus.publishes<CurrentRoom, EnterRoom, RoomEntered, RoomCleared>();
    bus.on<GameStarted>([this](const GameStarted& e) { visits_.beginGame(e.roomId); });
    bus.on<DefineRoom>([this](const DefineRoom& e) {
      catalogue_.define(e);
      visits_.showKnownRooms();
    });
    bus.on<EnterRoom>([this](const EnterRoom& e) { visits_.enter(e); });
    bus.on<RestartRoom>([this](const RestartRoom&) { visits_.restart(); });
    bus.on<RoomEntered>([this](const RoomEntered& e) { visits_.arrive(e); });
    bus.on<Interact>([this](const Interact& e) { visits_.interact(e); });
    bus.on<Think>([this](const Think&) { visits_.think(); });
    bus.on<Settle>([this](const Settle&) { visits_.settle(); });
  }

  void check() {
    const Node settings = game_.settingsNode();
    const int before = game_.problems.errors();
    decor_.load();
    checkSettings(settings);
    catalogue_.load();
    catalogue_.checkKnown(settings_.start, settings.at("start"), "the game starts in");
    if (game_.problems.errors() == before && beingSurveyed()) checkRoutes();
  }

  /// The rooms have been read again, and their titles and exits may have changed.
  void resume() { visits_.showKnownRooms(); }

private:
  void checkSettings(Node settings) const {
    decor_.checkTheme(settings_.theme, settings.at("theme"));
    const Node exits = settings.at("exits");
    decor_.checkSound(settings_.exits.openSound, exits.at("openSound"));
    decor_.checkSound(settings_.exits.passSound, exits.at("passSound"));
    decor_.checkSound(settings_.exits.shutSound, exits.at("shutSound"));
    decor_.checkSound(settings_.waves.sound, settings.at("waves").at("sound"));
    decor_.checkProp(settings_.waves.mark, settings.at("waves").at("mark"));
  }

  bool beingSurveyed() const {
    const KataHost& host = game_.bus.host();
    return host.extension(host.context, "survey", 1) != nullptr;
  }

  void checkRoutes() const {
    checkLinks(catalogue_.rooms(), settings_.start, game_.problems);
    for (const auto& [id, room] : catalogue_.rooms())
      checkWalks(room, decor_, settings_.exits.range, game_.problems);
  }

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
