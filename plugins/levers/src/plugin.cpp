// Levers, floor plates and cracked walls set the facts `lever.<name>`. Gates wait for any fact.

#include "gates.hpp"
#include "levers.hpp"

#include <kata/atlas.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/plugin.hpp>

namespace kata::levers {
namespace {

constexpr std::array<std::pair<const char*, Kind>, 3> kinds{{{"lever", Kind::LEVER},
                                                             {"floorPlate", Kind::FLOOR_PLATE},
                                                             {"crackedWall", Kind::CRACKED_WALL}}};

class Plugin {
public:
  explicit Plugin(Context& game)
      : game_(game), settings_(game.settings<Settings>()), senses_(game.bus),
        levers_(game, senses_, settings_), gates_(game, senses_, settings_) {
    Bus& bus = game.bus;
    bus.on<SpawnEntity>([this](const SpawnEntity& e) { spawn(e); });
    bus.on<ThingStruck>([this](const ThingStruck& e) { levers_.work(e.entity); });
    bus.on<Interact>([this](const Interact& e) { levers_.work(e.entity); });
    bus.on<Resolve>([this](const Resolve& e) { levers_.resolve(e.now); });
    bus.on<Settle>([this](const Settle&) { gates_.settle(); });
    bus.on<EntityRemoved>([this](const EntityRemoved& e) {
      levers_.forget(e.entity);
      gates_.forget(e.entity);
    });
    bus.on<GameStarted>([this](const GameStarted&) {
      levers_.beginGame();
      gates_.removeAll();
    });
  }

  void check() {
    keepCategory(game_, {.id = "levers",
                         .noun = "lever",
                         .field = "leverMoved.name",
                         .remedy = "give a lever, floorPlate or crackedWall `with: {name: {id}}`"});
    OwnFacts::nameAfter(game_, "lever.", "levers");
    for (const auto& [name, kind] : kinds)
      checkSpawns(game_, name, [this](Node with) { checkLever(with); });
    checkSpawns(game_, "gate", [this](Node with) {
      if (game_.content.read<GatePlacement>(with))
        Conditions::check(with["opensWhen"], game_.problems);
    });
    onMention(game_, "kinds",
              [this](std::string_view kind, Node spawn) { checkHasWith(kind, spawn); });
    checkArt();
  }

  void resume() { levers_.showFacts(); }

private:
  void spawn(const SpawnEntity& request) {
    if (request.kind == "gate") return gates_.spawn(request);
    for (const auto& [name, kind] : kinds)
      if (request.kind.text() == name) levers_.spawn(request, kind);
  }

  void checkLever(Node with) {
    const auto placement = game_.content.read<LeverPlacement>(with);
    if (!placement || !with["name"]) return;
    define(game_, "levers", placement->name.text(), with["name"]);
    if (placement->name.text().find_first_of(" \t") != std::string_view::npos)
      game_.problems.error(with["name"], "a name with a space in it cannot be tested",
                           "write it as one word, as in cellarBolt");
    if (placement->once && placement->seconds > 0)
      game_.problems.error(with["seconds"], "one that moves `once` never goes off again",
                           "remove `once` or `seconds`");
  }

  void checkHasWith(std::string_view kind, Node spawn) const {
    if (!spawn["x"] || spawn["with"]) return;
    if (kind == "gate")
      game_.problems.error(spawn, "nothing says when this gate opens",
                           "add `with: {opensWhen: lever.NAME}`");
    else if (std::ranges::any_of(kinds, [&](const auto& it) { return kind == it.first; }))
      game_.problems.error(spawn, "this has no name, so nothing can wait for it",
                           "add `with: {name: NAME}`, and test the fact lever.NAME");
  }

  void checkArt() {
    Images images(game_);
    const Node written = game_.settingsNode();
    const std::string image = settings_.image.str();
    if (!images.checkAll(written.at("image"), settings_.image,
                         {"gate_opens", "gate_shuts", "gate_side_opens", "gate_side_shuts"}))
      return;
    for (const auto& [name, kind] : kinds)
      for (const char* key : {"whenOff", "whenOn"})
        if (const Node animation = written[name][key])
          images.check(animation, image, animation.text());
  }

  Context& game_;
  Settings settings_;
  Senses senses_;
  Levers levers_;
  Gates gates_;
};

} // namespace
} // namespace kata::levers

KATA_PLUGIN(kata::levers::Plugin);
