#pragma once

#include "sound/score.hpp"

namespace kata::baker {

/// Adds the echo of a stone hall to one or two channels, which have room left for its tail.
void reverberate(std::vector<Signal>& channels, const Reverb& reverb);

} // namespace kata::baker
