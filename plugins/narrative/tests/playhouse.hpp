#pragma once

#include <kata/events/drawing.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/sound.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata::narrative {

using Documents = std::map<std::string, std::string>;

inline constexpr const char* hall = R"(
layout: ["##########", "#........#", "#........#", "#........#", "##########"]
entryPoints: [{id: start, x: 2, y: 2}]
)";

/// A dialogue of these lines, whose speaker is `a`.
inline std::string spoken(const std::string& lines) {
  return "speakers: [{id: a, name: Sage}]\nlines:\n" + lines;
}

/// The real libraries without `npcs`, and someone who stands at (5, 2).
class Playhouse : public TestGame {
public:
  explicit Playhouse(const Documents& documents, std::vector<std::string> more = {})
      : TestGame({.plugins = withUsual(std::move(more)), .room = hall, .documents = documents}),
        npc(mint()) {
    publish(Body{.entity = npc, .x = 5, .y = 2, .fixed = true, .layer = "npc"});
    tick(2);
    forget();
  }

  void talk(Name id = "t", bool modal = true) { send(StartDialogue{id, npc, modal}); }
  void play(Name id = "t", bool modal = true) { send(StartCutscene{id, npc, modal}); }
  void key(List<Name> actions) { tap(actions); }
  void space() { key({"dash", "confirm"}); }
  void escape() { key({"cancel", "pause"}); }
  /// Lets the page type itself out.
  void read() {
    waitUntil([&] { return drawn<ScreenImage>("more") || drawn<ScreenImage>("cursor"); }, 30);
  }
  void next() {
    read();
    space();
  }

  template <State S>
  const S* drawn(Name tag) {
    const auto things = all<S>();
    for (std::size_t i = 0; i < things.size(); ++i)
      if (things[i].tag == tag && things.publisher(i) == "narrative") return &things[i];
    return nullptr;
  }
  std::string text(Name tag = "line") {
    const auto* found = drawn<ScreenText>(tag);
    return found ? found->text.str() : "";
  }
  template <State... S>
  int held() {
    const auto count = [](const auto& values) {
      int mine = 0;
      for (std::size_t i = 0; i < values.size(); ++i) mine += values.publisher(i) == "narrative";
      return mine;
    };
    return (count(all<S>()) + ...);
  }
  /// Whether each has finished complete, in order.
  template <Event Finished>
  std::vector<bool> endings() {
    std::vector<bool> found;
    for (const auto& finished : seen<Finished>()) found.push_back(finished.complete);
    return found;
  }
  bool fact(Name name) { return get<Fact>(name) != nullptr; }
  bool heard(Name sound) {
    return std::ranges::count(seen<PlaySound>(), sound, &PlaySound::sound) > 0;
  }

  const Entity npc;

private:
  static std::vector<std::string> withUsual(std::vector<std::string> plugins) {
    plugins.insert(plugins.end(), {"narrative", "player", "rooms"});
    return plugins;
  }
};

} // namespace kata::narrative
