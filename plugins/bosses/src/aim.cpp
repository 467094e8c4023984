#include "aim.hpp"

namespace kata::bosses {

bool standsClear(const Grid& grid, Vec2 centre, float radius) {
  const Tile least = tileAt(centre - Vec2{radius, radius});
  const Tile most = tileAt(centre + Vec2{radius, radius});
  for (int y = least.y; y <= most.y; ++y) {
    for (int x = least.x; x <= most.x; ++x) {
      const Vec2 offset = centre - xy(Tile{x, y});
      const Vec2 gap{std::max(std::abs(offset.x) - 0.5F, 0.0F),
                     std::max(std::abs(offset.y) - 0.5F, 0.0F)};
      if (grid.isWall(Tile{x, y}) && length(gap) < radius) return false;
    }
  }
  return true;
}

Vec2 landingSpot(const Grid& grid, Vec2 from, Vec2 target, float reach, float radius) {
  constexpr int stepsEachWay = 36;
  const float straight = angleOf(target - from);
  for (int step = 0; step <= stepsEachWay; ++step) {
    for (const float side : {1.0F, -1.0F}) {
      const float turn = side * static_cast<float>(step) * 180 / stepsEachWay;
      const Vec2 spot = from + fromAngle(straight + turn) * reach;
      if (standsClear(grid, spot, radius) && grid.sees(from, spot)) return spot;
    }
  }
  return from;
}

std::vector<Lane> fan(const Grid& grid, Vec2 from, float radius, const std::vector<Vec2>& targets,
                      int count, const BreathSettings& settings) {
  std::vector<Lane> lanes;
  if (targets.empty()) return lanes;
  const int among = static_cast<int>(targets.size());
  const float spread = std::min(settings.spread, 360 / static_cast<float>(count));
  for (int i = 0; i < count; ++i) {
    const int nth = i / among;
    const int steps = nth % 2 == 1 ? (nth + 1) / 2 : -nth / 2;
    const float angle = angleOf(targets[i % among] - from) + spread * static_cast<float>(steps);
    const Vec2 edge = from + fromAngle(angle) * radius;
    const Vec2 start = grid.sees(from, edge) ? edge : from;
    const float open = grid.cast(start, start + fromAngle(angle) * settings.range).value_or(1);
    lanes.push_back({start, angle, settings.range * open});
  }
  return lanes;
}

} // namespace kata::bosses
