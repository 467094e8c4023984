#pragma once
// A room as its file describes it.

#include "reading/layout.hpp"

#include <kata/events/drawing.hpp>
#include <kata/reader.hpp>
#include <kata/traits.hpp>

namespace kata::rooms {

/// A coordinate that is missing or malformed stays at this, and is not complained about twice.
inline constexpr float nowhere = std::numeric_limits<float>::quiet_NaN();

struct Placed {
  Name id;
  float x = nowhere;
  float y = nowhere;
  Node source;
  static constexpr std::array rules{required("x"), required("y")};
};
KATA_STRUCT(Placed, (id, x, y));

struct TileChange {
  Name id;
  int x = 0;
  int y = 0;
  std::string tile;
  Node source;
  static constexpr std::array rules{required("x"), required("y")};
};
KATA_STRUCT(TileChange, (id, x, y, tile));

struct Spawn : Placed {
  When when;
  Node with;
};
KATA_STRUCT_EXTENDS(Spawn, Placed, (when, with));

struct Fixture : Spawn {
  Name kind;
  static constexpr std::array rules{required("kind"), mentions("kind", "kinds", KATA_ERROR)};
};
KATA_STRUCT_EXTENDS(Fixture, Spawn, (kind));

struct EnemySpawn : Fixture {
  int wave = 1;
  static constexpr std::array rules{between("wave", 1, 1000)};
};
KATA_STRUCT_EXTENDS(EnemySpawn, Fixture, (wave));

struct NpcSpawn : Spawn {
  Name npcId;
  bool orNear = false;
  static constexpr std::array rules{required("npcId"), mentions("npcId", "npcs", KATA_ERROR)};
};
KATA_STRUCT_EXTENDS(NpcSpawn, Spawn, (npcId, orNear));

struct ItemSpawn : Spawn {
  Name itemId;
  static constexpr std::array rules{required("itemId"), mentions("itemId", "items")};
};
KATA_STRUCT_EXTENDS(ItemSpawn, Spawn, (itemId));

struct PlacedProp : Placed {
  Name prop;
  bool flip = false;
  When when;
  static constexpr std::array rules{required("prop"), mentions("prop", "props", KATA_ERROR)};
};
KATA_STRUCT_EXTENDS(PlacedProp, Placed, (prop, flip, when));

struct Exit : Placed {
  Name to;
  Name entry;
  bool requiresClear = false;
  When when;
  std::string lockedMessage;
  Name look;
  std::string title;
  bool orNear = false;
  bool secret = false;
  static constexpr std::array rules{required("to"), mentions("look", "exitLooks", KATA_ERROR),
                                    forPlayers("lockedMessage"), forPlayers("title", 48)};
};
KATA_STRUCT_EXTENDS(Exit, Placed,
                    (to, entry, requiresClear, when, lockedMessage, look, title, orNear, secret));

/// Where a room lies on its region's map.
struct MapCell {
  Name region;
  int x = 0;
  int y = 0;
  static constexpr std::array rules{required("region"), required("x"), required("y"),
                                    between("x", -10000, 10000), between("y", -10000, 10000)};
};
KATA_STRUCT(MapCell, (region, x, y));

/// The player bears its traits while there.
struct Room : Traits {
  std::string title;
  Name theme;
  Name music;
  std::optional<MapCell> map;
  bool unlinked = false;
  bool shutsDoors = false; ///< every exit `requiresClear`
  float grace = 0;         ///< seconds after arriving in which nothing hurts the player
  std::optional<Color> ambient;
  bool themeTiles = true; ///< whether its theme draws its walls and floor
  Node art;
  Node layout;
  std::vector<TileChange> tiles;
  std::vector<Placed> entryPoints;
  std::vector<NpcSpawn> npcSpawns;
  std::vector<EnemySpawn> enemySpawns;
  std::vector<Fixture> fixtures;
  std::vector<ItemSpawn> itemSpawns;
  std::vector<Exit> exits;
  std::vector<PlacedProp> props;
  std::vector<Node> onEnter;
  std::vector<Node> onCleared;

  Node source;
  Name id;
  Layout ground;                     ///< `layout`, with `tiles` applied
  TileLayers layers;                 ///< `art`
  std::shared_ptr<Reader> artReader; ///< which holds its lists

  static constexpr std::array rules{mentions("theme", "themes", KATA_ERROR),
                                    between("grace", 0, 60), forPlayers("title", 48)};

  /// The first if `entry` is empty. Null if there is no such entry point.
  const Placed* entryPoint(Name entry) const {
    for (const Placed& point : entryPoints)
      if (!entry || point.id == entry) return &point;
    return nullptr;
  }
};
KATA_STRUCT_EXTENDS(Room, Traits,
                    (title, theme, music, map, unlinked, shutsDoors, grace, ambient, themeTiles,
                     art, layout, tiles, entryPoints, npcSpawns, enemySpawns, fixtures, itemSpawns,
                     exits, props, onEnter, onCleared));

/// Of all that is written but its title, so that it is the same in every language.
std::string digestOf(const Room& room);

inline Name traitsOfRoom(Name id) {
  return "room." + id.str();
}

} // namespace kata::rooms
