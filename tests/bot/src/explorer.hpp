#pragma once

#include "settings.hpp"

#include <kata/context.hpp>

namespace kata::bot {

struct Door {
  Name to;
  bool open = false; ///< when last seen
};
KATA_STRUCT(Door, (to, open));

/// A room that it has been in.
struct Place {
  std::vector<Door> doors;
  int branch = 0; ///< which of the first room's doors it lies behind
  int depth = 0;
  bool peopled = false;
  bool cleared = false;
  int news = -1; ///< how much it knew when it last did all that there was to do here
};
KATA_STRUCT(Place, (doors, branch, depth, peopled, cleared, news));

/// The map in the bot's head. It starts blank.
struct Explorer {
  std::map<Name, Place> places;
  Name here;

  void enter(Name roomId);
  /// The next room on the way to what is most worth a look. In order, that is: an open door never
  /// taken, one dungeon at a time and side rooms first; people and shut doors not seen since the
  /// latest news; one of `lastRooms`; and any room not seen since then.
  Name nextRoom(int news, const std::vector<Name>& lastRooms) const;
};
KATA_STRUCT(Explorer, (places, here));

} // namespace kata::bot
