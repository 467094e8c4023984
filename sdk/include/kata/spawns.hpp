#pragma once
// What every provider of a kind does with the spawns that name it.

#include <kata/definitions.hpp>
#include <kata/events/spawning.hpp>
#include <kata/senses.hpp>

namespace kata {

/// Calls `check(with)` for each spawn of this kind that content names, as the game loads: by the
/// time that `with` arrives in `spawnEntity` it has lost its file and line. Call it from `check`.
/// Of a kind that has `Variants`, it is shown their spawns too, without the keys that are settings.
void checkSpawns(Context& game, Name kind, std::function<void(Node with)> check);

/// Takes the entity over, under its parent or else the room, and retains its `EntityKind`, which
/// the plugin must declare. False if the entity is gone or its place is not a number. `base` is the
/// plugin's own kind, if the request may be for a variant.
inline bool adoptSpawn(Bus& bus, const Senses& senses, const SpawnEntity& request, Name base = {}) {
  const Entity parent = bus.parentOf(request.entity);
  if (!isFinite(xy(request)) || !bus.adopt(request.entity, parent ? parent : senses.room()))
    return false;
  bus.retain(EntityKind{request.entity, request.kind, base == request.kind ? Name() : base});
  return true;
}

/// Saved state may know a spawn by its place, as "room/name@x,y" or "room/id". This is that place
/// now that its room, or its name of that category, may have been renamed.
std::string currentPlace(const Bus& bus, std::string_view category, std::string_view place);
/// Whether such a place is in the room, whose id may hold slashes too.
inline bool isPlaceIn(Name roomId, std::string_view place) {
  return place.substr(0, place.rfind('/')) == roomId.text();
}

} // namespace kata
