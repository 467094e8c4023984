#include "blows/volleys.hpp"

#include <algorithm>

namespace kata::combat {

std::vector<LaunchProjectile> volleyOf(LaunchProjectile request, const Stats& stats,
                                       float fanStep) {
  constexpr int mostAtOnce = 64;
  constexpr int mostOfEither = 1000;
  const auto modified = [&](Stat stat, int base, int most) {
    if (!request.source) return std::clamp(base, 0, most);
    return stats.count(request.source, stat, base, most,
                       {request.damageType, request.via, request.weapon});
  };
  request.pierces = modified(Stat::PIERCING, request.pierces, mostOfEither);
  request.bounces = modified(Stat::BOUNCES, request.bounces, mostOfEither);
  request.direction = normalized(request.direction, {1, 0});
  const int count = modified(Stat::PROJECTILE_COUNT, request.count, mostAtOnce);
  if (count <= 1) return {request};

  const auto shots = static_cast<float>(count);
  const bool ring = request.spread >= 360;
  const float step = ring                 ? 360 / shots
                     : request.spread > 0 ? request.spread / (shots - 1)
                                          : fanStep;
  const float first = angleOf(request.direction) - (ring ? 0 : step * (shots - 1) / 2);
  std::vector<LaunchProjectile> volley;
  volley.reserve(count);
  for (int i = 0; i < count; ++i) {
    request.direction = fromAngle(first + step * static_cast<float>(i));
    volley.push_back(request);
    request.entity = {};
  }
  return volley;
}

} // namespace kata::combat
