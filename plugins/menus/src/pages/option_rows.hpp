#pragma once
// The settings screen is made of whatever options plugins retain.

#include "pages/look.hpp"

#include <kata/bus.hpp>
#include <kata/events/preferences.hpp>

namespace kata::menus {

/// The names of the pages, and the tags of the options on one, in order.
std::vector<Name> optionPages(const Bus& bus);
std::vector<Name> optionsOn(const Bus& bus, Name page);

Row optionPageRow(const Bus& bus, Name page);
Row optionRow(const Bus& bus, Name tag);

/// The value `by` places from the option's present one. Past an end there is none, unless it goes
/// `round`.
Name nextChoice(const Bus& bus, Name tag, int by, bool round);

} // namespace kata::menus
