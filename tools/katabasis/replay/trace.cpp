#include "replay/trace.hpp"

#include "platform/outputs.hpp"

#include <kata/json.hpp>
#include <kata/platform.hpp>

#include <fmt/ostream.h>

#include <algorithm>

namespace kata::tool {

bool Trace::Term::matches(const char* name) const {
  const bool alike = pattern.starts_with("from:") == std::string_view(name).starts_with("from:");
  return alike && platform::matchesWildcard(pattern, name);
}

Trace::Trace(std::filesystem::path path, const std::vector<std::string>& filter)
    : path_(std::move(path)) {
  for (const std::string& term : filter)
    filter_.push_back({term.substr(term.starts_with('-') ? 1 : 0), term.starts_with('-')});
  refuseToOverwrite(path_, "a trace", R"({"seq":1,"tick":0,"event":)");
  if (!path_.empty()) file_.open(path_, std::ios::binary);
  flush();
}

void Trace::follow(kernel::Kernel& kernel, Problems& problems) {
  if (path_.empty()) return;
  checkFilter(kernel, problems);
  kernel.observe([this, &kernel](kernel::EventBus::Round runs) {
    for (const KataRun& run : runs)
      if (keeps(kernel.layouts()[run.type].event.name, Name::fromId(run.publisher)))
        write(kernel, run);
    file_.flush(); // before any plugin has the chance to crash on these
  });
}

void Trace::checkFilter(kernel::Kernel& kernel, Problems& problems) const {
  std::vector<std::string> known;
  for (const KataEventType& event : kernel.layouts().catalogue()) known.emplace_back(event.name);
  for (const kernel::Member& member : kernel.bus().members())
    known.push_back("from:" + member.id.str());
  for (const Term& term : filter_)
    if (std::ranges::none_of(known, [&](const auto& name) { return term.matches(name.c_str()); }))
      problems.warning({}, fmt::format("the trace filter '{}' matches nothing here", term.pattern),
                       suggest(term.pattern, known));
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
  const std::string from = "from:" + publisher.str();
  for (const Term& term : filter_) {
    const bool matches = term.matches(event) || term.matches(from.c_str());
    if (term.excludes && matches) return false;
    choosy = choosy || !term.excludes;
    chosen = chosen || matches;
  }
  return chosen || !choosy;
}

void Trace::write(kernel::Kernel& kernel, const KataRun& run) {
  const kernel::Layout& layout = kernel.layouts()[run.type];
  const std::string event = toJson(Text(layout.event.name));
  const std::string from = toJson(Name::fromId(run.publisher));
  std::vector<Name> receivers;
  for (const kernel::Member& member : kernel.bus().members())
    if (kernel.bus().hears(member, layout)) receivers.push_back(member.id);
  const std::string to = toJson(receivers);
  for (std::uint32_t i = 0; i < run.count; ++i)
    fmt::print(file_,
               "{{\"seq\":{},\"tick\":{},\"event\":{},\"from\":{},\"cause\":{},{}\"data\":{},"
               "\"version\":{},\"to\":{}}}\n",
               run.seq + i, kernel.ticks(), event, from, run.cause,
               run.withdrawn != 0 ? "\"withdrawn\":true," : "",
               toJson(layout.type(), layout.at(run.events, i)), layout.event.version, to);
}

} // namespace kata::tool
