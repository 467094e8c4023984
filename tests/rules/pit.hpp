#pragma once

#include "support/scratch.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>

#include <gmock/gmock.h>

namespace kata::test {

/// 12 by 7 tiles of floor, with the player at (3, 4). `more` adds keys to it.
inline std::string pitWith(const std::string& more = "") {
  std::string room = "layout: |\n  ##############\n";
  for (int row = 0; row < 7; ++row) room += "  #............#\n";
  return room + "  ##############\nentryPoints: [{id: start, x: 3, y: 4}]\n" + more;
}

/// A file of items/ with one treasure.
inline std::string treasure(const std::string& id, const std::string& bonus) {
  return "items:\n- {id: " + id + ", name: Charm, kind: treasure, animation: gold,\n" +
         "   texture: images/items/icons.atlas, bonus: " + bonus + "}\n";
}

inline TestSetup pit(std::map<std::string, std::string> documents, const std::string& room = "") {
  documents["rooms/pit.yaml"] = pitWith(room);
  return {.plugins = {"items", "player", "enemies", "creatures"},
          .room = "pit",
          .documents = std::move(documents)};
}

/// A Skeleton Warrior that stands still, and has 1000 health.
inline Entity post(TestGame& game, Vec2 at) {
  const Entity entity = game.mint();
  game.send(SpawnEntity{entity,
                        "skeletonWarrior",
                        at.x,
                        at.y,
                        {},
                        {R"({"health": 1000, "speed": 0, "attackRange": 0})"}});
  return entity;
}

} // namespace kata::test
