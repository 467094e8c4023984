#pragma once
// The plugins that a save was made with, and that this run lacks.

#include "save_format.hpp"
#include "settings.hpp"

#include <kata/bus.hpp>

namespace kata::saves {

/// It borrows from the save and the bus.
std::vector<LackingPlugin> lackingIn(const Save& save, const Bus& bus);

/// For the player. Empty if nothing is lacking.
std::string tellOfLacking(const Save& save, const Bus& bus, const Messages& messages);

} // namespace kata::saves
