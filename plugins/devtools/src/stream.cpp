#include "stream.hpp"

#include <kata/json.hpp>
#include <kata/platform.hpp>

#include <algorithm>

namespace kata::devtools {
namespace {

constexpr std::size_t mostRecent = 50'000;
constexpr std::size_t longestChain = 32;

bool draws(std::string_view event) {
  return event == "screenText" || event == "screenBox" || event == "shape";
}

Link linkOf(const KataSighting& it, bool withData) {
  return {it.seq,
          it.cause,
          it.tick,
          it.type->name,
          Name::fromId(it.publisher),
          it.withdrawn != 0,
          withData ? toJson(*it.type->type, it.event) : ""};
}

template <class Range>
const typename Range::value_type* withSeq(const Range& events, std::uint64_t seq) {
  const auto found = std::ranges::lower_bound(events, seq, {}, &Range::value_type::seq);
  return found != events.end() && found->seq == seq ? &*found : nullptr;
}

} // namespace

bool Filter::passes(std::string_view event, Name publisher) const {
  bool choosy = false;
  bool chosen = false;
  bool named = false;
  for (const std::string& written : terms) {
    const bool excludes = written.starts_with('-');
    const std::string term = written.substr(excludes ? 1 : 0);
    const std::string subject =
        term.starts_with("from:") ? "from:" + publisher.str() : std::string(event);
    const bool matches = platform::matchesWildcard(term, subject);
    if (excludes && matches) return false;
    choosy = choosy || !excludes;
    chosen = chosen || matches;
    named = named || term == event;
  }
  return (chosen || !choosy) && (named || std::ranges::count(quiet, event, &Name::text) == 0);
}

void Stream::take(std::span<const KataSighting> sightings, const Filter& filter, Name own) {
  // From the end, so that a flood costs no more than the few that can be kept.
  std::vector<Causes> fresh;
  for (auto it = sightings.rbegin(); it != sightings.rend() && fresh.size() < mostKept; ++it) {
    const Name publisher = Name::fromId(it->publisher);
    if (!(publisher == own && draws(it->type->name)) && filter.passes(it->type->name, publisher))
      fresh.push_back(trace(*it, sightings));
  }
  std::move(fresh.rbegin(), fresh.rend(), std::back_inserter(kept_));
  while (kept_.size() > mostKept) kept_.pop_front();

  for (const KataSighting& sighting : sightings) recent_.push_back(linkOf(sighting, false));
  while (recent_.size() > mostRecent) recent_.pop_front();
}

Causes Stream::trace(const KataSighting& last, std::span<const KataSighting> sightings) const {
  Causes chain{linkOf(last, true)};
  while (chain.size() < longestChain) {
    const std::uint64_t cause = chain.back().cause;
    if (const KataSighting* sighting = withSeq(sightings, cause))
      chain.push_back(linkOf(*sighting, true));
    else if (const Link* earlier = withSeq(recent_, cause))
      chain.push_back(*earlier);
    else
      break;
  }
  return chain;
}

void Stream::clear() {
  recent_.clear();
  kept_.clear();
}

std::span<const Link> Stream::causesOf(std::uint64_t seq) const {
  for (const Causes& chain : kept_)
    if (const auto link = std::ranges::find(chain, seq, &Link::seq); link != chain.end())
      return {link, chain.end()};
  return {};
}

} // namespace kata::devtools
