#pragma once

#include <kata/extensions.h>
#include <kata/values.hpp>

#include <deque>
#include <span>
#include <vector>

namespace kata::devtools {

/// An event that has happened.
struct Link {
  std::uint64_t seq = 0;
  std::uint64_t cause = 0;
  std::int64_t tick = 0;
  std::string_view event;
  Name publisher;
  bool withdrawn = false;
  std::string data; ///< as JSON; empty if it had gone before anything asked for it
};

/// An event, then its cause, and so on as far back as is known.
using Causes = std::vector<Link>;

/// Terms as in a trace's filter: an event's name or `from:plugin`, with `*` for any text, and a
/// leading `-` to leave events out.
struct Filter {
  std::span<const std::string> terms;
  std::span<const Name> quiet; ///< these pass only if a term is their whole name

  bool passes(std::string_view event, Name publisher) const;
};

/// The latest events that passed the filter, each with its causes.
class Stream {
public:
  static constexpr std::size_t mostKept = 200;

  /// What `own` draws is left out, or the stream would feed on itself.
  void take(std::span<const KataSighting> sightings, const Filter& filter, Name own);
  void clear();

  /// Oldest first.
  const std::deque<Causes>& kept() const { return kept_; }
  /// Empty unless that event is kept, or is among the causes of one that is.
  std::span<const Link> causesOf(std::uint64_t seq) const;

private:
  Causes trace(const KataSighting& last, std::span<const KataSighting> sightings) const;

  std::deque<Link> recent_; ///< all events, by seq, without data: a host answers a tick later
  std::deque<Causes> kept_;
};

} // namespace kata::devtools
