#include "kernel/instance.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::kernel {

Instance::Instance(Services& services, Member& member, PlannedPlugin plan)
    : planned(std::move(plan)), services_(services), id_(member.id.text().data()),
      context_(services, member, planned.settings), resumedFrom_(services.diagnostics.problems) {}

Instance::~Instance() {
  services_.diagnostics.activity.as(id_, "closing", [this] {
    if (self_) library_.table.destroy(self_);
    library_ = {};
    return true;
  });
}

void Instance::create(const Instance* before) {
  Problems& problems = services_.diagnostics.problems;
  if (!planned.manifest.library.empty()) {
    const bool same = before && before->library_.file == libraryFile(planned.manifest);
    const auto library = services_.diagnostics.activity.as(id_, "loading", [&]() -> std::optional<Library> {
      if (same && !before->rebuilt()) return before->library_;
      return openLibrary(planned.manifest, before || services_.options.watch, problems);
    });
    if (!library) return;
    library_ = *library;
    const int errors = problems.errors();
    if (const char* why = services_.diagnostics.activity.as(
            id_, "loading", [&] { return library_.table.create(&context_.table, &self_); })) {
      if (problems.errors() == errors) report("load", why); // else the kernel has said why
      return;
    }
  }
  created_ = true;
}

void Instance::check() {
  if (!created_) return;
  report("check its content", call("checking its content", library_.table.check));
  if (!context_.readsSettings) checkUnreadSettings();
}

void Instance::resume(Instance& before) {
  if (!created_ || !self_) return;
  const std::string json = before.snapshot();
  if (!library_.table.resume) {
    report("reload", "its table has no `resume`");
    return;
  }
  const Node state = resumedFrom_.parse(json.empty() ? "{}" : json, fmt::format("<{}>", id_));
  if (state.raw())
    report("carry on", services_.diagnostics.activity.as(id_, "reloading", [&] {
      return library_.table.resume(self_, state.raw());
    }));
}

const char* Instance::deliver(EventBus::Round runs) {
  if (!library_.table.deliver) return nullptr;
  Activity& activity = services_.diagnostics.activity;
  const auto call = [&] {
    return library_.table.deliver(self_, runs.data(), runs.size(), &activity.handling);
  };
  return activity.as(id_, "handling", call, runs);
}

std::string Instance::snapshot() {
  KataText json{};
  if (!self_ || !library_.table.snapshot) return "";
  const auto call = [&] { return library_.table.snapshot(self_, &json); };
  return services_.diagnostics.activity.as(id_, "taking a snapshot", call) ? "" : Text(json).str();
}

bool Instance::rebuilt() const {
  return library_.handle && Stamp(library_.file) != library_.stamp;
}

bool Instance::uses(std::string_view path) const {
  return std::ranges::any_of(context_.asked,
                             [&](const std::string& asked) { return path.starts_with(asked); });
}

const char* Instance::call(const char* step, const char* (*function)(void*)) {
  if (!self_ || !function) return nullptr;
  return services_.diagnostics.activity.as(id_, step, [&] { return function(self_); });
}

void Instance::report(std::string_view step, const char* why) {
  if (why)
    services_.diagnostics.problems.error(planned.manifest.source,
                                         fmt::format("{} failed to {}: {}", id_, step, why),
                                         "disable it, or pass this on to its authors");
}

// A plugin that reads its settings reports unknown ones itself.
void Instance::checkUnreadSettings() {
  std::vector<std::string> known;
  for (const auto& [key, value] : planned.manifest.settings.entries())
    known.emplace_back(key.text());
  for (const auto& [key, value] : planned.settings.entries())
    if (std::ranges::count(known, key.text()) == 0)
      services_.diagnostics.problems.error(
          key, fmt::format("{} has no setting '{}'", id_, key.text()), suggest(key.text(), known));
}

} // namespace kata::kernel
