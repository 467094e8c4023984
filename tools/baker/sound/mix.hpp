#pragma once

#include "sound/score.hpp"

namespace kata::baker {

/// Samples at `bakedRate`, with the channels interleaved.
struct Recording {
  unsigned channels = 1;
  std::vector<std::int16_t> samples;
};

/// An effect is mono, and ends when it has died away. Music is stereo, and what rings on past its
/// end is heard over its beginning, so that it loops without a seam.
Recording mix(const Score& score);

} // namespace kata::baker
