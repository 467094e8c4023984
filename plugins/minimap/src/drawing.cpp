#include "drawing.hpp"

#include <algorithm>

namespace kata::minimap {
namespace {

constexpr int margin = 8; // as the HUD's
constexpr int padding = 4;
constexpr Tile pitch{19, 18};
constexpr Tile roomSize{15, 13};
constexpr Tile lockSize{5, 7};
constexpr int order = 5;

Name artOf(Mark mark) {
  constexpr std::array names{"unexplored", "hostile", "cleared", "here"};
  return names.at(static_cast<std::size_t>(mark));
}

class Pen {
public:
  Pen(Canvas& canvas, const MapLayout& layout, const Settings& settings)
      : canvas_(canvas), layout_(layout), settings_(settings),
        size_{layout.columns * pitch.x, layout.rows * pitch.y},
        origin_{canvasWidth - margin - padding - size_.x,
                canvasHeight - margin - padding - size_.y} {}

  HudCorner frame() {
    const Rect place = Rect{origin_.x, origin_.y, size_.x, size_.y}.inset(-padding);
    canvas_.art("frame", place, order);
    return {.width = place.width + margin, .height = place.height + margin};
  }

  void room(const Cell& cell) {
    if (layout_.shows(cell.place)) stamp(artOf(cell.mark), centre(cell.place), roomSize, order + 2);
  }

  /// Across and then up or down, for rooms that are not in line.
  void link(Link link, List<Name> shut) {
    if (link.to.mark == Mark::HERE) std::swap(link.from, link.to);
    const bool explored = link.from.mark != Mark::UNEXPLORED && link.to.mark != Mark::UNEXPLORED;
    const Color color = explored ? settings_.link : settings_.unexploredLink;
    const Tile from = centre(link.from.place);
    const Tile to = centre(link.to.place);
    const Tile bend{to.x, from.y};
    line(from, bend, color, explored ? 1 : 0);
    line(bend, to, color, explored ? 1 : 0);

    if (link.from.mark != Mark::HERE || !shut.contains(link.to.roomId)) return;
    const Tile next = bend == from ? to : bend;
    stamp("shut",
          {from.x + std::clamp(next.x - from.x, -pitch.x / 2, pitch.x / 2),
           from.y + std::clamp(next.y - from.y, -pitch.y / 2, pitch.y / 2)},
          lockSize, order + 3);
  }

private:
  Tile centre(Tile place) const {
    // A room that is far out of view only gives its link a direction.
    return {origin_.x + std::clamp(place.x, -1, layout_.columns) * pitch.x + pitch.x / 2,
            origin_.y + std::clamp(place.y, -1, layout_.rows) * pitch.y + pitch.y / 2};
  }

  void stamp(Name art, Tile centre, Tile size, int depth) {
    canvas_.art(art, {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y}, depth);
  }

  /// It has `spread` pixels to each side, and is cut off at the frame.
  void line(Tile from, Tile to, Color color, int spread) {
    const int left = std::max(std::min(from.x, to.x) - spread, origin_.x - 1);
    const int top = std::max(std::min(from.y, to.y) - spread, origin_.y - 1);
    const int right = std::min(std::max(from.x, to.x) + spread, origin_.x + size_.x);
    const int bottom = std::min(std::max(from.y, to.y) + spread, origin_.y + size_.y);
    if (from != to) canvas_.box({left, top, right - left + 1, bottom - top + 1}, color, order + 1);
  }

  Canvas& canvas_;
  const MapLayout& layout_;
  const Settings& settings_;
  Tile size_;
  Tile origin_;
};

} // namespace

HudCorner draw(Canvas& canvas, const MapLayout& layout, List<Name> shut, const Settings& settings) {
  Pen pen(canvas, layout, settings);
  for (const Cell& cell : layout.cells) pen.room(cell);
  for (const Link& link : layout.links) pen.link(link, shut);
  return pen.frame();
}

} // namespace kata::minimap
