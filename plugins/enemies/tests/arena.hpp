#pragma once

#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gtest/gtest.h>

namespace kata::enemies {

using Layout = std::vector<std::string>;

/// Floor from (1, 1) to (width - 2, height - 2), but for `walls`.
inline Layout hall(int width = 16, int height = 11, const std::vector<Vec2>& walls = {}) {
  Layout rows(height, '#' + std::string(width - 2, '.') + '#');
  rows.front() = rows.back() = std::string(width, '#');
  for (const Vec2 wall : walls)
    rows[height - 1 - static_cast<int>(wall.y)][static_cast<int>(wall.x)] = '#';
  return rows;
}

inline std::string roomYaml(const Layout& layout) {
  std::string yaml = "title: Arena\nlayout: |\n";
  for (const std::string& row : layout) yaml += "  " + row + '\n';
  return yaml;
}

/// The real libraries, and a sturdy human who stands where put.
class Arena : public TestGame {
public:
  explicit Arena(Vec2 heroAt, const std::string& settings = "", const Layout& layout = hall())
      : TestGame({.plugins = {"enemies"},
                  .settings = "enemies: {" + settings + "}",
                  .room = roomYaml(layout),
                  .documents = {{"rooms/elsewhere.yaml", roomYaml(hall())}}}),
        hero(fighter("human", heroAt)) {
    tick();
  }

  Entity fighter(Name faction, Vec2 at) {
    const Entity entity = solid(at);
    publish(Fighter{entity, faction, 1000});
    return entity;
  }
  /// A body that is no fighter, as a friendly NPC is.
  Entity solid(Vec2 at) {
    const Entity entity = mint();
    publish(Body{.entity = entity, .x = at.x, .y = at.y, .fixed = true, .layer = "npc"});
    return entity;
  }

  void put(Entity entity, Vec2 at) { publish(MoveEntity{entity, at.x, at.y}); }
  void kill(Entity entity) { publish(SetHealth{entity, 0}); }
  float harm() { return 1000 - health(hero); }

  Name animation(Entity entity) {
    const auto* sprite = get<Sprite>(entity, Name());
    return sprite ? sprite->animation : Name();
  }
  bool shows(Entity entity, Name wanted, float within) {
    return waitUntil([&] { return animation(entity) == wanted; }, within);
  }
  /// The seconds until it shows something else.
  float timeShowing(Entity entity) {
    const Ticks from = ticks();
    const Name first = animation(entity);
    waitUntil([&] { return animation(entity) != first; }, 20);
    return toSeconds(ticks() - from);
  }
  const Shape* warning(Entity entity) { return get<Shape>(entity, Name("warning")); }

  std::vector<Seen<SpawnEntity>> summons() {
    auto spawns = seen<SpawnEntity>();
    std::erase_if(spawns, [](const SpawnEntity& spawn) { return !spawn.source; });
    return spawns;
  }
  std::vector<Seen<LaunchProjectile>> shots() { return seen<LaunchProjectile>(); }

  const Entity hero;
};

inline testing::AssertionResult isNear(Vec2 found, Vec2 expected, float within = 0.01F) {
  if (distance(found, expected) <= within) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "expected (" << expected.x << ", " << expected.y
                                     << "), found (" << found.x << ", " << found.y << ")";
}

} // namespace kata::enemies
