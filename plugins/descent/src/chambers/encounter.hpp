#pragma once

#include "chambers/floor_plan.hpp"
#include "chambers/room_file.hpp"
#include "chambers/route.hpp"

namespace kata::descent {

/// The waves of one chamber. Each is a formation of roles, filled up to a budget.
std::vector<PlacedKind> drawEncounter(const Route& route, const Level& level, const Reward* reward,
                                      const std::vector<Foe>& foes, const FloorPlan& plan,
                                      Dice dice);

} // namespace kata::descent
