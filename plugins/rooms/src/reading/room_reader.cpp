#include "reading/room_reader.hpp"

#include "reading/crowding.hpp"

#include <kata/format.hpp>
#include <kata/providers.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

namespace kata::rooms {
namespace {

enum class Footing { FLOOR, ANY };

bool checkOnMap(const Layout& map, Vec2 at, Node where, std::string_view what, Problems& problems) {
  if (map.cells.empty() || !isFinite(at)) return false;
  if (map.contains(at)) return true;
  problems.error(where, fmt::format("the {} at ({}, {}) is off the map", what, at.x, at.y),
                 fmt::format("x runs from 0 to {}, and y from 0 (the last row) to {}",
                             map.width - 1, map.height - 1));
  return false;
}

std::optional<Tile> nearestFloor(const Layout& map, Vec2 from, int reach) {
  const Tile centre = tileAt(from);
  std::optional<Tile> nearest;
  for (int y = centre.y - reach; y <= centre.y + reach; ++y)
    for (int x = centre.x - reach; x <= centre.x + reach; ++x) {
      const Tile tile{x, y};
      if (map.isWall(tile)) continue;
      if (!nearest || distance(from, xy(tile)) < distance(from, xy(*nearest))) nearest = tile;
    }
  return nearest;
}

std::string moveToFloor(const Layout& map, Vec2 from) {
  constexpr int worthSuggesting = 16;
  const auto floor = nearestFloor(map, from, worthSuggesting);
  const std::string hint = floor ? fmt::format(", such as ({}, {})", floor->x, floor->y) : "";
  return fmt::format("move it to a floor tile{}; y counts up from the last row, which is 0", hint);
}

template <class T>
void checkIds(const std::vector<T>& things, std::string_view what, Problems& problems) {
  std::map<Name, Node> first;
  for (const T& thing : things) {
    if (!thing.id) continue;
    const auto [earlier, fresh] = first.emplace(thing.id, thing.source.at("id"));
    if (fresh) continue;
    problems.error(thing.source.at("id"),
                   fmt::format("the {} id '{}' is already used at {}", what, thing.id,
                               earlier->second.place()),
                   "give each one an id of its own");
  }
}

/// `physics` spreads out what can move, but finding each pair in a heap of the rest is quadratic.
template <class T>
void checkHeaps(const std::vector<T>& things, std::string_view what, Problems& problems) {
  constexpr int mostOnATile = 32;
  std::map<std::pair<Tile, int>, int> counts;
  for (const T& thing : things) {
    int wave = 1;
    if constexpr (requires { thing.wave; }) wave = thing.wave;
    const Tile tile = tileAt(xy(thing));
    if (!isFinite(xy(thing)) || counts[{tile, wave}]++ != mostOnATile) continue;
    problems.error(
        thing.source,
        fmt::format("the tile ({}, {}) has more than {} of one sort: this {} is past the limit",
                    tile.x, tile.y, mostOnATile, what),
        "spread them over more tiles, or over several waves");
  }
}

/// What all the lists of a room have in common: ids, places and conditions.
template <class T>
void checkPlaced(const Layout& map, const std::vector<T>& things, std::string_view what,
                 Footing footing, Problems& problems) {
  checkIds(things, what, problems);
  if constexpr (std::is_base_of_v<Spawn, T>) checkHeaps(things, what, problems);
  for (const T& thing : things) {
    if constexpr (requires { thing.when; }) Conditions::check(thing.source["when"], problems);
    if constexpr (requires { thing.lockedMessage; })
      Conditions::checkText(fillAsWritten(thing.lockedMessage, {{"title", ""}}),
                            thing.source.at("lockedMessage"), problems);
    const Vec2 at = xy(thing);
    if (!checkOnMap(map, at, thing.source, what, problems)) continue;
    if (footing == Footing::ANY || !map.isWall(tileAt(at))) continue;
    problems.error(thing.source, fmt::format("the {} at ({}, {}) is in a wall", what, at.x, at.y),
                   moveToFloor(map, at));
  }
}

} // namespace

RoomReader::RoomReader(Context& game, const Settings& settings, const Decor& decor,
                       const ScriptedEvents& scripted)
    : game_(game), settings_(settings), decor_(decor), scripted_(scripted) {
  game.bus.reads<PluginInfo>();
}

Room RoomReader::read(Name id, Node document) const {
  Room room;
  if (document["tiledversion"]) {
    game_.problems.error(document, "this is a file of Tiled's, with the ending of a room's own",
                         "end the name of a map with .tmj, and that of a tileset with .tsj");
    room.id = id;
    return room;
  }
  game_.content.read(document, typeOf<Room>(), &room);
  room.source = document;
  room.id = id;
  if (room.title.empty()) room.title = id.str();
  if (document && !document.isMap()) return room;
  if (room.art && room.entryPoints.empty())
    game_.problems.notice(document, "this room has no entry, so no player is put into it");

  room.ground = readLayout(document, game_.problems).value_or(Layout{});
  changeTiles(room);
  if (room.art)
    (room.artReader = std::make_shared<Reader>(game_.problems))->read(room.art, room.layers, "art");
  checkPlaced(room.ground, room.entryPoints, "entry point", Footing::FLOOR, game_.problems);
  checkKinds(room);
  checkNpcs(room);
  checkItems(room);
  checkExits(room);
  checkDecor(room);
  checkEvents(room);
  settleCrowding(room, decor_, settings_.exits.range, game_);
  if (!room.theme) room.theme = settings_.theme;
  return room;
}

void RoomReader::changeTiles(Room& room) const {
  checkIds(room.tiles, "tile", game_.problems);
  for (const TileChange& change : room.tiles) {
    const auto cell = cellNamed(lowerCase(change.tile));
    if (cell && room.art && !room.themeTiles)
      game_.problems.notice(change.source,
                            "this changes what blocks, and the map's own art stays as it is");
    if (!cell) {
      game_.problems.error(change.source.at("tile"),
                           change.tile.empty() ? "the tile does not say what it becomes"
                                               : fmt::format("unknown tile '{}'", change.tile),
                           "write `tile:` and wall, floor or accent, or \"#\", \".\" or \",\" in "
                           "quotes");
    }
    if (checkOnMap(room.ground, xy(change), change.source, "tile", game_.problems) && cell)
      room.ground.cells[room.ground.index({change.x, change.y})] = *cell;
  }
}

void RoomReader::noticeOnce(Node where, const std::string& message) const {
  if (noticed_.insert(message).second) game_.problems.notice(where, message);
}

void RoomReader::checkKinds(const Room& room) const {
  checkPlaced(room.ground, room.enemySpawns, "enemy spawn", Footing::FLOOR, game_.problems);
  checkPlaced(room.ground, room.fixtures, "fixture", Footing::ANY, game_.problems);
  std::vector<Fixture> spawns(room.enemySpawns.begin(), room.enemySpawns.end());
  spawns.insert(spawns.end(), room.fixtures.begin(), room.fixtures.end());
  for (const Fixture& spawn : spawns) {
    const PluginInfo* provider = providerOf(game_.bus, "kinds", spawn.kind.text());
    if (provider && provider->status != PluginStatus::ON) {
      noticeOnce(spawn.source.at("kind"),
                 fmt::format("'{}' is skipped here and in any other room: the plugin '{}' is off",
                             spawn.kind, provider->tag));
    }
  }
}

void RoomReader::checkNpcs(const Room& room) const {
  checkPlaced(room.ground, room.npcSpawns, "NPC spawn", Footing::FLOOR, game_.problems);
  if (!room.npcSpawns.empty() && !game_.bus.listens<SpawnNpc>())
    noticeOnce(room.source.at("npcSpawns"),
               "NPCs are skipped here and in any other room: no plugin that is on hears spawnNpc");
}

void RoomReader::checkItems(const Room& room) const {
  checkPlaced(room.ground, room.itemSpawns, "item spawn", Footing::FLOOR, game_.problems);
  if (!room.itemSpawns.empty() && !game_.bus.listens<SpawnItem>())
    noticeOnce(
        room.source.at("itemSpawns"),
        "items are skipped here and in any other room: no plugin that is on hears spawnItem");
}

void RoomReader::checkExits(const Room& room) const {
  checkPlaced(room.ground, room.exits, "exit", Footing::ANY, game_.problems);
  const float range = settings_.exits.range;
  for (const Exit& exit : room.exits) {
    if (exit.secret && exit.when.empty())
      game_.problems.error(exit.source.at("secret"), "nothing says when this secret is found",
                           "add a `when`, as in `when: lever.NAME`");
    const Vec2 at = xy(exit);
    if (!room.ground.contains(at)) continue;
    const auto floor = nearestFloor(room.ground, at, static_cast<int>(range) + 1);
    if (floor && distance(at, xy(*floor)) <= range) continue;
    game_.problems.warning(
        exit.source, fmt::format("the exit at ({}, {}) is too deep in a wall to reach", at.x, at.y),
        moveToFloor(room.ground, at));
  }
}

void RoomReader::checkEvents(const Room& room) const {
  for (const Node event : room.onEnter) scripted_.check(event);
  for (const Node event : room.onCleared) {
    scripted_.check(event);
    if (const Node prize = event[identityOf<SpawnItem>.name]; prize && !prize["pickup"])
      game_.problems.warning(prize, "this item is lost if the player leaves without it",
                             fmt::format("name it, as with `pickup: {}/prize`", room.id));
  }
  checkIds(room.triggers, "trigger", game_.problems);
  for (const Trigger& trigger : room.triggers)
    if (trigger.area)
      checkOnMap(room.ground, xy(*trigger.area), trigger.source["area"], "area", game_.problems);
}

void RoomReader::checkDecor(const Room& room) const {
  decor_.checkSound(room.music, room.source.at("music"));
  checkPlaced(room.ground, room.props, "prop", Footing::ANY, game_.problems);
}

} // namespace kata::rooms
