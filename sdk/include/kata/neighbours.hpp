#pragma once

#include <kata/math.hpp>

namespace kata {

/// A living fighter, as others see it.
struct Neighbour {
  Entity entity;
  Name faction;
  Vec2 position;
  float radius = 0;
};
KATA_STRUCT(Neighbour, (entity, faction, position, radius));

/// Finds who is near a point without looking at everyone.
class Neighbours {
public:
  Neighbours() = default;
  explicit Neighbours(std::vector<Neighbour> everyone);

  /// Those whose centre is within `radius`, nearest first and then by id.
  std::vector<Neighbour> within(Vec2 point, float radius) const;
  /// Those whose hitbox touches the circle, in the same order.
  std::vector<Neighbour> touching(Vec2 point, float radius) const;
  const std::vector<Neighbour>& all() const { return everyone_; }

private:
  std::size_t bandAt(float y) const;

  std::vector<Neighbour> everyone_;  // by band, from south to north
  std::vector<std::uint32_t> bands_; // where each begins, and where the last ends
  float south_ = 0;
  float bandsAUnit_ = 1;
  float largestRadius_ = 0;
};

} // namespace kata
