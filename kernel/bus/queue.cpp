#include "kernel/bus/queue.hpp"

namespace kata::kernel {

void Queue::add(std::span<const KataRun> published, KataName publisher, const Layouts& layouts) {
  if (published.empty()) return;
  // The SDK packs plain events end to end, and then one copy does for all its runs.
  const auto* const begin = static_cast<const char*>(published.front().events);
  const auto offset = [begin](const KataRun& run) {
    return reinterpret_cast<std::uintptr_t>(run.events) - reinterpret_cast<std::uintptr_t>(begin);
  };
  std::size_t size = 0;
  bool packed = true;
  std::uint64_t count = 0;
  std::uint64_t seen = 0;
  for (const KataRun& run : published) {
    const Layout& layout = layouts[run.type];
    size = (size + 7) & ~std::size_t{7};
    if (offset(run) != size || !layout.flat || run.count == 0 || run.withdrawn != 0) packed = false;
    size += std::size_t{run.count} * layout.size;
    count += run.count;
    seen |= layout.mark;
  }
  events += count;
  marks |= seen;

  if (packed) {
    const auto* copy = static_cast<const char*>(std::memcpy(arena.allocate(size), begin, size));
    const auto first = runs.insert(runs.end(), published.begin(), published.end());
    for (KataRun& run : std::span(first, runs.end())) {
      run.events = copy + offset(run);
      run.publisher = publisher;
      run.seq = 0;
    }
    return;
  }
  for (const KataRun& run : published) {
    if (run.count == 0) continue;
    const Layout& layout = layouts[run.type];
    KataRun& queued = runs.emplace_back(run);
    queued.events = layout.copy(run.events, run.count, arena);
    queued.seq = 0;
    queued.publisher = publisher;
    queued.withdrawn = run.withdrawn != 0 && layout.event.retained != 0 ? 1 : 0;
  }
}

void Queue::drop(Name publisher) {
  std::erase_if(runs, [&](const KataRun& run) { return run.publisher == publisher.id(); });
  events = 0;
  for (const KataRun& run : runs) events += run.count;
}

void Queue::clear() {
  runs.clear();
  arena.reset();
  events = marks = 0;
}

} // namespace kata::kernel
