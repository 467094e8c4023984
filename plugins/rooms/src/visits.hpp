#pragma once

#include "exits.hpp"
#include "fight/grace.hpp"
#include "fight/waves.hpp"
#include "generated_rooms.hpp"
#include "scenery/fade.hpp"

namespace kata::rooms {

/// A game that has begun, and has no room yet.
struct Opening {
  EnterRoom saved;
  EnterRoom lost; ///< comes first, if it can be had again
  bool resumes = false;
  std::vector<Name> asked; ///< of providers
};
KATA_STRUCT(Opening, (saved, lost, resumes, asked));

/// One stay in one room.
struct Visit {
  Entity room;
  Name roomId;
  std::string title;
  Name entry;
  bool arriving = false; ///< `onEnter` has yet to be published
  bool filled = false;   ///< `roomEntered` has been heard
  bool clear = false;
  bool owing = true; ///< an event that was postponed here may now be heard
  std::vector<EnterRoom> waiting;
  Entity bearer;             ///< of the room's traits: the player, if there is one
  std::vector<Entity> props; ///< by their place in the list
  bool resumed = false;      ///< a save was loaded here
  // What waits for a provider's answer is one of these.
  std::optional<Opening> opening;
  EnterRoom next;
};
KATA_STRUCT(Visit, (room, roomId, title, entry, arriving, filled, clear, owing, waiting, bearer,
                    props, resumed, opening, next));

/// Entering rooms and clearing them.
///
/// Entering takes two rounds. The first swaps the room and its grid. The second, on hearing its
/// own `roomEntered`, fills the room: by then the grid, and a new game's facts, can be read.
/// `onEnter` follows at once, or as soon as a new player is there, so that it can name `$player`.
/// Before all that, a generated room is asked for. The old room stands until the answer comes.
class Visits {
public:
  Visits(Context& game, const Settings& settings, const ScriptedEvents& scripted,
         AllRooms& allRooms, const Decor& decor);

  void beginGame(Name roomId);
  void enter(const EnterRoom& request);
  void restart();
  void define(const DefineRoom& request);
  /// Goes on with the room that was asked for, if any, or else without it.
  void stopWaiting();
  void arrive(const RoomEntered& entered);
  /// Ends the arrival, if the room has been filled.
  void welcome();
  void interact(const Interact& interaction);
  void think();
  void settle();
  /// All rooms have been read again.
  void roomsChanged();

private:
  void open(Opening opening);
  void go(const EnterRoom& request);
  void leaveIfDeserted();
  /// False if the start room is out of reach too.
  bool returnToStart();
  bool exists(const EnterRoom& place);
  const Room* destination(const EnterRoom& request);
  void swapTo(const Room& room, Name entry);
  /// Returns whether a new player is on the way.
  bool fill(const Room& room);
  bool publishPostponed();
  /// Puts the room's traits in force, or with 0 takes them away.
  void grantTraits(int count);
  void announce();

  Context& game_;
  Bus& bus_;
  const Settings& settings_;
  const ScriptedEvents& scripted_;
  AllRooms& allRooms_;
  ActiveTraits& traits_;
  Progress progress_;
  Conditions conditions_;
  Scenery scenery_;
  Spawns spawns_;
  Clearing clearing_;
  Waves waves_;
  Exits exits_;
  KnownRooms known_;
  GeneratedRooms generated_;
  Fade fade_;
  Grace grace_;
  Visit visit_;
};

} // namespace kata::rooms
