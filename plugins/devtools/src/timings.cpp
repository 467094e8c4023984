#include "timings.hpp"

#include <kata/time.hpp>

namespace kata::devtools {

void Timings::take(std::span<const KataTiming> totals) {
  constexpr int period = ticksPerSecond / 2;
  if (!before_.empty() && ++ticks_ < period) return;
  ticks_ = 0;
  costs_.clear();
  std::map<Name, double> now;
  for (const KataTiming& total : totals) {
    const Name plugin = Name::fromId(total.plugin);
    now[plugin] = total.seconds;
    if (const auto earlier = before_.find(plugin); earlier != before_.end())
      costs_.push_back({plugin, (total.seconds - earlier->second) * 1000 / period});
  }
  before_ = std::move(now);
  std::ranges::stable_sort(costs_, std::greater(), &Cost::milliseconds);
}

} // namespace kata::devtools
