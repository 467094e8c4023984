#pragma once

#include "kernel/bus/layouts.hpp"

#include <span>

namespace kata::kernel {

/// Published events, with all that they borrow, until their round is over.
struct Queue {
  /// Copies runs whose types are declared.
  void add(std::span<const KataRun> published, KataName publisher, const Layouts& layouts);
  void drop(Name publisher);
  void clear();

  std::vector<KataRun> runs;
  detail::Arena arena;
  std::uint64_t events = 0;
  std::uint64_t marks = 0; ///< the `Layout::mark` of each run
};

} // namespace kata::kernel
