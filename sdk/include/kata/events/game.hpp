#pragma once
// The course of a game, and its saved form. `Memory::saved` does the saving and restoring.

#include <kata/describe.hpp>

namespace kata {

/// Asks for the title screen, which is a plugin that hears this and can start a game. With none at
/// launch, play begins at once: from the latest save if `saves` has one, and otherwise anew.
struct ShowTitle {};
KATA_EVENT(ShowTitle, "showTitle", 1, ());

/// Asks every plugin for its progress.
struct SaveRequested {};
KATA_EVENT(SaveRequested, "saveRequested", 1, ());
KATA_BEYOND_PLAYTHROUGH(SaveRequested);

/// One plugin's progress.
struct SaveSection {
  Name plugin;
  int version = 1;
  Data data;
};
KATA_EVENT(SaveSection, "saveSection", 1, (plugin, version, data));
KATA_BEYOND_PLAYTHROUGH(SaveSection);

/// Play begins afresh: forget the fight in hand. A new game has no sections.
struct GameStarted {
  Name roomId; ///< where, if not the usual place
  List<SaveSection> sections;
};
KATA_EVENT(GameStarted, "gameStarted", 1, (roomId, sections));
KATA_BEYOND_PLAYTHROUGH(GameStarted);

/// Follows `gameStarted` in the same phase, once all that that set off has been delivered: every
/// gameplay plugin has restored its state, and the first room and the player are there.
struct GameReady {};
KATA_EVENT(GameReady, "gameReady", 1, ());
KATA_BEYOND_PLAYTHROUGH(GameReady);

/// Asks for the ending: the story is complete.
struct EndGame {};
KATA_EVENT(EndGame, "endGame", 1, ());
KATA_REQUEST(EndGame);

/// Says that this is a good moment to save: something has been achieved that should not be lost.
struct Checkpoint {
  /// If given, the save is also kept under this title. Of one title, the first and latest stay.
  Text restorePoint;
};
KATA_EVENT(Checkpoint, "checkpoint", 1, (restorePoint));

} // namespace kata
