#pragma once

#include "view.hpp"

#include <kata/context.hpp>
#include <kata/events/drawing.hpp>

namespace kata::bot {

/// A mark on the floor, and how fast it has been filling.
struct Mark {
  Shape shape; ///< placed in the room
  Ticks noticedAt = 0;
  Ticks lastSeen = 0;
  float afterglow = 0;
  std::optional<Ticks> fullAt; ///< nothing if it does not fill, like a cloud
};
KATA_STRUCT(Mark, (shape, noticedAt, lastSeen, afterglow, fullAt));

struct Shot {
  Vec2 at;
  Vec2 velocity;
  Ticks firedAt = 0;
  Ticks noticedAt = 0;
  bool turns = false;
};
KATA_STRUCT(Shot, (at, velocity, firedAt, noticedAt, turns));

/// Where the hero would be at each moment of the near future.
struct Course {
  static constexpr float interval = 0.05F;
  std::array<Vec2, 26> points; ///< the first is `interval` from now
  float safeFor = 0;           ///< the seconds for which nothing can hurt
};

/// Warnings and shots, each noticed a reaction time after it appears. When a blow will fall is
/// judged only from how its mark fills, and where a shot will go from how it has moved.
class Dangers {
public:
  Dangers(Context& game, const Senses& senses, const Settings& settings);

  /// Every tick of world time.
  void watch(Ticks now);
  bool any() const;
  /// About how many blows the hero would take.
  float along(const Course& course, const View& view) const;

private:
  void watchMarks();
  void watchShots();
  Ticks whenNoticed();
  float afterglowOf(Entity owner) const;
  float riskOf(const Mark& mark, const Course& course) const;
  float riskOf(Shot shot, const Course& course, const View& view) const;
  float lingering(const Mark& mark, Vec2 at) const;

  Context& game_;
  const Senses& senses_;
  const Settings& settings_;
  Ticks now_ = 0;
  std::vector<Mark> marks_;
  std::map<Entity, Shot> shots_;
};

} // namespace kata::bot
