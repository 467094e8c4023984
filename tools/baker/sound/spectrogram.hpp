#pragma once

#include "sound/mix.hpp"

namespace kata::baker {

/// The first channel's waveform over its spectrum, which climbs eight octaves from 43 Hz.
Canvas spectrogram(const Recording& recording);

/// Its length, peak and RMS, in words.
std::string figures(const Recording& recording);

} // namespace kata::baker
