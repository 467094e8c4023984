#include "trace.hpp"

#include <kata/json.hpp>

#include <fmt/ostream.h>

#include <ostream>

namespace kata::tool {

void writeTrace(kernel::Kernel& kernel, std::ostream& out) {
  kernel.observe([&kernel, &out, flushed = Ticks{0}](kernel::EventBus::Round runs) mutable {
    if (std::exchange(flushed, kernel.ticks()) != kernel.ticks()) out.flush();
    for (const KataRun& run : runs) {
      const kernel::Layout& layout = kernel.layouts()[run.type];
      const std::string event = toJson(Text(layout.event.name));
      const std::string from = toJson(Name::fromId(run.publisher));
      for (std::uint32_t i = 0; i < run.count; ++i)
        fmt::print(
            out, "{{\"seq\":{},\"tick\":{},\"event\":{},\"from\":{},\"cause\":{},{}\"data\":{}}}\n",
            run.seq + i, kernel.ticks(), event, from, run.cause,
            run.withdrawn != 0 ? "\"withdrawn\":true," : "",
            toJson(layout.type(), layout.at(run.events, i)));
    }
  });
}

} // namespace kata::tool
