// One loaded plugin publishes to four others, through whole ticks of the real kernel.

#include "support/scratch.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <iostream>

namespace {

constexpr int eventsATick = 1000;

void throughLoadedPlugins(benchmark::State& state, const char* load) {
  kata::test::Scratch mods;
  mods.plugin("sender", "traffic", fmt::format("settings: {{{}: {}}}", load, eventsATick));
  for (const char* id : {"a", "b", "c", "d"})
    mods.plugin(id, "traffic", "settings: {receives: true}");
  kata::tool::Session session(std::cerr);
  if (!session.load(mods.sessionSetup())) {
    state.SkipWithError("the plugins did not load");
    return;
  }
  session.start(kata::tool::Session::Opening::NOTHING);

  for ([[maybe_unused]] const auto iteration : state) session.kernel().tick();

  const std::string heard = fmt::format("\"sum\":{}}}", state.iterations() * eventsATick);
  if (!session.kernel().snapshot("d").ends_with(heard)) state.SkipWithError("events were lost");
}

BENCHMARK_CAPTURE(throughLoadedPlugins, , "types: 1, events")->Name("oneType/katabasis");
BENCHMARK_CAPTURE(throughLoadedPlugins, , "types: 8, events")->Name("eightTypes/katabasis");
BENCHMARK_CAPTURE(throughLoadedPlugins, , "entities")->Name("retainedWithText/katabasis");

} // namespace
