#pragma once

#include "kernel/bus/event_bus.hpp"

#include <map>

namespace kata::tool {

/// Keeps triggers that set one another off from flooding the bus. No plugin sees a whole chain of
/// causes, so this is done for all of them at once. <kata/traits.hpp> has the limits.
class TriggerLimits {
public:
  /// Whether a trigger may answer the event `cause` with so many events.
  bool admit(kernel::EventBus& bus, std::uint64_t cause, std::uint32_t events);
  /// Content has published this.
  void note(Name publisher, const KataRun& run);

private:
  using Answer = std::tuple<std::uint64_t, KataName, std::uint32_t>; // cause, publisher and type

  std::uint64_t cascade_ = 0; // the seq with which it began
  std::uint32_t events_ = 0;
  std::map<Answer, int> depths_;
  std::uint64_t admitted_ = 0; // the cause that is being answered
  int depth_ = 0;
};

} // namespace kata::tool
