#include "trace.hpp"

#include <kata/json.hpp>

#include <fmt/ostream.h>

#include <fnmatch.h>

namespace kata::tool {

Trace::Trace(std::filesystem::path path, std::vector<std::string> filter)
    : path_(std::move(path)), filter_(std::move(filter)) {
  if (!path_.empty()) file_.open(path_);
  flush();
}

void Trace::follow(kernel::Kernel& kernel) {
  if (path_.empty()) return;
  kernel.observe([this, &kernel, flushed = Ticks{0}](kernel::EventBus::Round runs) mutable {
    if (std::exchange(flushed, kernel.ticks()) != kernel.ticks()) file_.flush();
    for (const KataRun& run : runs)
      if (keeps(kernel.layouts()[run.type].event.name, Name::fromId(run.publisher)))
        write(kernel, run);
  });
}

void Trace::flush() {
  if (!path_.empty() && !file_.flush())
    throw std::runtime_error(fmt::format(
        "the trace cannot be written to '{}'\n  check that its folder exists and has room",
        path_.string()));
}

bool Trace::keeps(const char* event, Name publisher) const {
  bool choosy = false;
  bool chosen = false;
  for (std::string_view term : filter_) {
    const bool excludes = term.starts_with('-');
    if (excludes) term.remove_prefix(1);
    const std::string subject = term.starts_with("from:") ? "from:" + publisher.str() : event;
    const bool matches = fnmatch(std::string(term).c_str(), subject.c_str(), 0) == 0;
    if (excludes && matches) return false;
    choosy = choosy || !excludes;
    chosen = chosen || matches;
  }
  return chosen || !choosy;
}

void Trace::write(const kernel::Kernel& kernel, const KataRun& run) {
  const kernel::Layout& layout = kernel.layouts()[run.type];
  const std::string event = toJson(Text(layout.event.name));
  const std::string from = toJson(Name::fromId(run.publisher));
  for (std::uint32_t i = 0; i < run.count; ++i)
    fmt::print(file_,
               "{{\"seq\":{},\"tick\":{},\"event\":{},\"from\":{},\"cause\":{},{}\"data\":{}}}\n",
               run.seq + i, kernel.ticks(), event, from, run.cause,
               run.withdrawn != 0 ? "\"withdrawn\":true," : "",
               toJson(layout.type(), layout.at(run.events, i)));
}

} // namespace kata::tool
