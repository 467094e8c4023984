#pragma once

#include "kernel/bus/layouts.hpp"

#include <kata/values.hpp>

#include <functional>
#include <span>

namespace kata::kernel {

struct Declarations {
  std::vector<std::uint32_t> uses; ///< KataUse bits, by layout
  std::vector<const Layout*> heard;
};

/// A plugin, as the bus knows it.
struct Member {
  Name id;
  std::uint32_t number = 0; ///< the last three digits of each entity that it mints
  bool host = false;
  std::uint32_t place = 0; ///< among the members, which is the order of their turns
  bool listening = false;
  bool flooded = false;
  std::uint64_t minted = 0;
  double seconds = 0; ///< spent in its handlers while `Activity::timed`
  Declarations declared;
  /// Is given each round that holds an event which it hears, in its own layouts.
  std::function<void(std::span<const KataRun>)> receive;

  // These two are begun afresh when the member next acts, so that an idle one costs nothing.
  struct ThisRound {
    std::uint64_t number = 0;
    std::size_t queued = 0;   ///< events
    std::size_t answered = 0; ///< events that caused those
  } round;
  struct ThisCascade {
    std::uint64_t number = 0;
    std::uint64_t mintedBefore = 0;
    std::size_t bytes = 0; ///< of the text and lists that it has published
  } cascade;
  std::uint64_t lastCause = 0;

  /// The entity that it mints `count`th.
  Entity entity(std::uint64_t count) const { return {count * 1000 + number}; }
  bool may(std::uint32_t layout, std::uint32_t use) const {
    return layout < declared.uses.size() && (declared.uses[layout] & use) != 0;
  }
};

} // namespace kata::kernel
