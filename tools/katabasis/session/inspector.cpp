#include "session/inspector.hpp"

namespace kata::tool {
namespace {

constexpr std::size_t mostSightings = 100'000;

} // namespace

Inspector::Inspector()
    : table_{
          sizeof(KataInspector), this,
          [](void* self, std::uint32_t on) noexcept { detail::as<Inspector>(self).watch(on != 0); },
          [](void* self) noexcept { return detail::as<Inspector>(self).sightings(); },
          [](void* self) noexcept { return detail::as<Inspector>(self).timings(); }} {}

void Inspector::offerIn(Setup& setup, Session& session) {
  session_ = &session;
  setup.run.extensions[{"inspector", 1}] = &table_;
}

void Inspector::begin() {
  session_->kernel().observe([this](kernel::EventBus::Round runs) {
    if (watching_) note(runs);
  });
}

void Inspector::watch(bool on) {
  if (std::exchange(watching_, on) != on) session_->diagnostics.activity.timed += on ? 1 : -1;
}

void Inspector::note(kernel::EventBus::Round runs) {
  const kernel::Kernel& kernel = session_->kernel();
  for (const KataRun& run : runs) {
    if (gathering_.sightings.size() + run.count > mostSightings) return;
    const kernel::Layout& layout = kernel.layouts()[run.type];
    const void* copies = layout.copy(run.events, run.count, gathering_.arena);
    for (std::uint32_t i = 0; i < run.count; ++i)
      gathering_.sightings.push_back({&layout.event, layout.at(copies, i), run.seq + i, run.cause,
                                      kernel.ticks(), run.publisher, run.withdrawn});
  }
}

KataList Inspector::sightings() {
  std::swap(gathering_, lent_);
  gathering_.sightings.clear();
  gathering_.arena.reset();
  return {lent_.sightings.data(), lent_.sightings.size()};
}

KataList Inspector::timings() {
  timings_.clear();
  for (const kernel::RunningPlugin& plugin : session_->kernel().plugins())
    if (plugin.running()) timings_.push_back({plugin.member.id.id(), plugin.member.seconds});
  return {timings_.data(), timings_.size()};
}

} // namespace kata::tool
