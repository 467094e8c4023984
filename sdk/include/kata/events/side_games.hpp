#pragma once
// A game beside the story, such as the Descent. It has one run at a time and a profile that
// outlasts its runs, and neither touches a slot. Served by `saves`, whose answers take a tick.

#include <kata/events/saves.hpp>

namespace kata {

/// Retained by the plugin that runs one, from `start` on. The first 16 are answered by `sideSave`.
struct SideGame {
  Name tag;             ///< its id: letters, digits, `-` and `_`
  bool playing = false; ///< the playthrough in hand is a run of it, so the story's quests rest
};
KATA_STATE(SideGame, "sideGame", 1, (tag, playing));

/// What is stored of a side game.
struct SideSave {
  Name tag;
  SlotStatus run = SlotStatus::EMPTY;
  Text place; ///< the title of the room in which that run waits
  SlotStatus profileStatus = SlotStatus::EMPTY;
  int profileVersion = 0;
  Data profile;
  int today = 0; ///< as in 20310309, by Greenwich time. 0 if the saves are kept in memory
};
KATA_STATE(SideSave, "sideSave", 1,
           (tag, run, place, profileStatus, profileVersion, profile, today));
KATA_BEYOND_PLAYTHROUGH(SideSave);

/// Saves and leaves the game in hand, and begins a run. Answered by `gameStarted` or `slotRefused`.
struct StartRun {
  Name sideGame;
  Name roomId; ///< where a new one begins, in place of any that is stored. None resumes that one
};
KATA_EVENT(StartRun, "startRun", 1, (sideGame, roomId));
KATA_BEYOND_PLAYTHROUGH(StartRun);

/// The run in hand is over: its save is erased, and it is saved no more.
struct FinishRun {};
KATA_EVENT(FinishRun, "finishRun", 1, ());
KATA_BEYOND_PLAYTHROUGH(FinishRun);

/// Goes back to the slot from which the side game was entered, or else to the title screen.
struct LeaveSideGame {};
KATA_EVENT(LeaveSideGame, "leaveSideGame", 1, ());
KATA_BEYOND_PLAYTHROUGH(LeaveSideGame);

/// Stores the profile, as safely as a save. Answered by a changed `sideSave`, or `saveFailed`.
struct KeepProfile {
  Name sideGame;
  int version = 1;
  Data profile;
};
KATA_EVENT(KeepProfile, "keepProfile", 1, (sideGame, version, profile));
KATA_BEYOND_PLAYTHROUGH(KeepProfile);

} // namespace kata
