#include "rites.hpp"
#include "sweeps.hpp"
#include "tasks.hpp"

#include <kata/events/facts.hpp>
#include <kata/plugin.hpp>

namespace lampad {

class Plugin {
public:
  explicit Plugin(Context& game)
      : game_(game), settings_(game.settings<Settings>()), senses_(game.bus),
        temper_(game, "lampadTemper", settings_.temper), sweeps_(game), rites_(game, progress_),
        lampads_(game, senses_, "lampad", settings_,
                 Tasks<Lampad>::of<Veil, Touch, Hurl, Drift>()) {
    remember(game, progress_);
    game.bus.publishes<ApplyEffect, ApplyModifier, LaunchProjectile, Hurled, Tally, Fact>();
    game.bus.on<Think>([this](const Think&) { think(); });
    lampads_.onSpawn = [this](Lampad& it, const SpawnEntity& spawn) { wake(it, spawn); };
    lampads_.onDeath = [this](const Lampad& it) { count(it.entity); };
  }

  void check() { rites_.load(); }
  void start() { temper_.offer(); }

private:
  void wake(Lampad& it, const SpawnEntity& spawn) const {
    const Arrival arrival = game_.content.read<Arrival>(spawn.with).value_or(Arrival{});
    it.memory.nextHurl.start(it.now, arrival.drowse);
    it.memory.temper = temper_.chosen().value;
  }

  void count(Entity dead) {
    ++progress_.quenched;
    if (sweeps_.swept(dead)) ++progress_.swept;
  }

  void think() {
    rites_.performEarned();
    if (const Entity player = senses_.player()) rites_.bless(player);
    if (progress_.quenched > 0) {
      game_.bus.retain(Tally{progress_.quenched, progress_.swept});
      game_.bus.retain(Fact{"lampad.quenched"});
    } else {
      game_.bus.withdraw<Tally>();
      game_.bus.withdraw<Fact>("lampad.quenched");
    }
  }

  Context& game_;
  Settings settings_;
  Progress progress_;
  Senses senses_;
  OfferedOption temper_;
  Sweeps sweeps_;
  Rites rites_;
  Species<Mind, Settings> lampads_;
};

} // namespace lampad

KATA_PLUGIN(lampad::Plugin);
