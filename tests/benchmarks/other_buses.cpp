// The work of bus_benchmark.cpp and fixtures/traffic.cpp, on buses inside one binary.

#include <benchmark/benchmark.h>
#include <boost/signals2/signal.hpp>
#ifdef WITH_ENTT
#include <entt/signal/dispatcher.hpp>
#endif

#include <array>
#include <tuple>

namespace {

constexpr int eventsARound = 1000;

template <int Type>
struct Event {
  std::int64_t a = 0;
  std::int64_t b = 0;
};

struct Receiver {
  template <int Type>
  void hear(const Event<Type>& event) {
    sum += event.b;
  }

  std::int64_t sum = 0;
};

void requireAllHeard(benchmark::State& state, const Receiver& receiver) {
  if (receiver.sum != static_cast<std::int64_t>(state.iterations()) * eventsARound)
    state.SkipWithError("events were lost");
}

template <int... Type>
void emitEach(benchmark::State& state) {
  std::array<Receiver, 4> receivers;
  std::tuple<boost::signals2::signal<void(const Event<Type>&)>...> signals;
  for (Receiver& receiver : receivers)
    (std::get<Type>(signals).connect([&receiver](const Event<Type>& e) { receiver.hear(e); }), ...);
  for ([[maybe_unused]] const auto iteration : state)
    for (int i = 0; i < eventsARound; i += static_cast<int>(sizeof...(Type)))
      (std::get<Type>(signals)(Event<Type>{i, 1}), ...);
  requireAllHeard(state, receivers.back());
}
BENCHMARK(emitEach<0>)->Name("oneType/signals2");
BENCHMARK(emitEach<0, 1, 2, 3, 4, 5, 6, 7>)->Name("eightTypes/signals2");

#ifdef WITH_ENTT
template <int... Type>
void enqueueAndUpdate(benchmark::State& state) {
  std::array<Receiver, 4> receivers;
  entt::dispatcher dispatcher;
  for (Receiver& receiver : receivers)
    (dispatcher.sink<Event<Type>>().template connect<&Receiver::hear<Type>>(receiver), ...);
  for ([[maybe_unused]] const auto iteration : state) {
    for (int i = 0; i < eventsARound; i += static_cast<int>(sizeof...(Type)))
      (dispatcher.enqueue(Event<Type>{i, 1}), ...);
    dispatcher.update();
  }
  requireAllHeard(state, receivers.back());
}
BENCHMARK(enqueueAndUpdate<0>)->Name("oneType/entt");
BENCHMARK(enqueueAndUpdate<0, 1, 2, 3, 4, 5, 6, 7>)->Name("eightTypes/entt");
#endif

} // namespace
