#pragma once

#include "kernel/kernel.hpp"

namespace kata::tool {

/// Copies of the events that a kernel delivers, withdrawals aside.
class EventLog {
public:
  struct Entry {
    const kernel::Layout* layout;
    const void* event;
    Ticks tick;
    Name publisher;
  };

  /// Keeps only the events for whose layout `wanted` is true. The log must outlive every round.
  EventLog(kernel::Kernel& kernel, std::function<bool(const kernel::Layout&)> wanted);
  EventLog(const EventLog&) = delete;
  EventLog& operator=(const EventLog&) = delete;

  std::vector<Entry> entries;
  detail::Arena arena;
};

} // namespace kata::tool
