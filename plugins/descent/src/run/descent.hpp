#pragma once

#include "run/records.hpp"

#include <kata/events/game.hpp>
#include <kata/events/sound.hpp>
#include <kata/senses.hpp>

namespace kata::descent {

/// What every part of this plugin works with.
struct Descent {
  explicit Descent(Context& context)
      : game(context), bus(context.bus), settings(context.settings<Settings>()), senses(bus),
        events(context), traits(ActiveTraits::of(context)), records(context) {
    game.memory.saved(run);
    bus.publishes<Checkpoint, PlaySound>();
  }

  Route route() const { return {pools, settings.route, run.terms.seed, run.terms.pacts}; }
  /// No entity if the hero is dead or absent.
  Entity hero() const { return senses.alive(senses.player()) ? senses.player() : Entity{}; }
  int seconds() const { return static_cast<int>(run.ticks / ticksPerSecond); }
  /// What its pacts add to a run's score, in hundredths.
  int pactScore(const Terms& terms) const {
    int sum = 0;
    for (const Name id : terms.pacts)
      if (const Pact* pact = pools.pacts.find(id)) sum += pact->score;
    return sum;
  }
  int score() const {
    const int plain = run.chambers * settings.score.chamber + (run.won ? settings.score.win : 0);
    return plain * (100 + pactScore(run.terms)) / 100;
  }

  void save() const { bus.publish(Checkpoint{}); }
  void play(Name sound) const {
    if (sound) bus.publish(PlaySound{sound});
  }

  Context& game;
  Bus& bus;
  const Settings settings;
  Senses senses;
  ScriptedEvents events;
  ActiveTraits& traits;
  Pools pools;
  Records records;
  Run run;
};

} // namespace kata::descent
