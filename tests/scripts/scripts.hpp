#pragma once

#include "support/scratch.hpp"

#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace kata::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline const std::string hall =
    "layout: ['##########', '#........#', '#........#', '#........#', '##########']\n"
    "entryPoints: [{id: start, x: 1, y: 2}]\n";

/// Plugins in Lua, run by the real library.
class Scripts : public testing::Test {
protected:
  /// Its code can call `say(...)`, and keeps its line numbers.
  void script(const std::string& code, const std::string& manifest = "",
              const std::string& id = "mod") {
    here.write(fmt::format("mods/{}/plugin.yaml", id),
               fmt::format("id: {}\nversion: 1.0.0\nscript: main.lua\n{}\n", id, manifest));
    here.write(fmt::format("mods/{}/main.lua", id),
               "kata.publishes('showStatus') function say(...) local all = table.pack(...) "
               "for i = 1, all.n do all[i] = tostring(all[i]) end "
               "kata.publish('showStatus', {text = table.concat(all, ' ')}) end " +
                   code);
    if (std::ranges::count(setup.plugins, id) == 0) setup.plugins.push_back(id);
  }
  void file(const std::string& path, const std::string& text) const {
    here.write("mods/mod/" + path, text);
  }
  void with(const std::vector<std::string>& plugins) {
    std::ranges::copy(plugins, std::back_inserter(setup.plugins));
  }

  TestGame& start() { return game.emplace(setup); }
  /// Why the game does not start; empty if it does.
  std::string refusal() {
    try {
      start();
      return "";
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  }
  std::vector<std::string> said() { return game->texts<ShowStatus>(); }
  /// Empty while none has.
  std::string whyStopped() {
    const auto stops = game->seen<PluginStopped>();
    return stops.empty() ? "" : stops[0].reason.str();
  }
  /// Runs it in the first tick, and returns what it says, or why it is stopped.
  std::string outcomeOf(const std::string& code, const std::string& declarations = "") {
    script(declarations + " kata.on('think', function(e) if e.now > 1 then return end " + code +
           "\nend)");
    start().tick(3);
    return whyStopped().empty() && !said().empty() ? said().back() : whyStopped();
  }
  /// What is published when the game asks for it.
  std::vector<SaveSection> save() {
    game->forget();
    game->send(SaveRequested{});
    const auto sections = game->seen<SaveSection>();
    return {sections.begin(), sections.end()};
  }

  Scratch here;
  TestSetup setup{.pluginDirs = {here.path / "mods"}};
  std::optional<TestGame> game;
};

} // namespace kata::test
