#include "reading/routes.hpp"

#include "scenery/scenery.hpp"

#include <kata/format.hpp>

#include <set>

namespace kata::rooms {
namespace {

/// Adds all rooms that exits lead to from `first`, and returns how many were new.
int follow(const std::map<Name, Room>& rooms, Name first, std::set<Name>& reached) {
  int added = 0;
  for (std::vector<Name> open{first}; !open.empty();) {
    const auto found = rooms.find(open.back());
    open.pop_back();
    if (found == rooms.end() || !reached.insert(found->first).second) continue;
    ++added;
    for (const Exit& exit : found->second.exits) open.push_back(exit.to);
  }
  return added;
}

/// The event with which the room sends the player on as it is entered, and where to.
std::pair<Node, Name> onwardFrom(const Room& room) {
  for (const Node event : room.onEnter) {
    if (const Node enter = event[identityOf<EnterRoom>.name])
      return {event, enter["roomId"].text()};
    constexpr std::string_view restart = identityOf<RestartRoom>.name;
    if (event.text() == restart || event[restart].raw()) return {event, room.id};
  }
  return {};
}

} // namespace

std::vector<bool> walkableTiles(const Room& room, const Decor& decor) {
  const Layout ground =
      obstacles(room, decor, [](const PlacedProp& it) { return it.when.empty(); });
  std::vector<bool> reached(ground.cells.size());
  std::vector<Tile> open;
  for (const Placed& point : room.entryPoints)
    if (ground.contains(xy(point))) open.push_back(tileAt(xy(point)));
  while (!open.empty()) {
    const Tile tile = open.back();
    open.pop_back();
    if (ground.isWall(tile) || reached[ground.index(tile)]) continue;
    reached[ground.index(tile)] = true;
    for (const int step : {-1, 1}) {
      open.push_back({tile.x + step, tile.y});
      open.push_back({tile.x, tile.y + step});
    }
  }
  return reached;
}

void checkLoops(const std::map<Name, Room>& rooms, Problems& problems) {
  std::map<Name, Name> cameFrom; // the room from which each was first come to
  for (const auto& [first, unused] : rooms) {
    auto at = rooms.find(first);
    while (at != rooms.end() && cameFrom.emplace(at->first, first).second)
      at = rooms.find(onwardFrom(at->second).second);
    if (at == rooms.end() || cameFrom[at->first] != first) continue;
    problems.flaw(onwardFrom(at->second).first,
                  fmt::format("entering '{}' leads to entering it again, without end", at->first),
                  "move this event to a trigger that has a `when`");
  }
}

void checkWalks(const Room& room, const Decor& decor, float exitRange, Problems& problems) {
  if (room.entryPoints.empty()) return;
  const Layout& ground = room.ground;
  const std::vector<bool> reached = walkableTiles(room, decor);
  const auto check = [&](const auto& things, std::string_view what, float range) {
    for (const Placed& thing : things) {
      const std::vector<Tile> near = tilesWithin(xy(thing), range);
      const auto walkable = [&](Tile t) { return ground.contains(t) && reached[ground.index(t)]; };
      if (std::ranges::any_of(near, walkable)) continue;
      problems.warning(thing.source,
                       fmt::format("the {} at ({}, {}) cannot be walked to from an entry point",
                                   what, thing.x, thing.y),
                       "open a way through the walls and solid props around it, or move it");
    }
  };
  check(room.exits, "exit", exitRange);
  check(room.enemySpawns, "enemy", 0);
  check(room.npcSpawns, "NPC", 0);
  check(room.itemSpawns, "item", 0);
}

void checkLinks(const std::map<Name, Room>& rooms, Name start, Problems& problems) {
  if (!rooms.contains(start)) return; // a plugin will define it, with exits that are not known yet
  std::set<Name> reached;
  follow(rooms, start, reached);
  for (const auto& [id, room] : rooms)
    if (room.unlinked) follow(rooms, id, reached);
  for (const auto& [id, room] : rooms) {
    const int cutOff = follow(rooms, id, reached);
    if (cutOff == 0) continue;
    problems.warning(
        room.source,
        fmt::format("the room '{}' cannot be reached from the start room '{}'{}", id, start,
                    cutOff > 1 ? fmt::format(", nor can {} more beyond it", cutOff - 1) : ""),
        fmt::format("give another room an exit with `to: {}`, or write `unlinked: true` here if "
                    "it is entered by an event",
                    id));
  }
}

} // namespace kata::rooms
