#pragma once
// What creatures heed, and what they have in mind for tools to show. <kata/senses.hpp> serves both.

#include <kata/math.hpp>

namespace kata {

/// Floor that hurts, which wary creatures walk round.
struct Hazard {
  Entity entity;
  List<Vec2> tiles;
};
KATA_STATE(Hazard, "hazard", 1, (entity, tiles));

/// The two events below are published only while any is retained.
struct SensesWanted {
  Name tag;
};
KATA_STATE(SensesWanted, "sensesWanted", 1, (tag));

/// Something at `from` has picked the target at `to`, which may be behind a wall.
struct TargetSought {
  Vec2 from;
  Vec2 to;
};
KATA_EVENT(TargetSought, "targetSought", 1, (from, to));

/// Something means to walk through these points, from the first.
struct WayFound {
  List<Vec2> points;
};
KATA_EVENT(WayFound, "wayFound", 1, (points));

} // namespace kata
