#include "map_layout.hpp"

#include <algorithm>
#include <set>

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

  const Span across = spanOf(rooms, &KnownRoom::x, here.x, most.x);
  const Span up = spanOf(rooms, &KnownRoom::y, here.y, most.y);
  std::erase_if(rooms, [&](const KnownRoom* room) { // too far off for even a link to show
    return std::abs(room->x - here.x) > 2 * most.x || std::abs(room->y - here.y) > 2 * most.y;
  });
  std::ranges::sort(rooms, {}, &KnownRoom::tag);
  MapLayout layout{.columns = across.count, .rows = up.count};
  for (const KnownRoom* room : rooms)
    layout.cells.push_back({room->tag,
                            {room->x - across.first, up.first + up.count - 1 - room->y},
                            markOf(*room, here)});
  std::set<std::pair<std::ptrdiff_t, std::ptrdiff_t>> links;
  for (std::ptrdiff_t a = 0; a < std::ssize(rooms); ++a) {
    for (const Name neighbour : rooms[a]->neighbours) {
      const auto other = std::ranges::lower_bound(rooms, neighbour, {}, &KnownRoom::tag);
      const std::ptrdiff_t b = other - rooms.begin();
      if (other != rooms.end() && (*other)->tag == neighbour && a != b)
        links.insert(std::minmax(a, b));
    }
  }
  for (const auto& [a, b] : links) layout.links.push_back({layout.cells[a], layout.cells[b]});
  return layout;
}

} // namespace kata::minimap
