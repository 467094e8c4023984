#pragma once

#include <kata/bus.hpp>
#include <kata/problems.hpp>

namespace kata {

/// Reads YAML or JSON that is not content, such as a file of the player's or a typed line, and
/// calls `take` with it unless it is malformed. Mistakes go to `problems`, placed in the file
/// `name`. No node outlives the call.
void parseText(const Bus& bus, Text text, Text name, Problems& problems,
               const std::function<void(Node)>& take);

} // namespace kata
