#pragma once

#include "exits.hpp"
#include "fight/waves.hpp"
#include "known_rooms.hpp"
#include "scenery/fade.hpp"

namespace kata::rooms {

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
  std::vector<int> fired;    ///< triggers, by their place in the list
  std::vector<Entity> props; ///< likewise
};
KATA_STRUCT(Visit,
            (room, roomId, title, entry, arriving, filled, clear, owing, waiting, fired, props));

/// Entering rooms and clearing them.
///
/// Entering takes two rounds. The first swaps the room and its grid. The second, on hearing its
/// own `roomEntered`, fills the room: by then the grid, and a new game's facts, can be read.
/// `onEnter` follows at once, or as soon as a new player is there, so that it can name `$player`.
class Visits {
public:
  Visits(Context& game, const Settings& settings, const ScriptedEvents& scripted,
         AllRooms& allRooms, const Decor& decor);

  void beginGame(Name roomId);
  void enter(const EnterRoom& request);
  void restart();
  void arrive(const RoomEntered& entered);
  /// Ends the arrival, if the room has been filled.
  void welcome();
  void interact(const Interact& interaction);
  void think();
  void settle();
  /// A room has been defined, or with none, all have been read again.
  void roomChanged(Name roomId = {});

private:
  bool exists(const EnterRoom& place);
  const Room* destination(const EnterRoom& request);
  void swapTo(const Room& room, Name entry);
  /// Returns whether a new player is on the way.
  bool fill(const Room& room);
  bool publishPostponed();
  void fireTrigger();
  void announce();

  Context& game_;
  Bus& bus_;
  const Settings& settings_;
  const ScriptedEvents& scripted_;
  AllRooms& allRooms_;
  Progress progress_;
  Conditions conditions_;
  Scenery scenery_;
  Spawns spawns_;
  Clearing clearing_;
  Waves waves_;
  Exits exits_;
  KnownRooms known_;
  Fade fade_;
  Visit visit_;
};

} // namespace kata::rooms
