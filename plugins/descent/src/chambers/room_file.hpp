#pragma once
// As much of a room's file as a chamber needs. docs/content/rooms.md has the keys.

#include <kata/conditions.hpp>
#include <kata/node.hpp>

namespace kata::descent {

struct PlacedProp {
  Name prop;
  float x = 0;
  float y = 0;
  bool flip = false;
};
KATA_STRUCT(PlacedProp, (prop, x, y, flip));

struct PlacedKind {
  Name kind;
  float x = 0;
  float y = 0;
  std::string with; ///< JSON
  int wave = 0;     ///< 0 for a fixture
};

struct PlacedNpc {
  Name npcId;
  float x = 0;
  float y = 0;
};
KATA_STRUCT(PlacedNpc, (npcId, x, y));

struct PlacedExit {
  Name id;
  float x = 0;
  float y = 0;
  Name to;
  std::string title;
  When when;
  std::string lockedMessage;
};
KATA_STRUCT(PlacedExit, (id, x, y, to, title, when, lockedMessage));

struct RoomFile {
  std::string title;
  Name theme;
  Name music;
  float grace = 0;
  std::string layout;
  std::string art; ///< keys in JSON, each with its comma
  Vec2 start;
  std::vector<PlacedKind> enemies;
  std::vector<PlacedKind> fixtures;
  std::vector<PlacedNpc> npcs;
  std::vector<PlacedExit> exits;
  std::vector<PlacedProp> props;

  std::string json() const;
};

} // namespace kata::descent
