#pragma once
// The current room. Served by `rooms`.

#include <kata/describe.hpp>

namespace kata {

/// The room is an entity, new at each visit, and the parent of all that should go with it.
struct CurrentRoom {
  Entity entity;
  Name roomId;
  Text title;
  bool cleared = false;
};
KATA_STATE(CurrentRoom, "currentRoom", 1, (entity, roomId, title, cleared));

/// <kata/grid.hpp> reads it.
struct RoomGrid {
  Entity entity;
  int width = 0;
  int height = 0;
  List<std::uint8_t> walls; ///< 1 for a wall, at y * width + x
};
KATA_STATE(RoomGrid, "roomGrid", 1, (entity, width, height, walls));

/// The room is clear, in `settle`, when no hold remains. Retain one for each hostile entity, and
/// a successor's before dropping its predecessor's.
struct RoomHold {
  Entity entity;
  Name tag;
};
KATA_STATE(RoomHold, "roomHold", 1, (entity, tag));

struct EnterRoom {
  Name roomId;
  Name entry; ///< the first entry point if empty
};
KATA_EVENT(EnterRoom, "enterRoom", 1, (roomId, entry));
KATA_REQUEST(EnterRoom);

/// Enters the current room again as it was last entered, with a new player if that one is dead.
struct RestartRoom {};
KATA_EVENT(RestartRoom, "restartRoom", 1, ());
KATA_REQUEST(RestartRoom);

/// Adds or replaces a room. `room` is what its file would hold.
struct DefineRoom {
  Name roomId;
  Data room;
  bool fresh = false; ///< it is for one visit, and is forgotten when the player leaves it
};
KATA_EVENT(DefineRoom, "defineRoom", 1, (roomId, room, fresh));
KATA_REQUEST(DefineRoom);

/// A room that a manifest lists under `provides: {rooms: [...]}` is about to be entered, and is not
/// defined. Its provider answers with `defineRoom` at once.
struct RoomWanted {
  Name roomId;
  int seed = 0;  ///< this room's own, and the same throughout a playthrough
  int visit = 1; ///< counts the playthrough's fresh rooms, and is the same when a save is loaded
};
KATA_EVENT(RoomWanted, "roomWanted", 1, (roomId, seed, visit));

/// A fresh room has been left. Drop all that you keep under its id, which may be used again.
struct RoomForgotten {
  Name roomId;
};
KATA_EVENT(RoomForgotten, "roomForgotten", 1, (roomId));

/// The old room is gone and the new one's grid is readable; its spawns follow.
struct RoomEntered {
  Name roomId;
  Entity room;
  Name entry;
};
KATA_EVENT(RoomEntered, "roomEntered", 1, (roomId, room, entry));

/// The last hold has gone, or the room was entered with none. A new hold makes it unclear again.
struct RoomCleared {
  Name roomId;
  bool earned = true; ///< false if enemies are missing only because their plugin is: save nothing
};
KATA_EVENT(RoomCleared, "roomCleared", 1, (roomId, earned));

/// Content has asked for an event that no running plugin hears, or its author has stopped. `rooms`
/// saves it, and publishes it once that is over and the player is in that room.
/// <kata/scripted.hpp> asks for this.
struct PostponeEvent {
  Name roomId;
  Text place;  ///< where it is written; asking again from there changes nothing
  Data event;  ///< as it is written
  Name author; ///< the plugin whose file it is in, if any
};
KATA_EVENT(PostponeEvent, "postponeEvent", 1, (roomId, place, event, author));

/// One of a room's `npcSpawns`, minted under the room.
struct SpawnNpc {
  Entity entity;
  Name npcId;
  float x = 0;
  float y = 0;
  Data with;
};
KATA_EVENT(SpawnNpc, "spawnNpc", 1, (entity, npcId, x, y, with));
KATA_REQUEST(SpawnNpc);

/// Retained for each NPC in the room.
struct Npc {
  Entity entity;
  Name npcId;
};
KATA_STATE(Npc, "npc", 1, (entity, npcId));

/// One of a room's `itemSpawns`, minted under the room.
struct SpawnItem {
  Entity entity;
  Name itemId;
  float x = 0;
  float y = 0;
  Name pickup; ///< the same at every visit, so that it can stay taken
  Data with;
};
KATA_EVENT(SpawnItem, "spawnItem", 1, (entity, itemId, x, y, pickup, with));
KATA_REQUEST(SpawnItem);

} // namespace kata
