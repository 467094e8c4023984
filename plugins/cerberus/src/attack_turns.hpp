#pragma once

#include <kata/describe.hpp>

#include <array>
#include <optional>
#include <vector>

namespace kata::cerberus {

enum class Side { LEFT, MIDDLE, RIGHT };
KATA_ENUM(Side, (LEFT, MIDDLE, RIGHT));

inline constexpr std::array sides{Side::LEFT, Side::MIDDLE, Side::RIGHT};

/// Which heads may attack: one at a time from left to right, and once enraged all at once.
struct AttackTurns {
  Side next = Side::LEFT;
  std::optional<Side> holder;
  bool enraged = false;

  /// The heads that start an attack now, out of those for which `ready(side)` is true.
  template <class Ready>
  std::vector<Side> grant(Ready ready) {
    std::vector<Side> granted;
    Side side = enraged ? Side::LEFT : next;
    for (std::size_t i = 0; i < sides.size(); ++i, side = after(side)) {
      if ((holder && !enraged) || !ready(side)) continue;
      granted.push_back(side);
      holder = side;
      next = after(side);
    }
    return granted;
  }

  /// That head's attack has ended or been cancelled.
  void finish(Side side) {
    if (holder == side) holder.reset();
  }

  static Side after(Side side) {
    return sides[(static_cast<std::size_t>(side) + 1) % sides.size()];
  }
};
KATA_STRUCT(AttackTurns, (next, holder, enraged));

} // namespace kata::cerberus
