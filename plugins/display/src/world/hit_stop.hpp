#pragma once

#include "settings.hpp"
#include "world/motion.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>

namespace kata::display {

/// Holds the picture for a moment when the player lands or takes a blow. The game itself runs on,
/// so no input is lost and no event differs from those of a run with no window.
inline void stopOnHits(Bus& bus, Motion& motion, HitStopSettings settings) {
  bus.reads<Player>();
  bus.on<DamageTaken>([&bus, &motion, settings](const DamageTaken& blow) {
    const bool hurt = blow.entity && bus.get<Player>(blow.entity);
    const bool struck = blow.source && bus.get<Player>(blow.source);
    if ((hurt || struck) && blow.amount >= settings.leastDamage)
      motion.hold(hurt || blow.interrupts ? settings.heavy : settings.quick, settings.catchUp);
  });
}

} // namespace kata::display
