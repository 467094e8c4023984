#include <kata/neighbours.hpp>

#include <kata/grid.hpp>

#include <algorithm>

namespace kata {
namespace {

std::pair<int, float> rowThenX(const Neighbour& one) {
  return {tileAt(one.position).y, one.position.x};
}

} // namespace

Neighbours::Neighbours(std::vector<Neighbour> everyone) : everyone_(std::move(everyone)) {
  std::erase_if(everyone_, [](const Neighbour& one) { return !isFinite(one.position); });
  std::ranges::stable_sort(everyone_, {}, rowThenX);
  for (const Neighbour& one : everyone_) largestRadius_ = std::max(largestRadius_, one.radius);
}

std::vector<Neighbour> Neighbours::within(Vec2 point, float radius) const {
  std::vector<Neighbour> found;
  if (everyone_.empty()) return found;
  const float reach = radius + 0.01F; // so that rounding never hides one who is exactly in range
  const int first = std::max(tileAt({0, point.y - reach}).y, rowThenX(everyone_.front()).first);
  const int last = std::min(tileAt({0, point.y + reach}).y, rowThenX(everyone_.back()).first);
  for (int row = first; row <= last; ++row) {
    auto one = std::ranges::lower_bound(everyone_, std::pair(row, point.x - reach), {}, rowThenX);
    for (; one != everyone_.end() && rowThenX(*one) <= std::pair(row, point.x + reach); ++one)
      if (distance(point, one->position) <= radius) found.push_back(*one);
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
