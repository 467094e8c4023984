#pragma once
// Save slots. Served by `saves`, a host plugin: an answer comes a tick after the request, and the
// way to know that one will come is that slots are retained.

#include <kata/describe.hpp>

namespace kata {

enum class SlotStatus {
  EMPTY,
  GOOD,
  BACKUP,  ///< the save is damaged, and its backup will be loaded
  DAMAGED, ///< so is the backup
  TOO_NEW  ///< a later version of the game, or of a plugin, wrote it
};
KATA_ENUM(SlotStatus, (EMPTY, GOOD, BACKUP, DAMAGED, TOO_NEW));

/// A plugin that a save was made with, and that is now off, gone or older.
struct LackingPlugin {
  Name id;
  Text saved;   ///< the version that the save names, if any
  Text running; ///< empty if none is
};
KATA_STRUCT(LackingPlugin, (id, saved, running));

/// One for each slot, in order.
struct SaveSlot {
  Name tag;     ///< `slot`, as text
  int slot = 0; ///< from 1
  SlotStatus status = SlotStatus::EMPTY;
  Text place; ///< the room's title
  int secondsPlayed = 0;
  std::int64_t savedAt = 0; ///< seconds since 1970, or 0 if unknown
  Text date;                ///< the same in local time, as in "2031-03-09 18:05"
  bool latest = false;      ///< it was saved last, whether or not it can be loaded
  Text file;                ///< empty if the slots are kept in memory
  List<LackingPlugin> lacks;
};
KATA_STATE(SaveSlot, "saveSlot", 1,
           (tag, slot, status, place, secondsPlayed, savedAt, date, latest, file, lacks));
KATA_BEYOND_PLAYTHROUGH(SaveSlot);

/// An earlier save that the player can go back to.
struct RestorePoint {
  Name tag;
  int slot = 0; ///< whose past it is; 0 for a save from before each game had slots of its own
  Text title;   ///< why it was kept
  Text place;
  int secondsPlayed = 0;
  std::int64_t savedAt = 0;
  Text date;
  int order = 0; ///< from 0, the newest
  List<LackingPlugin> lacks;
};
KATA_STATE(RestorePoint, "restorePoint", 1,
           (tag, slot, title, place, secondsPlayed, savedAt, date, order, lacks));
KATA_BEYOND_PLAYTHROUGH(RestorePoint);

/// Retained while a game is being played.
struct CurrentSave {
  int slot = 0;                ///< 0 for a game that `saves` did not start, which is never stored
  bool savesOnLeaving = false; ///< leaving now would store the game as it stands
};
KATA_STATE(CurrentSave, "currentSave", 1, (slot, savesOnLeaving));
KATA_BEYOND_PLAYTHROUGH(CurrentSave);

/// Answered by `gameStarted` or `slotRefused`.
struct StartNewGame {
  int slot = 0; ///< is overwritten; 0 for the first empty one
};
KATA_EVENT(StartNewGame, "startNewGame", 1, (slot));
KATA_BEYOND_PLAYTHROUGH(StartNewGame);

/// Answered by `gameStarted` or `slotRefused`.
struct LoadGame {
  int slot = 0; ///< 0 for the latest
  /// The tag of one to load instead. Its slot's own save becomes a restore point; one that has no
  /// slot goes into the first empty one.
  Name restorePoint;
  bool orNew = false; ///< if that is refused, a new game begins: in an empty slot, or else in none
};
KATA_EVENT(LoadGame, "loadGame", 1, (slot, restorePoint, orNew));
KATA_BEYOND_PLAYTHROUGH(LoadGame);

/// Starts the game in hand again from its last save, whether or not it has a slot.
struct ReturnToLastSave {};
KATA_EVENT(ReturnToLastSave, "returnToLastSave", 1, ());

/// Empties a slot for good. Answered by a changed `saveSlot`, or `slotRefused`.
struct EraseSave {
  int slot = 0;
};
KATA_EVENT(EraseSave, "eraseSave", 1, (slot));
KATA_BEYOND_PLAYTHROUGH(EraseSave);

struct SlotRefused {
  int slot = 0;
  Text text; ///< why, for the player
};
KATA_EVENT(SlotRefused, "slotRefused", 1, (slot, text));
KATA_BEYOND_PLAYTHROUGH(SlotRefused);

/// The slot now holds the last save.
struct GameSaved {
  int slot = 0;
};
KATA_EVENT(GameSaved, "gameSaved", 1, (slot));
KATA_BEYOND_PLAYTHROUGH(GameSaved);

/// The slot could not be written, and holds what it held before.
struct SaveFailed {
  int slot = 0;
  Text text; ///< why, for the player
};
KATA_EVENT(SaveFailed, "saveFailed", 1, (slot, text));
KATA_BEYOND_PLAYTHROUGH(SaveFailed);

} // namespace kata
