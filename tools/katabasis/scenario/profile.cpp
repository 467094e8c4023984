#include "scenario/profile.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::tool {

void Profile::begin(Session& session) {
  ++session.diagnostics.activity.timed;
  notedAt_ = session.kernel().ticks();
  for (auto& [id, seconds] : seconds_) seconds.seen = 0;
  for (const kernel::RunningPlugin& plugin : session.kernel().plugins())
    if (plugin.manifest().hasCode()) seconds_[plugin.member.id].seen = plugin.member.seconds;
}

void Profile::note(Session& session) {
  const kernel::Kernel& kernel = session.kernel();
  ticks_ += kernel.ticks() - std::exchange(notedAt_, kernel.ticks());
  for (const kernel::RunningPlugin& plugin : kernel.plugins()) {
    if (!plugin.manifest().hasCode()) continue;
    Seconds& seconds = seconds_[plugin.member.id];
    const double spent = plugin.member.seconds - std::exchange(seconds.seen, plugin.member.seconds);
    seconds.total += spent;
    seconds.longest = std::max(seconds.longest, spent);
  }
}

std::vector<PluginTime> Profile::times() const {
  const auto milliseconds = [](double seconds) { return static_cast<float>(seconds * 1000); };
  std::vector<PluginTime> all;
  all.reserve(seconds_.size());
  for (const auto& [plugin, seconds] : seconds_)
    all.push_back({plugin,
                   milliseconds(seconds.total) / static_cast<float>(std::max<Ticks>(ticks_, 1)),
                   milliseconds(seconds.longest)});
  std::ranges::stable_sort(all, std::greater(), &PluginTime::mean);
  return all;
}

void printProfile(const std::vector<PluginTime>& times) {
  if (times.empty()) return;
  float sum = 0;
  fmt::print("      ms a tick  longest  plugin\n");
  for (const PluginTime& it : times) {
    fmt::print("      {:9.4f} {:8.3f}  {}\n", it.mean, it.longest, it.plugin);
    sum += it.mean;
  }
  fmt::print("      {:9.4f} {:8}  in all, of the {:.1f} that a tick lasts\n", sum, "",
             tickSeconds * 1000);
}

} // namespace kata::tool
