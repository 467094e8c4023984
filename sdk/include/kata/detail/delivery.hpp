#pragma once

#include <kata/abi.h>

#include <cstdint>
#include <span>

namespace kata::detail {

struct Route;
/// By type * 2 + withdrawn.
using Routes = std::span<const Route>;

/// Hands a run to a closure, and then goes on with the runs before `end`. Each route ends by
/// calling the next, because a processor foresees the target of a jump from each far better than
/// that of one call in a loop. The arguments are loose so that they stay in registers.
struct Route {
  void (*call)(void* closure, const KataRun* run, const KataRun* end, std::uint64_t* handling,
               Routes routes) = nullptr;
  void* closure = nullptr;
};

inline void deliverRuns(const KataRun* run, const KataRun* end, std::uint64_t* handling,
                        Routes routes) {
  for (; run != end; ++run) {
    const std::size_t index = std::size_t{run->type} * 2 + run->withdrawn;
    if (index < routes.size() && routes[index].call) [[likely]]
      return routes[index].call(routes[index].closure, run, end, handling, routes);
  }
}

template <class E, class Handler>
[[gnu::noinline]] void handleLongRun(void* closure, const KataRun* run, const KataRun* end,
                                     std::uint64_t* handling, Routes routes) {
  const auto* event = static_cast<const E*>(run->events);
  std::uint64_t seq = run->seq;
  const std::uint64_t after = seq + run->count;
  do {
    *handling = seq;
    (*static_cast<Handler*>(closure))(*event++);
  } while (++seq != after);
  deliverRuns(run + 1, end, handling, routes);
}

/// Where types interleave, each run is one event, and setting up a loop would cost more than it.
template <class E, class Handler>
void handleRun(void* closure, const KataRun* run, const KataRun* end, std::uint64_t* handling,
               Routes routes) {
  if (run->count != 1) [[unlikely]]
    return handleLongRun<E, Handler>(closure, run, end, handling, routes);
  *handling = run->seq;
  (*static_cast<Handler*>(closure))(*static_cast<const E*>(run->events));
  deliverRuns(run + 1, end, handling, routes);
}

} // namespace kata::detail
