#include "explorer.hpp"

#include <deque>
#include <set>

namespace kata::bot {
namespace {

enum class Lure { UNEXPLORED, NEWS, LAST_ROOM, ANOTHER_LOOK };

int branchBehind(const Place& place, Name to) {
  if (place.depth > 0) return place.branch;
  return static_cast<int>(std::ranges::find(place.doors, to, &Door::to) - place.doors.begin());
}

std::optional<Lure> lureOf(const Place& place, int news) {
  if (!place.cleared) return Lure::NEWS;
  if (place.news == news) return std::nullopt;
  const bool waits = place.peopled || !std::ranges::all_of(place.doors, &Door::open);
  return waits ? Lure::NEWS : Lure::ANOTHER_LOOK;
}

} // namespace

void Explorer::enter(Name roomId) {
  if (const auto from = places.find(here); from != places.end())
    places.try_emplace(roomId, Place{.branch = branchBehind(from->second, roomId),
                                     .depth = from->second.depth + 1});
  places.try_emplace(roomId);
  here = roomId;
}

Name Explorer::nextRoom(int news, const std::vector<Name>& lastRooms) const {
  struct Way {
    Name room;
    Name first;
  };
  std::optional<std::tuple<Lure, int, int>> best;
  Name choice;
  // Breadth first, so of equals the nearest is met first, and kept.
  const auto consider = [&](std::tuple<Lure, int, int> rank, Name first) {
    if (best && *best <= rank) return;
    best = rank;
    choice = first;
  };
  std::set<Name> met{here};
  for (std::deque<Way> ways{{here}}; !ways.empty(); ways.pop_front()) {
    const Way way = ways.front();
    const Place& place = places.at(way.room);
    if (const auto lure = lureOf(place, news); lure && way.first)
      consider({*lure, 0, 0}, way.first);
    for (const Door& door : place.doors) {
      if (!door.open || !met.insert(door.to).second) continue;
      const Name first = way.first ? way.first : door.to;
      if (places.contains(door.to))
        ways.push_back({door.to, first});
      else
        consider({List<Name>(lastRooms).contains(door.to) ? Lure::LAST_ROOM : Lure::UNEXPLORED,
                  branchBehind(place, door.to), place.depth},
                 first);
    }
  }
  return choice;
}

} // namespace kata::bot
