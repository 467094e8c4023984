#pragma once

#include "kernel/bus/bits.hpp"
#include "kernel/bus/member.hpp"

#include <span>

namespace kata::kernel {

/// What a plugin has published in one call. Each type in it is looked into once, however many
/// runs have it.
class Batch {
public:
  /// False if the member has not declared that it publishes all of them. It borrows the runs.
  bool survey(std::span<const KataRun> published, const Member& member, const Layouts& layouts);

  std::span<const KataRun> runs;
  std::vector<const Layout*> types;
  std::size_t events = 0;
  std::size_t causes = 0;        ///< how often the cause changes, from the member's last
  std::size_t borrowedBytes = 0; ///< of the events that have text or lists
  /// If the events are plain bytes and lie end to end, as the SDK packs them, their size. Else 0.
  std::size_t packedBytes = 0;

private:
  std::vector<std::uint32_t> sizes_; // by layout: 0 but for `types`
};

/// Published events, with all that they borrow, until their round is over.
struct Queue {
  void add(const Batch& batch, KataName publisher, const Layouts& layouts);
  /// Copies one whose type is declared.
  void add(const KataRun& run, KataName publisher, const Layout& layout);
  void drop(Name publisher);
  void clear();

  std::vector<KataRun> runs;
  detail::Arena arena;
  std::uint64_t events = 0;
  Bits channels; ///< of the plain events, and of the state that its commit has changed
  bool holdsState = false;

private:
  void note(const Layout& layout);
};

} // namespace kata::kernel
