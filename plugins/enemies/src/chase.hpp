#pragma once

#include <kata/species.hpp>

namespace kata::enemies {

/// The task of last resort: walking around walls until the target is in sight and within the
/// kind's `closeTo`.
template <class Chaser>
struct Chase {
  static constexpr auto name = "chase";
  static int priority(const Chaser&) { return 0; }

  static void run(Chaser& it) {
    if (it.distanceToTarget() <= it.settings.closeTo && it.seesTarget())
      it.face(it.directionToTarget());
    else
      it.walkTo(it.target.position);
  }
};

} // namespace kata::enemies
