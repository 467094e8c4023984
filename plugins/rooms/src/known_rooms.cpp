#include "known_rooms.hpp"

#include <kata/events/map.hpp>

namespace kata::rooms {

KnownRooms::KnownRooms(Context& game, AllRooms& allRooms) : bus_(game.bus), allRooms_(allRooms) {
  bus_.publishes<KnownRoom>();
  game.memory.transient("charted", shown_);
}

void KnownRooms::show(const Progress& progress) {
  // A save from before visits were kept still knows the rooms that it cleared.
  std::set<Name> visited(progress.visited.begin(), progress.visited.end());
  visited.insert(progress.cleared.begin(), progress.cleared.end());
  std::set<Name> known = visited;
  for (const Name id : visited)
    if (const Room* room = allRooms_.find(id))
      for (const Exit& exit : room->exits) known.insert(exit.to);
  std::erase_if(known, [&](Name id) { return allRooms_.find(id) == nullptr; });

  for (const Name id : shown_)
    if (!known.contains(id)) bus_.withdraw<KnownRoom>(id);
  shown_.assign(known.begin(), known.end());
  for (const Name id : known) {
    const Room& room = *allRooms_.find(id);
    const bool seen = visited.contains(id);
    std::vector<Name> neighbours;
    for (const Exit& exit : room.exits)
      if (known.contains(exit.to) && (seen || visited.contains(exit.to)) &&
          !List<Name>(neighbours).contains(exit.to))
        neighbours.push_back(exit.to);
    const MapCell cell = room.map.value_or(MapCell{});
    const bool safe = room.enemySpawns.empty() || List<Name>(progress.cleared).contains(id);
    bus_.retain(KnownRoom{id, room.title, cell.region, cell.x, cell.y, room.map.has_value(), seen,
                          seen && safe, neighbours});
  }
}

} // namespace kata::rooms
