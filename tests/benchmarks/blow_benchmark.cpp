// One blow of a hero with 30 boons, and all that follows from it, among mods that it does not
// concern.

#include "battle.hpp"
#include "boons.hpp"
#include "support/scratch.hpp"

#include <kata/events/combat.hpp>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>

namespace kata::test {
namespace {

/// In turn: a library that hears events of its own, a script that hears rooms being entered, and
/// content with a status that nobody has and a trigger for a cleared room.
void addMod(Scratch& mods, std::int64_t number) {
  const std::string id = fmt::format("mod{}", number);
  if (number % 3 == 0) return mods.plugin(id, "traffic", "settings: {receives: true}");
  if (number % 3 == 1) {
    mods.plugin(id, "", "script: main.lua");
    mods.write(fmt::format("mods/{}/main.lua", id),
               "local rooms = 0\nkata.on('roomEntered', function() rooms = rooms + 1 end)\n");
    return;
  }
  mods.plugin(id, "", "requires: {combat: ^1.0, facts: ^1.1, rooms: ^1.0}");
  mods.write(fmt::format("mods/{0}/content/effects/{0}.yaml", id), fmt::format(R"(effects:
  - id: {}
    seconds: 5
    modifiers: [{{stat: damage_dealt, factor: 1.5}}]
    triggers: [{{on: hit, publish: [{{heal: {{target: $self, amount: 1}}}}]}}]
)",
                                                                               id));
  mods.write(fmt::format("mods/{0}/content/triggers/{0}.yaml", id),
             fmt::format("triggers: [{{id: {0}, on: roomCleared, set: {0}.cleared}}]\n", id));
}

/// A whole tick passes between two blows, and is not timed.
void blow(benchmark::State& state) {
  Scratch mods;
  for (std::int64_t i = 0; i < state.range(); ++i) addMod(mods, i);
  Battle battle(24, 8, {"skeletonWarrior"}, mods.testSetup());
  Context hand(battle.session.kernel().join("hand", false));
  hand.bus.publishes<DealDamage, SetMaxHealth, SetHealth>();
  hand.bus.reads<Fighter>();
  battle.start();
  for (int i = 0; i < 5; ++i) battle.tick();
  std::vector<Entity> enemies;
  for (const Fighter& it : hand.bus.all<Fighter>())
    if (it.entity != battle.session.player()) enemies.push_back(it.entity);
  for (const Entity enemy : enemies) {
    hand.bus.publish(SetMaxHealth{enemy, 1e7F});
    hand.bus.publish(SetHealth{enemy, 1e7F});
  }
  grantThirtyBoons(hand.bus);

  using Clock = std::chrono::steady_clock;
  DealDamage blow{.amount = 10, .source = battle.session.player(), .via = "attack"};
  for (std::size_t turn = 0; [[maybe_unused]] const auto iteration : state) {
    battle.tick();
    blow.target = enemies[turn++ % enemies.size()];
    const auto began = Clock::now();
    hand.bus.publish(blow);
    hand.bus.flush();
    battle.session.kernel().drain();
    state.SetIterationTime(std::chrono::duration<double>(Clock::now() - began).count());
  }
  if (!goesOn(battle.session) || !holdsThirtyBoons(hand.bus) || !hand.bus.exists(blow.target))
    state.SkipWithError("the battle ended early");
}

BENCHMARK(blow)->Arg(0)->Arg(200)->Iterations(6000)->UseManualTime()->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace kata::test
