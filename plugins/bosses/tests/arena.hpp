#pragma once

#include <bosses/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gtest/gtest.h>

namespace kata::bosses {

using enum DemonState;

inline constexpr Vec2 centre{15, 15};

/// Floor from (1, 1) to (29, 29).
inline std::string hall() {
  const std::string wall = "  " + std::string(31, '#') + '\n';
  std::string yaml = "layout: |\n" + wall;
  for (int y = 1; y < 30; ++y) yaml += "  #" + std::string(29, '.') + "#\n";
  return yaml + wall;
}

/// The real libraries, with a boss at the centre and no player.
class Arena : public TestGame {
public:
  explicit Arena(const std::string& settings = "", Name kind = "demon")
      : TestGame({.plugins = {"bosses"},
                  .settings = "bosses: {" + settings + "}",
                  .room = hall(),
                  .documents = {{"rooms/elsewhere.yaml", hall()}}}),
        boss(spawn(kind, centre)) {
    tick();
  }

  /// A sturdy fighter who stays where put, at an offset from the centre.
  Entity fighter(Vec2 offset, Name faction = "human") {
    const Entity entity = mint();
    put(entity, offset);
    publish(Fighter{entity, faction, 1000});
    return entity;
  }
  void put(Entity entity, Vec2 offset) {
    publish(Position{entity, centre.x + offset.x, centre.y + offset.y});
  }
  float harm(Entity entity) { return 1000 - health(entity); }
  void setHealth(Entity entity, float health) {
    publish(SetHealth{entity, health});
    tick();
  }

  std::vector<Seen<DemonStateChanged>> changes() {
    auto events = seen<DemonStateChanged>();
    std::erase_if(events, [&](const DemonStateChanged& e) { return e.entity != boss; });
    return events;
  }
  std::vector<DemonState> states() {
    std::vector<DemonState> states;
    for (const DemonStateChanged& change : changes()) states.push_back(change.state);
    return states;
  }
  bool reaches(DemonState state) {
    return waitUntil([&] { return changes().back().state == state; }, 15);
  }
  Name animation() { return get<Sprite>(boss, Name())->animation; }
  bool shows(Name wanted) {
    return waitUntil([&] { return animation() == wanted; }, 15);
  }
  std::vector<Shape> warnings() {
    const auto shapes = all<Shape>();
    return {shapes.begin(), shapes.end()};
  }
  Entity find(Name kind) {
    for (const EntityKind& one : all<EntityKind>())
      if (one.kind == kind) return one.entity;
    return {};
  }

  const Entity boss;
};

/// It jumps on the spot, so that distances are exact.
inline const std::string pinned = "demon: {speed: 0}";

} // namespace kata::bosses
