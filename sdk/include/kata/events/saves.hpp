#pragma once
// Save slots. Served by `saves`, a host plugin: an answer comes a tick after the request, and the
// way to know that one will come is that slots are retained.
//
// A host cannot ask for anything in the program's last tick. So whoever starts games in slots
// should answer `quit` with `saveRequested`, and `saves` keeps what that brings in.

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

/// One for each slot, in order.
struct SaveSlot {
  Name tag;     ///< `slot`, as text
  int slot = 0; ///< from 1
  SlotStatus status = SlotStatus::EMPTY;
  Text place; ///< the room's title
  int secondsPlayed = 0;
  std::int64_t savedAt = 0; ///< seconds since 1970, or 0 if unknown
  Text date;                ///< the same in local time, as in "2031-03-09 18:05"
  bool latest = false;      ///< of those that can be loaded, it was saved last
};
KATA_STATE(SaveSlot, "saveSlot", 1,
           (tag, slot, status, place, secondsPlayed, savedAt, date, latest));

/// Retained while a game is being played.
struct CurrentSave {
  int slot = 0;                ///< 0 for a game that `saves` did not start, which is never stored
  bool savesOnLeaving = false; ///< leaving now would store the game as it stands
};
KATA_STATE(CurrentSave, "currentSave", 1, (slot, savesOnLeaving));

/// Answered by `gameStarted` or `slotRefused`.
struct StartNewGame {
  int slot = 0; ///< is overwritten; 0 for the first empty one
};
KATA_EVENT(StartNewGame, "startNewGame", 1, (slot));

/// Answered by `gameStarted` or `slotRefused`.
struct LoadGame {
  int slot = 0; ///< 0 for the latest
};
KATA_EVENT(LoadGame, "loadGame", 1, (slot));

/// Starts the game in hand again from its last save, whether or not it has a slot.
struct ReturnToLastSave {};
KATA_EVENT(ReturnToLastSave, "returnToLastSave", 1, ());

/// Empties a slot for good. Answered by a changed `saveSlot`, or `slotRefused`.
struct EraseSave {
  int slot = 0;
};
KATA_EVENT(EraseSave, "eraseSave", 1, (slot));

struct SlotRefused {
  int slot = 0;
  Text text; ///< why, for the player
};
KATA_EVENT(SlotRefused, "slotRefused", 1, (slot, text));

/// The slot now holds the last save.
struct GameSaved {
  int slot = 0;
};
KATA_EVENT(GameSaved, "gameSaved", 1, (slot));

/// The slot could not be written, and holds what it held before.
struct SaveFailed {
  int slot = 0;
  Text text; ///< why, for the player
};
KATA_EVENT(SaveFailed, "saveFailed", 1, (slot, text));

} // namespace kata
