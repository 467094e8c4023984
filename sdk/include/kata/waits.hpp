#pragma once

#include <kata/bus.hpp>
#include <kata/events/waits.hpp>

namespace kata {

/// For a `waitExplained`: "`has.gold >= 30` is false (has.gold is 12)". The plugin must read
/// `fact`, as one with `Conditions` does.
std::string explainCondition(const Bus& bus, std::string_view condition);

} // namespace kata
