#include "map_layout.hpp"

#include <algorithm>

namespace kata::minimap {
namespace {

Mark markOf(const KnownRoom& room, const KnownRoom& here) {
  if (room.tag == here.tag) return Mark::HERE;
  if (!room.visited) return Mark::UNEXPLORED;
  return room.cleared ? Mark::CLEARED : Mark::HOSTILE;
}

/// The cells that are shown along one axis.
struct Span {
  int first = 0;
  int count = 0;
};

Span spanOf(const std::vector<const KnownRoom*>& rooms, int KnownRoom::* axis, int here, int most) {
  int least = here;
  int greatest = here;
  for (const KnownRoom* room : rooms) {
    least = std::min(least, room->*axis);
    greatest = std::max(greatest, room->*axis);
  }
  const int count = std::min(greatest - least + 1, most);
  return {std::clamp(here - count / 2, least, greatest - count + 1), count};
}

} // namespace

MapLayout layoutOf(const KnownRoom& here, const Retained<KnownRoom>& known, Tile most) {
  std::vector<const KnownRoom*> rooms;
  for (const KnownRoom& room : known)
    if (room.placed && room.region == here.region) rooms.push_back(&room);
  std::ranges::sort(rooms, {}, &KnownRoom::tag);

  const Span across = spanOf(rooms, &KnownRoom::x, here.x, most.x);
  const Span up = spanOf(rooms, &KnownRoom::y, here.y, most.y);
  MapLayout layout{.columns = across.count, .rows = up.count};
  for (const KnownRoom* room : rooms)
    layout.cells.push_back({room->tag,
                            {room->x - across.first, up.first + up.count - 1 - room->y},
                            markOf(*room, here)});
  for (std::size_t a = 0; a < rooms.size(); ++a)
    for (std::size_t b = a + 1; b < rooms.size(); ++b)
      if (rooms[a]->neighbours.contains(rooms[b]->tag) ||
          rooms[b]->neighbours.contains(rooms[a]->tag))
        layout.links.push_back({layout.cells[a], layout.cells[b]});
  return layout;
}

} // namespace kata::minimap
