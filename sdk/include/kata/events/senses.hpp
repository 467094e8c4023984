#pragma once
// What creatures have in mind, for tools that show it. <kata/senses.hpp> publishes it for them.

#include <kata/math.hpp>

namespace kata {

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
