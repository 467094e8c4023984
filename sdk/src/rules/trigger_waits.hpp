#pragma once

#include "triggers.hpp"

namespace kata::detail {

/// Publishes the `waitExplained` of a trigger among the traits `owner`. It tells of the last try,
/// since working a condition out again could draw on chance.
void explainWait(Bus& bus, const CompiledTrigger& trigger, Name owner, Ticks untilReady);

} // namespace kata::detail
