#include "scenery/tiling.hpp"

#include <kata/events/screen.hpp>
#include <kata/random.hpp>

#include <numeric>

namespace kata::rooms {
namespace {

enum class Part : std::uint8_t { GROUND, FACE, TOP };

/// How much of the wall beyond the map to draw: enough to finish a room that is not walled in, and
/// to fill the view around a small one.
int margin(int side, int viewPixels) {
  return 3 + std::max(0, viewPixels / pixelsPerUnit - side) / 2;
}

class Tiler {
public:
  Tiler(const Layout& map, const Weights& weights) : map_(map), weights_(weights) {}

  Tiling run() {
    const int wider = margin(map_.width, canvasWidth);
    const int taller = margin(map_.height, canvasHeight);
    for (int y = map_.height + taller - 1; y >= -taller; --y)
      for (int x = -wider; x < map_.width + wider; ++x) {
        at_ = {x, y};
        switch (part(0, 0)) {
          case Part::GROUND: drawGround(); break;
          case Part::FACE: drawFace(); break;
          case Part::TOP: drawTop(); break;
        }
      }
    return std::move(tiling_);
  }

private:
  /// Floor, or the floor under a pillar.
  bool isGround(Tile t) const {
    return !map_.isWall(t) ||
           !(map_.isWall(Tile{t.x - 1, t.y}) || map_.isWall(Tile{t.x + 1, t.y}) ||
             map_.isWall(Tile{t.x, t.y - 1}) || map_.isWall(Tile{t.x, t.y + 1}));
  }

  Part part(int dx, int dy) const {
    const Tile tile{at_.x + dx, at_.y + dy};
    if (isGround(tile)) return Part::GROUND;
    return map_.isWall(Tile{tile.x, tile.y - 1}) ? Part::TOP : Part::FACE;
  }
  bool ground(int dx, int dy) const { return part(dx, dy) == Part::GROUND; }
  bool top(int dx, int dy) const { return part(dx, dy) == Part::TOP; }

  void put(Name region) {
    tiling_.tiles.push_back({at_.x, at_.y, region, variantAt(at_, region, weights_)});
  }

  void drawGround() {
    put(map_.at(at_) == Cell::ACCENT ? "floor_alt" : "floor");
    if (map_.isWall(at_)) tiling_.pillars.push_back(at_);
    if (!ground(0, 1)) put("shadow_n");
    if (!ground(-1, 0)) put("shadow_w");
    if (!ground(1, 0)) put("shadow_e");
  }

  void drawFace() {
    put("wall_face");
    tiling_.faces.push_back(at_);
    if (ground(0, 1)) put("edge_n");
    if (ground(-1, 0)) put("face_end_w");
    if (ground(1, 0)) put("face_end_e");
  }

  void drawTop() {
    put("wall_top");
    if (!top(0, -1)) put("edge_s");
    if (!top(-1, 0)) put("edge_w");
    if (!top(1, 0)) put("edge_e");
    if (ground(0, 1)) put("edge_n");
    if (onlyCorner(-1, 1)) put("corner_nw");
    if (onlyCorner(1, 1)) put("corner_ne");
    if (onlyCorner(-1, -1)) put("corner_sw");
    if (onlyCorner(1, -1)) put("corner_se");
  }
  bool onlyCorner(int dx, int dy) const { return top(dx, 0) && top(0, dy) && !top(dx, dy); }

  const Layout& map_;
  const Weights& weights_;
  Tile at_;
  Tiling tiling_;
};

} // namespace

std::uint32_t scatter(Tile tile) {
  constexpr std::int64_t row = std::int64_t{4} * longestSide;
  return static_cast<std::uint32_t>(Random{tile.y * row + tile.x}.next() >> 48U);
}

int variantAt(Tile tile, Name region, const Weights& weights) {
  const auto number = static_cast<int>(scatter(tile));
  const auto found = weights.find(region);
  if (found == weights.end()) return number;
  const int total = std::accumulate(found->second.begin(), found->second.end(), 0);
  if (total == 0) return 0;
  int frame = 0;
  for (int left = number % total; left >= found->second[frame]; ++frame)
    left -= found->second[frame];
  return frame;
}

Tiling chooseTiles(const Layout& map, const Weights& weights) {
  return Tiler(map, weights).run();
}

std::vector<std::string> tileRegions() {
  return {"floor",     "floor_alt",  "wall_face",  "wall_top",  "pillar",    "edge_n",
          "edge_s",    "edge_w",     "edge_e",     "corner_nw", "corner_ne", "corner_sw",
          "corner_se", "face_end_w", "face_end_e", "shadow_n",  "shadow_w",  "shadow_e"};
}

} // namespace kata::rooms
