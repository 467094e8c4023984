// The Descent: runs through generated chambers. All that it draws on is content, under descent/.

#include "run/chambers.hpp"
#include "run/run_facts.hpp"
#include "screens/cards.hpp"
#include "screens/screens.hpp"

#include <descent/events.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/plugin.hpp>
#include <kata/spawns.hpp>

namespace kata::descent {
namespace {

const Name stairKind = "descentStair";
constexpr int stairPriority = 100; // as an exit's
constexpr float stairRange = 1.8F;

class Plugin {
public:
  explicit Plugin(Context& game)
      : it_(game), build_(it_), chambers_(it_, build_), tally_(it_), runs_(it_, tally_),
        facts_(it_), cards_(it_, build_, runs_), screens_(it_, runs_),
        canvas_(game, it_.settings.image, 8), keys_(game.bus) {
    Bus& bus = game.bus;
    bus.publishes<EntityKind, OpenDescent>();
    bus.on<StartDescent>([this](const StartDescent& e) { startRun(e); });
    bus.on<SpawnEntity>([this](const SpawnEntity& e) {
      if (e.kind == stairKind) placeStair(e);
    });
    bus.on<Interact>([this](const Interact& e) {
      if (e.tag == stairKind) it_.bus.publish(OpenDescent{});
    });
    bus.on<GameStarted>([this](const GameStarted&) {
      closeScreens();
      showFacts();
    });
    bus.on<ShowTitle>([this](const ShowTitle&) {
      closeScreens();
      onTitle_ = true;
    });
    bus.on<GameReady>([this](const GameReady&) { onTitle_ = false; });
    bus.on<Think>([this](const Think&) { it_.traits.poll(); });
    bus.on<Settle>([this](const Settle& e) { settle(e); });
    game.memory.transient("onTitle", onTitle_);
  }

  void check() {
    it_.pools.load(it_.game, it_.events);
    build_.check();
    canvas_.check(it_.game.settingsNode().at("image"),
                  {"panel", "pane", "row", "rule", "card", "frame", "frame_lit", "rays", "halo",
                   "boss", "daylight", "stair"});
  }

  void start() {
    runs_.announce();
    screens_.offerEntries();
  }
  void resume() {
    runs_.announce();
    build_.apply();
  }

private:
  void startRun(const StartDescent& request) {
    if (runs_.isOneStored()) return screens_.show(Screen::LOBBY);
    runs_.begin({request.seed,
                 request.weapon,
                 request.keepsake,
                 {request.pacts.begin(), request.pacts.end()}});
  }

  void placeStair(const SpawnEntity& request) {
    if (!adoptSpawn(it_.bus, it_.senses, request)) return;
    const Entity entity = request.entity;
    it_.bus.retain(Position{entity, request.x, request.y});
    it_.bus.retain(Sprite{.entity = entity,
                          .image = it_.settings.image,
                          .animation = "stair",
                          .fps = 6,
                          .luminous = true,
                          .layer = Layer::FLOOR});
    it_.bus.retain(Light{.entity = entity, .color = it_.settings.colors.alarm.faded(0.6F)});
    it_.bus.retain(
        Offer{entity, stairKind, stairPriority, stairRange, it_.settings.chamberText.stair});
  }

  void closeScreens() {
    cards_.close();
    screens_.close();
  }

  void showFacts() { facts_.show(it_.run.active || runs_.course().over, chambers_.areDoorsOpen()); }

  void settle(const Settle& now) {
    if (!onTitle_) {
      chambers_.settle();
      runs_.settle(now);
      cards_.settle(canvas_, keys_);
    }
    showFacts();
    screens_.settle(canvas_, keys_);
    canvas_.finish();
  }

  Descent it_;
  Build build_;
  Chambers chambers_;
  Tally tally_;
  Runs runs_;
  RunFacts facts_;
  CardScreen cards_;
  Screens screens_;
  Canvas canvas_;
  KeyNames keys_;
  bool onTitle_ = false; ///< the playthrough is still there behind it
};

} // namespace
} // namespace kata::descent

KATA_PLUGIN(kata::descent::Plugin);
