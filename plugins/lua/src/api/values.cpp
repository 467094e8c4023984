#include "api/api.hpp"

#include <kata/math.hpp>

#include <fmt/format.h>

namespace kata::lua {
namespace {

template <class T>
T read(Vm& vm, Any given, const char* what) {
  T value{};
  const Path owner{what};
  readValue(vm, given.index, typeOf<T>(), &value, {"", &owner, -given.index});
  return value;
}

void addVectors(Vm& vm, Table& kata) {
  Table vector(vm, "Vec2");
  vector.function("__add", [](Vec2 a, Vec2 b) { return a + b; });
  vector.function("__sub", [](Vec2 a, Vec2 b) { return a - b; });
  vector.function("__unm", [](Vec2 a) { return -a; });
  vector.function("__div", [](Vec2 a, float by) { return a / by; });
  vector.function("__mul", [&vm](Any a, Any b) {
    if (lua_istable(vm.state(), b.index)) std::swap(a, b);
    return read<Vec2>(vm, a, "*") * read<float>(vm, b, "*");
  });
  vector.function("__eq", [&vm](Any a, Any b) {
    return classAt(vm.state(), a.index) == classAt(vm.state(), b.index) &&
           read<Vec2>(vm, a, "==") == read<Vec2>(vm, b, "==");
  });
  vector.function("__tostring", [](Vec2 a) { return fmt::format("({}, {})", a.x, a.y); });
  defineClass(vm, typeOf<Vec2>(), "Vec2");

  kata.function("vec2", [](float x, float y) { return Vec2{x, y}; });
  kata.function("xy", [](Vec2 it) { return it; });
  kata.function("dot", dot);
  kata.function("length", length);
  kata.function("distance", distance);
  kata.function("lerp", [](Vec2 a, Vec2 b, float share) { return lerp(a, b, share); });
  kata.function("normalized", [](Vec2 it, std::optional<Vec2> otherwise) {
    return normalized(it, otherwise.value_or(Vec2{}));
  });
  kata.function("angleOf", angleOf);
  kata.function("fromAngle", fromAngle);
}

/// So that no sum of them overflows.
Timer bounded(Timer it) {
  constexpr Ticks longest = Ticks{1} << 60;
  return {std::clamp(it.from, -longest, longest), std::clamp(it.until, -longest, longest)};
}

void addTime(Vm& vm, Table& kata) {
  Table timer(vm, "Timer");
  timer.member("start", [&vm](Timer it, int now, float seconds) {
    it.start(now, seconds);
    store(vm, 1, it);
  });
  timer.member("cancel", [&vm](Timer) { store(vm, 1, Timer{}); });
  timer.member("running", [](Timer it, int now) { return it.running(now); });
  timer.member("done", [](Timer it, int now) { return it.done(now); });
  timer.member("secondsLeft", [](Timer it, int now) { return bounded(it).secondsLeft(now); });
  timer.member("progress", [](Timer it, int now) { return bounded(it).progress(now); });
  defineClass(vm, typeOf<Timer>(), "Timer");

  kata.function("timer", [] { return Timer{}; });
  kata.function("toTicks", toTicks);
  kata.function("toSeconds", toSeconds);
  kata.constant("ticksPerSecond", ticksPerSecond);
  kata.constant("tickSeconds", 1.0 / ticksPerSecond);
}

void addChance(Vm& vm, Table& kata) {
  Table own(vm, "kata.random");
  own.function("range",
               [&vm](float least, float most) { return vm.game.random.range(least, most); });
  own.function("below", [&vm](int count) { return vm.game.random.below(count); });
  own.function("chance", [&vm](float probability) { return vm.game.random.chance(probability); });
  kata.adopt("random");

  const auto drawn = [&vm](auto result, const Random& after) {
    store(vm, 1, after);
    return result;
  };
  Table stream(vm, "Random");
  stream.member("range", [drawn](Random it, float least, float most) {
    return drawn(it.range(least, most), it);
  });
  stream.member("below", [drawn](Random it, int count) { return drawn(it.below(count), it); });
  stream.member("chance", [drawn](Random it, float probability) {
    return drawn(it.chance(probability), it);
  });
  defineClass(vm, typeOf<Random>(), "Random");
  kata.function("seeded", [](std::int64_t seed) { return Random{seed}; });
}

} // namespace

void addValues(Script& script, Table& kata) {
  addVectors(script.vm, kata);
  addTime(script.vm, kata);
  addChance(script.vm, kata);
  Ticks& now = script.make<Ticks>();
  script.game.memory.transient("$now", now);
  script.game.bus.onFirst<Think>([&now](const Think& e) { now = e.now; });
  script.game.bus.onFirst<Settle>([&now](const Settle& e) { now = e.now; });
  kata.function("now", [&now] { return now; });
  kata.constant("id", script.game.id);
}

} // namespace kata::lua
