#include <kata/neighbours.hpp>

#include <algorithm>
#include <numeric>

namespace kata {

Neighbours::Neighbours(std::vector<Neighbour> everyone) {
  std::erase_if(everyone, [](const Neighbour& one) { return !isFinite(one.position); });
  if (everyone.empty()) return;
  float north = south_ = everyone.front().position.y;
  for (const Neighbour& one : everyone) {
    south_ = std::min(south_, one.position.y);
    north = std::max(north, one.position.y);
    largestRadius_ = std::max(largestRadius_, one.radius);
  }
  // A band is a unit high, or more where that would make more bands than neighbours.
  const float count = std::min(north - south_ + 1, static_cast<float>(everyone.size()));
  bandsAUnit_ = count / (north - south_ + 1);
  bands_.resize(static_cast<std::size_t>(count) + 1);

  for (const Neighbour& one : everyone) ++bands_[bandAt(one.position.y)];
  std::partial_sum(bands_.begin(), bands_.end(), bands_.begin());
  everyone_.resize(everyone.size());
  for (const Neighbour& one : everyone) everyone_[--bands_[bandAt(one.position.y)]] = one;
}

std::size_t Neighbours::bandAt(float y) const {
  const float band = (y - south_) * bandsAUnit_;
  return band > 0 ? static_cast<std::size_t>(std::min(band, static_cast<float>(bands_.size() - 2)))
                  : 0;
}

std::vector<Neighbour> Neighbours::within(Vec2 point, float radius) const {
  std::vector<Neighbour> found;
  if (everyone_.empty()) return found;
  const float reach = radius + 0.01F; // so that rounding never hides one who is exactly in range
  const std::size_t end = bands_[bandAt(point.y + reach) + 1];
  for (std::size_t i = bands_[bandAt(point.y - reach)]; i < end; ++i) {
    const Neighbour& one = everyone_[i];
    if (std::abs(one.position.x - point.x) <= reach && distance(point, one.position) <= radius)
      found.push_back(one);
  }
  std::ranges::sort(found, {}, [&](const Neighbour& one) {
    return std::pair(distance(point, one.position), one.entity);
  });
  return found;
}

std::vector<Neighbour> Neighbours::touching(Vec2 point, float radius) const {
  std::vector<Neighbour> found = within(point, radius + largestRadius_);
  std::erase_if(found, [&](const Neighbour& one) {
    return distance(point, one.position) > radius + one.radius;
  });
  return found;
}

} // namespace kata
