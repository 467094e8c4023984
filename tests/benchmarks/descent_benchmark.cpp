// Ticks of a real run of the Descent: the busiest fight, and the way into each chamber.

#include "battle.hpp"
#include "boons.hpp"
#include "measuring.hpp"
#include "support/scratch.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/spawning.hpp>
#include <kata/senses.hpp>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <iostream>

namespace kata::test {
namespace {

/// The whole shipped game, headless and saving to a folder, in a run with 30 boons.
class Run {
public:
  explicit Run(int seed) : session(std::cerr) {
    if (!session.load({.home = buildFolder(),
                       .settings = session.documents.parse("player: {health: 1e7}", "settings"),
                       .run = {.dataDir = folder_.path.string()}}))
      throw std::runtime_error("the game did not load");
    bus().publishes<Quit, StartDescent, EnterRoom, SpawnEntity, LaunchProjectile>();
    bus().reads<CurrentChamber, Fighter, Projectile>();
    session.start(tool::Session::Opening::TITLE);
    bus().publish(StartDescent{seed});
    for (int i = 0; i < 10; ++i) tick();
    grantThirtyBoons(bus());
    tick();
  }

  Bus& bus() { return session.driver().bus; }
  void tick() {
    bus().flush();
    session.kernel().tick();
  }
  void quit() {
    bus().publish(Quit{});
    tick();
  }
  /// Ticks until the player is in it, and once more. Returns whether they are.
  bool enter(int depth) {
    const auto isThere = [&] {
      const auto* chamber = bus().get<CurrentChamber>();
      return chamber && chamber->depth == depth;
    };
    bus().publish(EnterRoom{fmt::format("descent/{}a", depth)});
    for (int i = 0; i < 5 && !isThere(); ++i) tick();
    tick();
    return isThere();
  }

private:
  Scratch folder_;

public:
  tool::Session session;
};

/// Keeps 150 enemies of the last region and 1,500 shots in a chamber, while the player attacks and
/// dashes. Every other shot is the player's, and those that hit set off the boons.
class Fight {
public:
  explicit Fight(Run& run) : run_(run), senses_(run.bus()), random_(run.session.driver().random) {}

  void replenish() {
    static const std::array<Name, 8> kinds{"amphisbaena", "cinder",         "empusa",
                                           "ker",         "blackOx",        "torchNymph",
                                           "necromancer", "skeletonWarrior"};
    Bus& bus = run_.bus();
    const Entity player = run_.session.player();
    const auto isEnemy = [&](const Fighter& it) {
      return it.faction == "monster" && senses_.alive(it.entity);
    };
    for (auto i = std::ranges::count_if(bus.all<Fighter>(), isEnemy); i < 150; ++i) {
      const Vec2 at = anyFloor();
      bus.publish(SpawnEntity{bus.mint(senses_.room()),
                              kinds[made_++ % kinds.size()],
                              at.x,
                              at.y,
                              {},
                              {R"({"health":2000})"}});
    }
    for (std::size_t i = bus.all<Projectile>().size(); i < 1500; ++i) {
      const Vec2 at = anyFloor();
      const bool own = made_++ % 2 == 0;
      bus.publish(LaunchProjectile{.source = own ? player : Entity{},
                                   .faction = own ? "human" : "monster",
                                   .x = at.x,
                                   .y = at.y,
                                   .direction = fromAngle(random_.range(0, 360)),
                                   .speed = 7,
                                   .range = 12,
                                   .damage = 5,
                                   .via = "attack"});
    }
    run_.session.press({run_.session.kernel().ticks() % 60 == 0 ? "dash" : "attack"});
  }

private:
  Vec2 anyFloor() {
    const Grid grid = senses_.grid();
    for (;;)
      if (const Vec2 at{random_.range(0, static_cast<float>(grid.width())),
                        random_.range(0, static_cast<float>(grid.height()))};
          !grid.isWall(at))
        return at;
  }

  Run& run_;
  Senses senses_;
  Random& random_;
  std::size_t made_ = 0;
};

void lateFight(benchmark::State& state) {
  constexpr int warmUp = 180;
  Run run(1);
  if (!run.enter(13)) return state.SkipWithError("the chamber was not entered");
  Fight fight(run);
  for (int i = 0; i < warmUp; ++i) {
    fight.replenish();
    run.tick();
  }
  std::vector<double> times;
  for ([[maybe_unused]] const auto iteration : state) {
    fight.replenish();
    state.SetIterationTime(times.emplace_back(millisecondsOf([&] { run.tick(); })) / 1000);
  }
  state.counters["slowTickMs"] = percentile99(times);
  if (!goesOn(run.session) || !holdsThirtyBoons(run.bus()))
    state.SkipWithError("the run ended early");
  run.quit();
}

/// Each iteration goes down through a run of its own. A time is that of all the ticks from the
/// request to the first in the new chamber.
void chambers(benchmark::State& state) {
  constexpr int deepest = 15;
  std::vector<double> times;
  for (int seed = 1; [[maybe_unused]] const auto iteration : state) {
    Run run(seed++);
    double sum = 0;
    bool entered = true;
    for (int depth = 2; depth <= deepest; ++depth) {
      for (int i = 0; i < ticksPerSecond; ++i) run.tick();
      sum += times.emplace_back(millisecondsOf([&] { entered = run.enter(depth) && entered; }));
    }
    run.quit();
    if (!entered) return state.SkipWithError("a chamber was not entered");
    state.SetIterationTime(sum / (deepest - 1) / 1000);
  }
  state.counters["slowestMs"] = std::ranges::max(times);
}

BENCHMARK(lateFight)->Iterations(1200)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(chambers)->Iterations(8)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kata::test
