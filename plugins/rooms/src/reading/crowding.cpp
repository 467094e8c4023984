#include "reading/crowding.hpp"

#include "reading/routes.hpp"

#include <kata/definitions.hpp>
#include <kata/format.hpp>

#include <set>

namespace kata::rooms {
namespace {

constexpr float farthestMove = 24;
constexpr float neighbouring = 1.5F; // takes in the eight tiles around one

/// Knows which places of a room are taken, and finds free ones.
class Usher {
public:
  Usher(const Room& room, const Decor& decor, float range)
      : room_(room), range_(range), walkable_(walkableTiles(room, decor)) {
    keepClear(room.entryPoints, range);
    keepClear(room.enemySpawns);
    keepClear(room.fixtures);
    keepClear(room.itemSpawns);
    keepClear(room.props);
  }

  void take(Vec2 at) {
    for (const Tile tile : tilesWithin(at, range_)) crowded_.insert(tile);
    for (const Tile tile : tilesWithin(at, range_ + 1)) unfit_.insert(tile);
  }

  /// Takes it, unless it is within reach of one that is taken.
  bool claim(Vec2 at) {
    if (crowded_.contains(tileAt(at))) return false;
    take(at);
    return true;
  }

  /// Returns false, and leaves it where it is, if nothing is free.
  bool move(Placed& thing) {
    const std::optional<Vec2> at = nearestFree(xy(thing));
    if (!at) return false;
    thing.x = at->x;
    thing.y = at->y;
    take(*at);
    return true;
  }

private:
  void keepClear(const auto& things, float radius = 1) {
    for (const Placed& thing : things)
      if (room_.ground.contains(xy(thing)))
        for (const Tile tile : tilesWithin(xy(thing), radius)) unfit_.insert(tile);
  }

  /// With floor all around it, so that whoever stands there blocks no way.
  bool isFree(Tile tile) const {
    return !unfit_.contains(tile) &&
           std::ranges::all_of(tilesWithin(xy(tile), neighbouring), [this](Tile it) {
             return room_.ground.contains(it) && walkable_[room_.ground.index(it)];
           });
  }

  std::optional<Vec2> nearestFree(Vec2 wanted) const {
    std::optional<Vec2> nearest;
    for (const Tile tile : tilesWithin(wanted, farthestMove))
      if ((!nearest || distance(wanted, xy(tile)) < distance(wanted, *nearest)) && isFree(tile))
        nearest = xy(tile);
    return nearest;
  }

  const Room& room_;
  float range_;
  std::vector<bool> walkable_;
  std::set<Tile> crowded_; // within reach of an exit or NPC
  std::set<Tile> unfit_;   // to be moved to
};

void moveAside(Room& room, const Decor& decor, float range, Problems& problems) {
  std::vector<Placed*> fixed;
  std::vector<Placed*> movable;
  const auto sort = [&](auto& things) {
    for (auto& thing : things)
      if (room.ground.contains(xy(thing))) (thing.orNear ? movable : fixed).push_back(&thing);
  };
  sort(room.exits);
  sort(room.npcSpawns);
  if (movable.empty()) return;

  Usher usher(room, decor, range);
  for (const Placed* thing : fixed) usher.take(xy(*thing));
  std::erase_if(movable, [&](const Placed* thing) { return usher.claim(xy(*thing)); });
  for (Placed* thing : movable)
    if (!usher.move(*thing))
      problems.warning(thing->source,
                       fmt::format("there is no free place within {} tiles of ({}, {})",
                                   farthestMove, thing->x, thing->y),
                       "ask for a place with more open floor around it");
}

Name nameOf(const NpcSpawn& spawn) {
  return spawn.npcId;
}
Name nameOf(const Exit& exit) {
  return exit.id ? exit.id : exit.to;
}

/// Of two on one tile the player can use only one. Whoever wrote both can mend that, or has let
/// conditions have them take turns. Two who have never met can do neither, so the game goes on.
template <class T>
void checkSharedTiles(const std::vector<T>& things, Context& game) {
  constexpr bool npcs = std::is_same_v<T, NpcSpawn>;
  const std::string_view what = npcs ? "NPCs" : "exits";
  const auto author = [&](const T& thing) { return authorOf(game, thing.source.at("x")); };
  const auto whose = [&](const T& thing) {
    return fmt::format("'{}' of {}", nameOf(thing),
                       author(thing) ? author(thing).text() : "the game");
  };
  std::map<Tile, const T*> taken;
  for (const T& thing : things) {
    const bool comesAndGoes = npcs && !thing.when.empty();
    if (comesAndGoes || !isFinite(xy(thing))) continue;
    const auto [earlier, fresh] = taken.emplace(tileAt(xy(thing)), &thing);
    if (fresh) continue;
    const auto& [tile, other] = *earlier;
    const std::string both = fmt::format("are both on the tile ({}, {})", tile.x, tile.y);
    const std::string own =
        fmt::format("the {} '{}' and '{}' {}", what, nameOf(*other), nameOf(thing), both);
    if (author(*other) != author(thing))
      game.problems.warning(thing.source,
                            fmt::format("the {} {} and {} {}; the first is at {}", what,
                                        whose(*other), whose(thing), both, other->source.place()),
                            "move one of them, or give it `orNear: true`, as a patch can");
    else if (npcs && !thing.orNear && !other->orNear)
      game.problems.error(thing.source, own, "move one of them");
    else if (other->when.empty() && thing.when.empty())
      game.problems.warning(thing.source, own, "move one of them");
  }
}

} // namespace

void settleCrowding(Room& room, const Decor& decor, float range, Context& game) {
  moveAside(room, decor, range, game.problems);
  checkSharedTiles(room.npcSpawns, game);
  checkSharedTiles(room.exits, game);
}

} // namespace kata::rooms
