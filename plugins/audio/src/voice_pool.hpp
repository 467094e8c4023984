#pragma once

#include "settings.hpp"

namespace kata::audio {

/// Decides which voice of the pool plays a sound, if any does. Times are seconds.
class VoicePool {
public:
  explicit VoicePool(const VoiceSettings& settings) : settings_(settings), turns_(settings.count) {}

  /// Nothing if that sound has only just begun. With no voice to spare, it takes the one that is
  /// nearest its end, and so the faintest.
  std::optional<std::size_t> assign(Name sound, double now, double seconds);

private:
  struct Turn {
    Name sound;
    double from = 0;
    double until = 0;
  };

  VoiceSettings settings_;
  std::vector<Turn> turns_;
};

} // namespace kata::audio
