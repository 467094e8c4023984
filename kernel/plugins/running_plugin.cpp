#include "kernel/plugins/running_plugin.hpp"

#include <kata/format.hpp>

#include <chrono>

namespace kata::kernel {

RunningPlugin::RunningPlugin(Services& services, const PlannedPlugin& planned, std::uint32_t number)
    : member(services.bus.join(planned.manifest.id, number, planned.manifest.role == Role::HOST)),
      instance(std::make_unique<Instance>(services, member, planned)), services_(services) {}

RunningPlugin::~RunningPlugin() {
  stop();
}

void RunningPlugin::start() {
  if (failure) return;
  if (const char* why = instance->start()) {
    fail(fmt::format("it could not start: {}", why));
    return;
  }
  started_ = member.listening = true;
  services_.bus.connect(member, [this](EventBus::Round runs) { deliver(runs); });
}

bool RunningPlugin::stop() {
  member.listening = false;
  const char* why = std::exchange(started_, false) ? instance->stop() : nullptr;
  if (why) services_.diagnostics.log(KATA_ERROR, member.id, fmt::format("as it stopped: {}", why));
  return why == nullptr;
}

void RunningPlugin::fail(std::string why, std::uint64_t cause, KataSeverity severity) {
  member.listening = false;
  services_.anyFailed = true;
  if (!failure) failure = {std::move(why), cause, severity};
}

void RunningPlugin::deliver(EventBus::Round runs) {
  using Clock = std::chrono::steady_clock;
  const Activity& activity = services_.diagnostics.activity;
  const bool timed = activity.timed > 0;
  const auto began = timed ? Clock::now() : Clock::time_point();
  const char* why = instance->deliver(runs);
  if (timed) member.seconds += std::chrono::duration<double>(Clock::now() - began).count();
  if (!why) return;
  const KataRun* run = activity.run();
  fail(run ? fmt::format("it failed while handling '{}': {}",
                         services_.bus.layouts[run->type].event.name, why)
           : std::string(why),
       activity.handling);
}

} // namespace kata::kernel
