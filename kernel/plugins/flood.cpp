// A plugin that only answers a flood may well publish more than the one that feeds it. So the chain
// of causes decides who is to blame, and the number of events only breaks a tie.
#include "kernel/plugins/flood.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace kata::kernel {
namespace {

/// The runs that led to the last one queued, newest first.
std::vector<const KataRun*> chainOfCauses(EventBus& bus) {
  const EventBus::Round history = bus.history();
  std::vector<const KataRun*> chain{&bus.queued().back()};
  while (true) {
    const KataRun& run = *chain.back();
    const auto after = std::ranges::upper_bound(history, run.cause, {}, &KataRun::seq);
    // A cause comes first, whatever a plugin claims.
    if (after == history.begin() || (run.seq != 0 && after[-1].seq >= run.seq)) return chain;
    chain.push_back(&after[-1]);
  }
}

/// One plugin's part in the cascade.
struct Part {
  bool inCycle = false;
  bool closesCycle = false; ///< it goes on publishing what another published to begin with
  std::uint64_t published = 0;
  std::uint64_t longestAnswer = 0; ///< the most events that it published for one cause
};
using Parts = std::map<KataName, Part>;

void countEvents(EventBus& bus, Parts& parts) {
  for (const EventBus::Round runs : {bus.history(), bus.queued()}) {
    std::uint64_t answer = 0;
    for (const KataRun* before = nullptr; const KataRun& run : runs) {
      const bool goesOn =
          before && before->publisher == run.publisher && before->cause == run.cause;
      answer = (goesOn ? answer : 0) + run.count;
      Part& part = parts[run.publisher];
      part.published += run.count;
      part.longestAnswer = std::max(part.longestAnswer, answer);
      before = &run;
    }
  }
}

void findCycle(std::span<const KataRun* const> chain, const Layouts& layouts, Parts& parts) {
  constexpr int turnsOfACycle = 3;
  std::map<std::pair<KataName, std::uint32_t>, int> turns;
  std::map<std::uint32_t, KataName> firstPublishers;
  for (const KataRun* run : std::views::reverse(chain)) {
    const KataName publisher = run->publisher;
    const std::uint32_t channel = layouts[run->type].channel;
    const KataName first = firstPublishers.try_emplace(channel, publisher).first->second;
    if (++turns[{publisher, channel}] < turnsOfACycle) continue;
    parts[publisher].inCycle = true;
    parts[publisher].closesCycle |= first != publisher;
  }
}

} // namespace

Flooder findFlooder(EventBus& bus, std::deque<RunningPlugin>& plugins) {
  const std::vector<const KataRun*> chain = chainOfCauses(bus);
  const auto stopped = std::ranges::find_if(chain, [&](const KataRun* run) {
    return std::ranges::any_of(plugins, [&](const RunningPlugin& plugin) {
      return plugin.failure && plugin.member.id.id() == run->publisher;
    });
  });
  Parts parts;
  countEvents(bus, parts);
  findCycle({chain.begin(), stopped}, bus.layouts, parts);
  std::set<std::string> cycle;
  for (const auto& [id, part] : parts)
    if (part.inCycle) cycle.insert(Name::fromId(id).str());
  if (cycle.empty() && stopped != chain.end()) return {};

  // Of those in a cycle, the one that was added to a game that worked without it has closed it.
  const auto blame = [&](const RunningPlugin& plugin) {
    const Part& part = parts[plugin.member.id.id()];
    const Manifest& manifest = plugin.manifest();
    const auto asPartOfCycle =
        std::tuple(part.inCycle, !manifest.essential, manifest.layer,
                   plugin.instance->planned.requiresAny(cycle), part.closesCycle, part.published);
    return std::tuple(!plugin.failure && !plugin.member.host,
                      part.inCycle ? asPartOfCycle : decltype(asPartOfCycle)(), part.longestAnswer,
                      part.published, plugin.member.number);
  };
  const auto culprit = std::ranges::max_element(plugins, {}, blame);
  if (culprit == plugins.end()) return {};
  const KataName id = culprit->member.id.id();
  const auto last = std::ranges::find(chain, id, &KataRun::publisher);
  const bool caused = last != chain.end() && last + 1 != chain.end();
  return {&*culprit, caused ? bus.layouts[last[1]->type].event.name : "", parts[id].published};
}

} // namespace kata::kernel
