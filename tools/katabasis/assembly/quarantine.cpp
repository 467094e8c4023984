#include "assembly/quarantine.hpp"

#include "kernel/plugins/library.hpp"
#include "kernel/plugins/script_files.hpp"

#include <kata/files.hpp>
#include <kata/json.hpp>
#include <kata/reader.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <iostream>

namespace kata::tool {
namespace {

struct WrittenQuarantine {
  int version = 1;
  std::map<std::string, Quarantine::Entry> plugins;
};
KATA_STRUCT(WrittenQuarantine, (version, plugins));

std::string buildOf(const kernel::Manifest& manifest) {
  const auto written = [](const std::filesystem::path& file) {
    return kernel::Stamp(file).written.time_since_epoch().count();
  };
  auto code = manifest.script.empty() ? written(kernel::libraryFile(manifest))
                                      : written(manifest.folder / manifest.script);
  for (const auto& [file, stamp] : kernel::scriptStamps(manifest))
    code = std::max(code, stamp.written.time_since_epoch().count());
  return fmt::format("{} {}", code, written(manifest.source.raw()->file));
}

} // namespace

Quarantine::Quarantine(const std::filesystem::path& logs) : file_(logs / "quarantine.yaml") {
  Problems ignored([](auto...) {});
  kernel::Documents documents(ignored);
  WrittenQuarantine written;
  if (!logs.empty()) Reader(ignored).read(documents.load(file_), written);
  entries_ = std::move(written.plugins);
}

void Quarantine::admit(const CrashReport& crash, const Setup& setup, kernel::Documents& documents) {
  Setup crashed = setup;
  apply(crashed, documents);
  const Assembly game = assembleQuietly(crashed, documents);
  const auto add = [&](const std::string& id, const std::string& reason) {
    entries_[id] = {reason, buildOf(game.plan.find(id)->manifest)};
  };
  if (game.plan.isOn(crash.plugin) && !game.indispensable.contains(crash.plugin))
    add(crash.plugin, fmt::format("it {} the game while {}", crash.verb(), crash.doing));
  else if (crash.tick <= 1 && (crash.plugin.empty() || game.locked.contains(crash.plugin)))
    for (const std::string& mod : game.mods)
      add(mod, fmt::format("the game {} as it started, with this among its mods", crash.verb()));
  write();
  disk_.finish(); // before another crash can come
}

void Quarantine::apply(Setup& setup, kernel::Documents& documents) const {
  if (entries_.empty() || setup.watch) return;
  const kernel::Plan plan = assembleQuietly(setup, documents).plan;
  for (const auto& [id, entry] : entries_)
    if (plan.isOn(id) && buildOf(plan.find(id)->manifest) == entry.build)
      setup.leftOut[id] = entry.reason;
}

void Quarantine::release(const std::string& plugin) {
  if (entries_.erase(plugin) != 0) write();
}

void Quarantine::write() {
  const auto work = [file = file_, text = toJson(WrittenQuarantine{.plugins = entries_}) + '\n'] {
    try {
      replaceFile(file, text);
    } catch (const std::system_error& error) {
      std::cerr << "katabasis: what has crashed cannot be remembered: " << printable(error.what())
                << '\n';
    }
  };
  disk_.start(work, [](const std::system_error*) {});
}

} // namespace kata::tool
