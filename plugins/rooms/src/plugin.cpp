#include "reading/routes.hpp"
#include "visits.hpp"

#include <kata/detail/extensions.hpp>
#include <kata/events/game.hpp>
#include <kata/plugin.hpp>

namespace kata::rooms {

class Rooms {
public:
  explicit Rooms(Context& game)
      : game_(game), settings_(game.settings<Settings>()), scripted_(game), decor_(game),
        reader_(game, settings_, decor_, scripted_), allRooms_(game, reader_, scripted_),
        visits_(game, settings_, scripted_, allRooms_, decor_) {
    Bus& bus = game.bus;
    bus.publishes<CurrentRoom, EnterRoom, RoomEntered, RoomCleared>();
    bus.on<GameStarted>([this](const GameStarted& e) { visits_.beginGame(e.roomId); });
    bus.on<GameReady>([this](const GameReady&) { visits_.stopWaiting(); });
    bus.on<DefineRoom>([this](const DefineRoom& e) { visits_.define(e); });
    bus.on<EnterRoom>([this](const EnterRoom& e) { visits_.enter(e); });
    bus.on<RestartRoom>([this](const RestartRoom&) { visits_.restart(); });
    bus.on<RoomEntered>([this](const RoomEntered& e) { visits_.arrive(e); });
    bus.on<Player>([this](const Player&) { visits_.welcome(); });
    bus.on<Interact>([this](const Interact& e) { visits_.interact(e); });
    bus.on<Think>([this](const Think&) { visits_.think(); });
    bus.on<Settle>([this](const Settle&) { visits_.settle(); });
  }

  void check() {
    const Node settings = game_.settingsNode();
    const int before = game_.problems.errors();
    decor_.load();
    checkSettings(settings);
    allRooms_.load();
    keepCategory(game_, {.id = "kinds",
                         .noun = "kind",
                         .field = "spawnEntity.kind",
                         .complaint = "no plugin provides the kind",
                         .provided = true});
    for (const char* prefix : {"visits.", "cleared."}) OwnFacts::nameAfter(game_, prefix, "rooms");
    // Only once names are being matched is it known where each exit leads. `start` is one.
    const bool sound = game_.problems.errors() == before;
    onMention(game_, "rooms", [this, sound](std::string_view, Node) {
      if (std::exchange(linked_, true)) return;
      allRooms_.link();
      if (sound && detail::surveyOf(game_.bus.host())) checkRoutes();
    });
  }

  /// The rooms have been read again, and their titles and exits may have changed.
  void resume() { visits_.roomsChanged(); }

private:
  void checkSettings(Node settings) const {
    const Node exits = settings.at("exits");
    decor_.checkSound(settings_.exits.openSound, exits.at("openSound"));
    decor_.checkSound(settings_.exits.passSound, exits.at("passSound"));
    decor_.checkSound(settings_.exits.shutSound, exits.at("shutSound"));
    decor_.checkSound(settings_.waves.sound, settings.at("waves").at("sound"));
  }

  void checkRoutes() const {
    checkLinks(allRooms_.rooms(), currentName(game_.bus, "rooms", settings_.start.text()),
               game_.problems);
    checkLoops(allRooms_.rooms(), game_.problems);
    for (const auto& [id, room] : allRooms_.rooms())
      checkWalks(room, decor_, settings_.exits.range, game_.problems);
  }

  Context& game_;
  Settings settings_;
  ScriptedEvents scripted_;
  Decor decor_;
  RoomReader reader_;
  AllRooms allRooms_;
  Visits visits_;
  bool linked_ = false;
};

} // namespace kata::rooms

KATA_PLUGIN(kata::rooms::Rooms);
