#include "session/event_log.hpp"

namespace kata::tool {

EventLog::EventLog(kernel::Kernel& kernel, std::function<bool(const kernel::Layout&)> wanted) {
  kernel.observe([this, &kernel, wanted = std::move(wanted)](kernel::EventBus::Round runs) {
    for (const KataRun& run : runs) {
      const kernel::Layout& layout = kernel.layouts()[run.type];
      if (run.withdrawn != 0 || !wanted(layout)) continue;
      const void* copies = layout.copy(run.events, run.count, arena);
      for (std::uint32_t i = 0; i < run.count; ++i)
        entries.push_back(
            {&layout, layout.at(copies, i), kernel.ticks(), Name::fromId(run.publisher)});
    }
  });
}

} // namespace kata::tool
