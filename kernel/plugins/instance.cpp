#include "kernel/plugins/instance.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::kernel {

namespace {

/// For a message that begins with "main.lua:3: ", and is to be reported at that very line.
std::string_view withoutPlace(std::string_view message, Node place) {
  const std::string line = fmt::format(":{}: ", place.raw()->line);
  const std::size_t at = message.find(line);
  const bool begins = at != std::string_view::npos &&
                      std::string_view(place.raw()->file).ends_with(message.substr(0, at));
  return begins ? message.substr(at + line.size()) : message;
}

} // namespace

Instance::Instance(Services& services, Member& member, PlannedPlugin plan)
    : planned(std::move(plan)), services_(services), id_(member.id.text().data()),
      context_(services, member, planned.settings) {}

Instance::~Instance() {
  activity().as(id_, "closing", [this] {
    if (self_) library_->table.destroy(self_);
    library_.reset();
    return true;
  });
}

void Instance::create(const Instance* before, Builds builds) {
  const Manifest& manifest = planned.manifest;
  Problems& problems = services_.diagnostics.problems;
  forgiving_ = !before && services_.diagnostics.forgivesThrows && !manifest.essential;
  context_.defaultSettings = manifest.settings;
  if (!manifest.script.empty()) {
    const bool kept = before && before->context_.script && builds == Builds::AS_LOADED;
    context_.script = kept ? before->context_.script
                           : std::make_shared<ScriptFiles>(manifest, context_.documents, problems);
    if (context_.script->all().empty() || manifest.borrowed.empty()) return;
  }
  if (manifest.hasCode()) {
    const int errors = problems.errors();
    const RunOptions& options = services_.options;
    if (options.permitted && !options.permitted->contains(libraryIdentity(manifest)))
      return problems.error(manifest.source.at("library"),
                            fmt::format("the library of {} is not one that this run may open", id_),
                            fmt::format("if you trust it, add --enable {}", id_));
    const char* why = activity().as(id_, Activity::loading, [&] {
      open(before, builds);
      return library_->handle ? library_->table.create(&context_.table, &self_) : nullptr;
    });
    if (problems.errors() == errors) report("load", why); // else the kernel has said why
    if (why || !library_->handle) return;
  }
  created_ = true;
}

void Instance::open(const Instance* before, Builds builds) {
  const Manifest& manifest = planned.manifest;
  const std::filesystem::path file = libraryFile(manifest);
  const bool borrows = !manifest.borrowed.empty();
  const auto known = before && before->library_->file == file ? before->library_
                     : borrows                                ? services_.borrowed[file].lock()
                                                              : nullptr;
  const Opening opening = before                              ? Opening::COPY
                          : services_.options.copiesLibraries ? Opening::COPY_OR_FILE
                                                              : Opening::FILE;
  library_ = known && known->handle && (builds == Builds::AS_LOADED || Stamp(file) == known->stamp)
                 ? known
                 : std::make_shared<Library>(
                       openLibrary(manifest, opening, services_.diagnostics.problems));
  if (borrows) services_.borrowed[file] = library_;
}

void Instance::check() {
  if (!created_) return;
  const char* why = call("checking its content", library_->table.check);
  checked_ = why == nullptr;
  report("check its content", why);
  if (!context_.readsSettings) checkUnreadSettings();
}

void Instance::resume(Instance& before) {
  if (!created_ || !self_) return;
  if (!library_->table.resume) return report("carry on", "its table has no `resume`");
  KataText kept{};
  if (const char* why = before.call("taking a snapshot", before.library_->table.snapshot, &kept))
    return report("carry on", why);
  const std::string json = Text(kept).str();
  const Node state = context_.documents.parse(json.empty() ? "{}" : json, fmt::format("<{}>", id_));
  if (state.raw()) report("carry on", call("reloading", library_->table.resume, state.raw()));
}

const char* Instance::deliver(EventBus::Round runs) {
  if (!library_->table.deliver) return nullptr;
  const auto deliver = [&] {
    return library_->table.deliver(self_, runs.data(), runs.size(), &activity().handling);
  };
  return activity().as(id_, "handling", deliver, runs);
}

std::string Instance::snapshot() {
  KataText json{};
  return call("taking a snapshot", library_->table.snapshot, &json) ? "" : Text(json).str();
}

bool Instance::rebuilt() const {
  return (library_->handle && Stamp(library_->file) != library_->stamp) ||
         (context_.script && context_.script->changed(planned.manifest));
}

bool Instance::uses(std::string_view path) const {
  return std::ranges::any_of(context_.asked, [&](const std::string& asked) {
    return path.starts_with(asked) && (asked.empty() || asked.ends_with('/') ||
                                       path.size() == asked.size() || path[asked.size()] == '/');
  });
}

void Instance::report(std::string_view step, const char* why) {
  if (!why) return;
  if (forgiving_)
    forgiven = fmt::format("it failed to {}: {}", step, why);
  else if (context_.blamed.raw())
    services_.diagnostics.problems.error(context_.blamed, withoutPlace(why, context_.blamed), "");
  else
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
