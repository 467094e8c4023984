#pragma once

#include <kata/describe.hpp>

namespace kata::player {

/// What is saved.
struct Progress {
  Name weapon;
  std::map<Name, bool> granted; ///< where that is not what the weapon's settings say
  float wounds = 0;             ///< the health that the hero lacked when it was last out of a fight

  static constexpr std::array rules{mentions("weapon", "weapons"), mentions("granted", "weapons")};
};
KATA_STRUCT(Progress, (weapon, granted, wounds));

} // namespace kata::player
