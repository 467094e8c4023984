#pragma once

#include <kata/abi.h>

#include <cstdint>
#include <span>

namespace kata::detail {

struct Delivery;

/// Hands a run to a closure, and goes on with the delivery.
struct Route {
  void (*call)(void* closure, const KataRun* run, const Delivery& delivery) = nullptr;
  void* closure = nullptr;
};

/// Some runs on their way to a plugin's handlers. Each route ends by calling the next, because a
/// processor foresees the target of a jump from each far better than that of one call in a loop.
struct Delivery {
  std::span<const Route> routes; ///< by type * 2 + withdrawn
  const KataRun* end;
  std::uint64_t* handling;

  void from(const KataRun* run) const {
    for (; run != end; ++run) {
      const std::size_t index = std::size_t{run->type} * 2 + run->withdrawn;
      if (index < routes.size() && routes[index].call)
        return routes[index].call(routes[index].closure, run, *this);
    }
  }
};

template <class E, class Handler>
void handleRun(void* closure, const KataRun* run, const Delivery& delivery) {
  const auto* event = static_cast<const E*>(run->events);
  std::uint64_t* const handling = delivery.handling;
  std::uint64_t seq = run->seq;
  std::uint32_t left = run->count;
  do {
    *handling = seq++;
    (*static_cast<Handler*>(closure))(*event++);
  } while (--left != 0);
  delivery.from(run + 1);
}

} // namespace kata::detail
