#include "voice_pool.hpp"

#include <algorithm>

namespace kata::audio {

std::optional<std::size_t> VoicePool::assign(Name sound, double now, double seconds) {
  int copies = 0;
  for (const Turn& turn : turns_) {
    if (turn.sound != sound) continue;
    if (now - turn.from <= settings_.gap) return std::nullopt;
    if (turn.until > now) ++copies;
  }
  const bool crowded = copies >= settings_.perSound;
  const auto chosen = std::ranges::min_element(turns_, {}, [&](const Turn& turn) {
    const bool spared = crowded && (turn.sound != sound || turn.until <= now);
    return std::pair(spared, turn.until);
  });
  *chosen = {sound, now, now + seconds};
  return chosen - turns_.begin();
}

} // namespace kata::audio
