#pragma once

#include "fixtures/probe_events.hpp"
#include "support/scratch.hpp"

#include <kata/format.hpp>

#include <gmock/gmock.h>

namespace kata::test {

using namespace probe;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A game of fixture plugins, really loaded. With no others made, the probes `a` and `b`.
class Probes : public testing::Test {
protected:
  TestGame& start() {
    if (mods.testSetup().plugins.empty()) {
      mods.plugin("b", "probe");
      mods.plugin("a", "probe");
    }
    return running.emplace(mods.testSetup());
  }

  /// What keeps the game from starting.
  std::string refusal() {
    try {
      start();
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "it started";
  }

  void order(Name to, Name what, Entity entity = {}, int n = 0) {
    running->send(Order{to, what, entity, n});
  }

  Entity mintedBy(Name plugin, Entity parent = {}) {
    order(plugin, "mint", parent);
    return running->seen<Report>().back().entity;
  }

  /// Each as "publisher n", and its text if it has any.
  std::vector<std::string> reports(Name what) {
    std::vector<std::string> lines;
    for (const auto& report : running->seen<Report>())
      if (report.what == what)
        lines.push_back(fmt::format("{} {}{}{}", report.publisher, report.n,
                                    report.text.empty() ? "" : " ", report.text));
    return lines;
  }

  std::vector<std::string> stopped() {
    std::vector<std::string> lines;
    for (const auto& stop : running->seen<PluginStopped>())
      lines.push_back(fmt::format("{}: {}", stop.plugin, stop.reason));
    return lines;
  }

  Scratch mods;
  std::optional<TestGame> running;
};

} // namespace kata::test
