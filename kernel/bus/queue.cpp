#include "kernel/bus/queue.hpp"

#include <utility>

namespace kata::kernel {

bool Batch::survey(std::span<const KataRun> published, const Member& member,
                   const Layouts& layouts) {
  for (const Layout* type : types) sizes_[type->id] = 0;
  types.clear();
  if (sizes_.size() < member.declared.uses.size()) sizes_.resize(member.declared.uses.size());
  const std::span<std::uint32_t> sizes = sizes_;

  const auto addressOf = [](const KataRun& run) {
    return reinterpret_cast<std::uintptr_t>(run.events);
  };
  std::uintptr_t end = published.empty() ? 0 : addressOf(published.front());
  const std::uintptr_t begin = end;
  std::uintptr_t irregular = 0;
  std::uint64_t cause = member.lastCause;
  std::size_t count = 0;
  std::size_t changes = 0;
  bool flat = true;
  for (const KataRun& run : published) {
    if (run.type >= sizes.size() || sizes[run.type] == 0) [[unlikely]] {
      if (!member.may(run.type, KATA_PUBLISHES)) return false;
      const Layout& layout = *types.emplace_back(&layouts[run.type]);
      sizes[run.type] = layout.size;
      flat = flat && layout.flat;
    }
    irregular |= (addressOf(run) ^ ((end + 7) & ~std::uintptr_t{7})) | run.withdrawn;
    if (run.count == 0) [[unlikely]]
      irregular = 1;
    end = addressOf(run) + std::size_t{run.count} * sizes[run.type];
    count += run.count;
    changes += std::exchange(cause, run.cause) != run.cause ? 1 : 0;
  }
  runs = published;
  events = count;
  causes = changes;
  packedBytes = flat && irregular == 0 ? end - begin : 0;
  borrowedBytes = 0;
  if (!flat)
    for (const KataRun& run : published)
      if (const Layout& layout = layouts[run.type]; !layout.flat)
        borrowedBytes += layout.bytes(run.events, run.count);
  return true;
}

void Queue::add(const Batch& batch, KataName publisher, const Layouts& layouts) {
  if (batch.packedBytes == 0) {
    for (const KataRun& run : batch.runs) add(run, publisher, layouts[run.type]);
    return;
  }
  for (const Layout* type : batch.types) note(*type);
  events += batch.events;
  const auto* const begin = static_cast<const char*>(batch.runs.front().events);
  const auto* const copy = static_cast<const char*>(
      copyBytes(arena.allocate(batch.packedBytes), begin, batch.packedBytes));
  const auto first = runs.insert(runs.end(), batch.runs.begin(), batch.runs.end());
  for (KataRun& run : std::span(first, runs.end())) {
    run.events = copy + (static_cast<const char*>(run.events) - begin);
    run.publisher = publisher;
    run.seq = 0;
  }
}

void Queue::add(const KataRun& run, KataName publisher, const Layout& layout) {
  if (run.count == 0) return;
  note(layout);
  events += run.count;
  runs.push_back({.events = layout.copy(run.events, run.count, arena),
                  .cause = run.cause,
                  .publisher = publisher,
                  .type = run.type,
                  .count = run.count,
                  .withdrawn = run.withdrawn != 0 && layout.event.retained != 0 ? 1U : 0U});
}

void Queue::note(const Layout& layout) {
  if (layout.event.retained != 0)
    holdsState = true;
  else
    channels.add(layout.channel);
}

void Queue::drop(Name publisher) {
  std::erase_if(runs, [&](const KataRun& run) { return run.publisher == publisher.id(); });
  events = 0;
  for (const KataRun& run : runs) events += run.count;
}

void Queue::clear() {
  runs.clear();
  arena.reset();
  channels.clear();
  events = 0;
  holdsState = false;
}

} // namespace kata::kernel
