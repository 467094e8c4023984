// Loading and checking a game, as it grows.

#include "support/scratch.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <regex>
#include <sstream>

namespace kata::test {
namespace {

namespace fs = std::filesystem;

void load(benchmark::State& state, const tool::Setup& setup) {
  for ([[maybe_unused]] const auto iteration : state) {
    std::ostringstream terminal;
    if (tool::Session(terminal).load(setup)) continue;
    state.SkipWithError(terminal.str().c_str());
    return;
  }
}

/// Every document of the campaign again under another name, with new ids for what it defines.
void copyCampaign(const Scratch& into, std::int64_t copy) {
  const fs::path campaign = buildFolder() / "content";
  const std::regex id(R"(\n  - \{?id: \w+)");
  const std::regex item(R"(\n  - id: (\w+)(?=\n    name:))"); // its art goes by its old id
  for (const std::string folder : {"rooms", "dialogues", "cutscenes", "npcs", "items", "quests"}) {
    const bool gathered = folder == "npcs" || folder == "items" || folder == "quests";
    for (const fs::path& file : fs::directory_iterator(campaign / folder)) {
      if (fs::is_directory(file)) continue; // tilesets, which the copies share
      std::string text = contentsOf(file);
      if (folder == "items") text = std::regex_replace(text, item, "$&\n    animation: $1");
      if (gathered) text = std::regex_replace(text, id, fmt::format("$&_{}", copy));
      into.write(fmt::format("more/{}/copy{}_{}", folder, copy, file.filename().string()), text);
    }
  }
}

void content(benchmark::State& state) {
  const Scratch scratch;
  fs::create_directory(scratch.path / "more");
  for (std::int64_t copy = 1; copy < state.range(); ++copy) copyCampaign(scratch, copy);
  load(state, {.home = buildFolder(), .contentDirs = {scratch.path / "more"}});
}

/// Each is a library of its own, and requires the one before.
void plugins(benchmark::State& state) {
  Scratch scratch;
  scratch.plugin("p0", "traffic");
  for (std::int64_t i = 1; i < state.range(); ++i)
    scratch.plugin(fmt::format("p{}", i), "traffic",
                   fmt::format("requires: {{p{}: ^1.0}}\nsettings: {{receives: true}}", i - 1));
  load(state, scratch.sessionSetup());
}

BENCHMARK(content)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(plugins)->Arg(20)->Arg(200)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kata::test
