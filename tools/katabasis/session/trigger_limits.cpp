#include "session/trigger_limits.hpp"

#include "kernel/kernel.hpp"

#include <kata/traits.hpp>

#include <algorithm>

namespace kata::tool {

bool TriggerLimits::admit(kernel::EventBus& bus, std::uint64_t cause, std::uint32_t events) {
  const kernel::EventBus::Round history = bus.history();
  if (!history.empty() && history.front().seq != cascade_) {
    *this = {};
    cascade_ = history.front().seq;
  }

  // A plugin that queues requests can stretch a chain that is no deeper, so its length counts too.
  constexpr int longestChain = kernel::Kernel::mostRounds / 4;
  int depth = 1;
  int length = 0;
  for (std::uint64_t seq = cause; seq >= cascade_ && length <= longestChain; ++length) {
    const auto after = std::ranges::upper_bound(history, seq, {}, &KataRun::seq);
    if (after == history.begin()) break;
    const KataRun& run = after[-1];
    if (const auto known = depths_.find({run.cause, run.publisher, run.type});
        known != depths_.end())
      depth = std::max(depth, known->second + 1);
    seq = run.cause;
  }
  if (depth > Trigger::deepestChain || length > longestChain ||
      events_ + events > Trigger::mostEvents)
    return false;
  events_ += events;
  admitted_ = cause;
  depth_ = depth;
  return true;
}

void TriggerLimits::note(Name publisher, const KataRun& run) {
  if (depth_ > 0 && run.cause == admitted_) depths_[{run.cause, publisher.id(), run.type}] = depth_;
}

} // namespace kata::tool
