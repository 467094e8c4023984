// Whole ticks of the game with a crowd of real enemies, and Box2D alone moving the same bodies.

#include "battle.hpp"
#include "measuring.hpp"
#include "support/scratch.hpp"

#include <kata/events/physics.hpp>
#include <kata/grid.hpp>

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

namespace kata::test {
namespace {

constexpr int warmUp = 60;
constexpr int measured = 600;

Battle crowdOf(std::int64_t enemies) {
  constexpr int side = 128;
  constexpr int sideOfTenTimesTheArea = 405;
  return {enemies > 2000 ? sideOfTenTimesTheArea : side,
          static_cast<int>(enemies),
          {"rat", "spider", "skeletonWarrior", "necromancer"}};
}

void fight(benchmark::State& state, Battle battle) {
  battle.start();
  for (int i = 0; i < warmUp; ++i) battle.tick();
  for ([[maybe_unused]] const auto iteration : state) battle.tick();
  if (!goesOn(battle.session)) state.SkipWithError("the battle ended early");
}

/// The 99th percentile, from a run of its own so that reading the clock is not in the mean.
double slowTick(Battle battle, std::size_t ticks) {
  battle.start();
  for (int i = 0; i < warmUp; ++i) battle.tick();
  std::vector<double> times(ticks);
  for (double& time : times) time = millisecondsOf([&] { battle.tick(); });
  return percentile99(times);
}

/// Box2D with a battle's walls and bodies. Each tick, every body is given the velocity that takes
/// it to where it went in the battle, so it meets the same neighbours and no others.
class Rerun {
public:
  explicit Rerun(Battle battle) {
    for (const bool upright : {false, true}) addWalls(battle, upright);
    std::map<Entity, std::size_t> numbers;
    battle.start();
    Bus& bus = battle.session.driver().bus;
    bus.reads<Body, Position>();
    for (int i = 0; i < warmUp + measured; ++i) {
      battle.tick();
      std::vector<b2Vec2>& places = places_.emplace_back(numbers.size());
      for (const Body& body : bus.all<Body>()) {
        const auto [known, added] = numbers.try_emplace(body.entity, numbers.size());
        if (added) sorts_.push_back({body.radius, body.mass});
        places.resize(numbers.size());
        const Vec2 at = xy(*bus.get<Position>(body.entity));
        places[known->second] = {at.x, at.y};
      }
    }
  }

  void tick() {
    const std::vector<b2Vec2>& places = places_[tick_];
    while (bodies_.size() < places.size()) addBody(places[bodies_.size()]);
    for (std::size_t i = 0; i < places.size(); ++i) {
      const bool still =
          tick_ > 0 && i < places_[tick_ - 1].size() && places[i] == places_[tick_ - 1][i];
      bodies_[i]->SetLinearVelocity(
          still ? b2Vec2_zero : float{ticksPerSecond} * (places[i] - bodies_[i]->GetPosition()));
    }
    world_.Step(tickSeconds, 6, 3);
    ++tick_;
  }

private:
  struct Sort {
    float radius;
    float mass;
  };

  /// Each straight run of wall is one edge, as in `physics`.
  void addWalls(const Battle& battle, bool upright) {
    const int side = battle.side();
    const b2BodyDef definition;
    b2Body* walls = world_.CreateBody(&definition);
    const auto isWall = [&](int along, int line) {
      return upright ? battle.isWall(line, along) : battle.isWall(along, line);
    };
    const auto corner = [&](int along, int line) {
      const Vec2 at = xy(upright ? Tile{line, along} : Tile{along, line});
      return b2Vec2(at.x - 0.5F, at.y - 0.5F);
    };
    for (int line = 0; line <= side; ++line) {
      for (int along = 0, start = 0; along <= side; ++along) {
        if (isWall(along, line) != isWall(along, line - 1)) continue;
        if (along > start) {
          b2EdgeShape edge;
          edge.SetTwoSided(corner(start, line), corner(along, line));
          edge.m_radius = 0;
          walls->CreateFixture(&edge, 0);
        }
        start = along + 1;
      }
    }
  }

  void addBody(b2Vec2 at) {
    const Sort& sort = sorts_[bodies_.size()];
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    definition.position = at;
    b2Body* body = bodies_.emplace_back(world_.CreateBody(&definition));
    b2CircleShape circle;
    circle.m_radius = sort.radius;
    body->CreateFixture(&circle, 0)->SetFriction(0);
    const b2MassData mass{sort.mass, {0, 0}, 0};
    body->SetMassData(&mass);
  }

  b2World world_{{0, 0}};
  std::vector<Sort> sorts_;
  std::vector<std::vector<b2Vec2>> places_; // by tick, and then as `sorts_`
  std::vector<b2Body*> bodies_;
  std::size_t tick_ = 0;
};

void crowd(benchmark::State& state) {
  fight(state, crowdOf(state.range()));
}

void box2dAlone(benchmark::State& state) {
  Rerun rerun(crowdOf(state.range()));
  for (int i = 0; i < warmUp; ++i) rerun.tick();
  for ([[maybe_unused]] const auto iteration : state) rerun.tick();
}

void spiders(benchmark::State& state) {
  const auto battle = [&] { return Battle(128, static_cast<int>(state.range()), {"spider"}); };
  fight(state, battle());
  state.counters["slowTickMs"] = slowTick(battle(), state.iterations());
}

/// Both sides of a comparison have the twins loaded.
void twins(benchmark::State& state, int enemies, const std::vector<Name>& kinds) {
  fight(state, {128,
                enemies,
                kinds,
                {.plugins = {"twins"}, .pluginDirs = {sourceFolder() / "tests/benchmarks/mods"}}});
}

void oneBattle(benchmark::internal::Benchmark* it) {
  it->Iterations(measured)->Unit(benchmark::kMillisecond);
}

void twoCrowds(benchmark::internal::Benchmark* it) {
  it->Arg(200)->Arg(2000)->Apply(oneBattle);
}

/// One repetition takes a minute.
void hugeCrowd(benchmark::internal::Benchmark* it) {
  it->Arg(20'000)->Repetitions(2)->Apply(oneBattle);
}

BENCHMARK(crowd)->Name("crowd/katabasis")->Apply(twoCrowds);
BENCHMARK(crowd)->Name("crowd/katabasis")->Apply(hugeCrowd);
BENCHMARK(box2dAlone)->Name("crowd/box2d")->Apply(twoCrowds);
BENCHMARK(box2dAlone)->Name("crowd/box2d")->Apply(hugeCrowd);
BENCHMARK_CAPTURE(twins, , 2000, {"rat", "skeletonWarrior", "necromancer"})
    ->Name("creatures/cpp")
    ->Apply(oneBattle);
BENCHMARK_CAPTURE(twins, , 2000, {"contentRat", "contentSkeleton", "contentNecromancer"})
    ->Name("creatures/content")
    ->Apply(oneBattle);
BENCHMARK_CAPTURE(twins, , 200, {"skeletonWarrior"})->Name("thinking/cpp")->Apply(oneBattle);
BENCHMARK_CAPTURE(twins, , 200, {"luaSkeleton"})->Name("thinking/lua")->Apply(oneBattle);
BENCHMARK(spiders)->Arg(1)->Arg(100)->Iterations(3600)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kata::test
