#pragma once
// What every provider of a kind does with the spawns that name it.

#include <kata/content.hpp>
#include <kata/events/spawning.hpp>
#include <kata/senses.hpp>

namespace kata {

/// Every `enemySpawns` and `fixtures` entry of this kind in the game's rooms. Read their `with` in
/// `check`: by the time that it arrives in `spawnEntity` it has lost its file and line.
inline std::vector<Node> writtenSpawns(const Content& content, Name kind) {
  std::vector<Node> spawns;
  for (const std::string& id : content.ids("rooms")) {
    const Node room = content.document("rooms/" + id + ".yaml");
    for (const char* list : {"enemySpawns", "fixtures"})
      for (const Node spawn : room[list].items())
        if (spawn["kind"].text() == kind.text()) spawns.push_back(spawn);
  }
  return spawns;
}

/// Takes the entity over, under its parent or else the room, and retains its `EntityKind`, which
/// the plugin must declare. False if the entity is gone or its place is not a number.
inline bool adoptSpawn(Bus& bus, const Senses& senses, const SpawnEntity& request) {
  const Entity parent = bus.parentOf(request.entity);
  if (!isFinite(xy(request)) || !bus.adopt(request.entity, parent ? parent : senses.room()))
    return false;
  bus.retain(EntityKind{request.entity, request.kind});
  return true;
}

} // namespace kata
