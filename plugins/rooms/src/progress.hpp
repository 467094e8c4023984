#pragma once

#include <kata/describe.hpp>

#include <map>
#include <string>
#include <vector>

namespace kata::rooms {

/// An event that content asked for while nobody heard it.
struct Postponed {
  Name roomId;
  std::string place;
  std::string event; ///< as JSON
  Name author;

  bool operator==(const Postponed&) const = default;
  static constexpr std::array rules{mentions("roomId", "rooms")};
};
KATA_STRUCT(Postponed, (roomId, place, event, author));

/// A fresh room that the player is in, or has been taken out of for want of its provider.
struct FreshVisit {
  int number = 0;
  std::string digest; ///< of its definition, since what was done there holds for that alone
};
KATA_STRUCT(FreshVisit, (number, digest));

/// What is saved.
struct Progress {
  std::vector<Name> cleared; ///< all that they were to spawn was spawned and beaten
  Name roomId;               ///< the last entered, and by which entry point
  Name entry;
  std::vector<Name> visited;
  std::map<Name, int> returns; ///< how often each was entered again
  /// By room, the enemy spawns that stay dead. Version 1.0 kept only `cleared`.
  std::map<Name, std::vector<std::string>> beaten;
  /// The rooms that were got through only because a plugin was absent.
  std::vector<Name> passed;
  std::vector<Postponed> postponed;
  /// Where the player was saved, if that has gone with its mod. It counts until they move on.
  Name lostRoomId;
  Name lostEntry;
  int seed = 0; ///< of generated rooms; 0 until one is asked for
  int freshVisits = 0;
  std::map<Name, FreshVisit> fresh;

  static constexpr std::array rules{mentions("cleared", "rooms"), mentions("roomId", "rooms"),
                                    mentions("visited", "rooms"), mentions("beaten", "rooms"),
                                    mentions("passed", "rooms"),  mentions("lostRoomId", "rooms"),
                                    mentions("fresh", "rooms"),   mentions("returns", "rooms")};
};
KATA_STRUCT(Progress, (cleared, roomId, entry, visited, returns, beaten, passed, postponed,
                       lostRoomId, lostEntry, seed, freshVisits, fresh));

} // namespace kata::rooms
