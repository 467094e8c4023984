#pragma once

#include "trap.hpp"

#include <kata/context.hpp>

namespace kata::traps {

void declareLooks(Bus& bus);
void checkArt(Context& game, const Settings& settings);
/// Retains all that shows of a trap in this tick.
void showTrap(Bus& bus, const Settings& settings, Entity entity, const Trap& trap);
/// Takes back what only the last stage showed.
void clearStage(Bus& bus, Entity entity, const Trap& trap);

} // namespace kata::traps
