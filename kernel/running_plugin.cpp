#include "kernel/running_plugin.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::kernel {

RunningPlugin::RunningPlugin(Services& services, const PlannedPlugin& plan, std::uint32_t number)
    : planned(plan),
      member(services.bus.join(plan.manifest.id, number, plan.manifest.role == Role::HOST)),
      context_(services, member, plan.settings) {}

RunningPlugin::~RunningPlugin() {
  stop();
  if (self_) library_.table.destroy(self_);
}

void RunningPlugin::create() {
  Problems& problems = context_.services.diagnostics.problems;
  if (!planned.manifest.library.empty()) {
    const auto library = openLibrary(planned.manifest, problems);
    if (!library) return;
    library_ = *library;
    const int errors = problems.errors();
    if (const char* why = library_.table.create(&context_.table, &self_)) {
      if (problems.errors() == errors) // else the kernel has already said why
        problems.error(planned.manifest.source,
                       fmt::format("{} failed to load: {}", member.id, why),
                       "disable it, or pass this on to its authors");
      return;
    }
  }
  created_ = true;
}

void RunningPlugin::check() {
  if (!created_) return;
  if (const char* why = call(library_.table.check))
    context_.services.diagnostics.problems.error(
        planned.manifest.source, fmt::format("{} failed to check its content: {}", member.id, why),
        "disable it, or pass this on to its authors");
  if (!context_.readsSettings) checkUnreadSettings();
}

// A plugin that reads its settings reports unknown ones itself.
void RunningPlugin::checkUnreadSettings() {
  std::vector<std::string> known;
  for (const auto& [key, value] : planned.manifest.settings.entries())
    known.emplace_back(key.text());
  for (const auto& [key, value] : planned.settings.entries())
    if (std::ranges::count(known, key.text()) == 0)
      context_.services.diagnostics.problems.error(
          key, fmt::format("{} has no setting '{}'", member.id, key.text()),
          suggest(key.text(), known));
}

void RunningPlugin::start() {
  if (failure) return;
  if (const char* why = call(library_.table.start)) {
    fail(fmt::format("it could not start: {}", why));
    return;
  }
  started_ = true;
  if (library_.table.deliver)
    context_.services.bus.connect(&member, [this](EventBus::Round runs) { deliver(runs); });
}

void RunningPlugin::stop() {
  member.listening = false;
  if (!std::exchange(started_, false)) return;
  if (const char* why = call(library_.table.stop))
    context_.services.diagnostics.log(KATA_ERROR, member.id,
                                      fmt::format("failed to stop: {}", why));
}

std::string RunningPlugin::snapshot() {
  KataText json{};
  if (!started_ || !library_.table.snapshot || library_.table.snapshot(self_, &json)) return "";
  return Text(json).str();
}

void RunningPlugin::fail(std::string why, std::uint64_t cause, KataSeverity severity) {
  member.listening = false;
  if (!failure) failure = {std::move(why), cause, severity};
}

void RunningPlugin::deliver(EventBus::Round runs) {
  std::uint64_t handling = 0;
  const char* why = library_.table.deliver(self_, runs.data(), runs.size(), &handling);
  if (!why) return;
  const auto run =
      std::ranges::find_if(runs, [&](const KataRun& it) { return handling - it.seq < it.count; });
  fail(run == runs.end() ? std::string(why)
                         : fmt::format("it failed while handling '{}': {}",
                                       context_.services.bus.layouts[run->type].event.name, why),
       handling);
}

} // namespace kata::kernel
