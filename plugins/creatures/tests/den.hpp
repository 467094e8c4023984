#pragma once

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {

/// 20 by 9 tiles of floor, with the player at (5, 5). `more` adds keys to it.
inline std::string denWith(const std::string& more = "") {
  std::string room = "layout: |\n  ######################\n";
  for (int row = 0; row < 9; ++row) room += "  #....................#\n";
  return room + "  ######################\nentryPoints: [{id: start, x: 5, y: 5}]\n" + more;
}

/// The real libraries, a player with 1000 health, and these entries under creatures/.
struct Den : TestGame {
  explicit Den(const std::string& creatures, const std::string& room = "")
      : TestGame({.plugins = {"creatures", "enemies", "player", "traps", "bosses", "cerberus"},
                  .settings = "player: {health: 1000, mass: 1000}",
                  .room = "den",
                  .documents = {{"rooms/den.yaml", denWith(room)},
                                {"rooms/annex.yaml", denWith()},
                                {"creatures/test.yaml", "creatures:\n" + creatures}}}) {
    tick();
  }

  /// One creature, `it`, with these keys.
  static std::string one(const std::string& keys) {
    return "- {id: it, image: images/spider.atlas, " + keys + "}\n";
  }

  float wounds() { return 1000 - health(player()); }
  float gap(Entity entity) { return distance(position(entity), position(player())); }
  bool cleared() { return all<CurrentRoom>().first()->cleared; }

  std::vector<Entity> living(Name kind) {
    std::vector<Entity> found;
    for (const EntityKind& it : all<EntityKind>())
      if (it.kind == kind && health(it.entity) > 0) found.push_back(it.entity);
    return found;
  }

  Entity put(Name kind, Vec2 at, Text with = "") {
    const Entity entity = mint();
    send(SpawnEntity{entity, kind, at.x, at.y, {}, {with}});
    return entity;
  }
};

} // namespace kata
