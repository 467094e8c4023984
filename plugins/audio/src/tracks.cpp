#include "tracks.hpp"

#include <algorithm>
#include <numbers>

namespace kata::audio {
namespace {

/// Seconds of a track to decode in a frame. All at once would make the game stumble.
constexpr float slice = 2;

} // namespace

Name trackToPlay(const Retained<Music>& requests) {
  const Music* chosen = nullptr;
  for (const Music& request : requests)
    if (!chosen || request.priority >= chosen->priority) chosen = &request;
  return chosen ? chosen->track : Name();
}

void Tracks::advance(Name wanted, float seconds, float volume) {
  if (wanted && !playing_.contains(wanted))
    if (auto clip = clips_.open(wanted)) playing_[wanted].clip = std::move(clip);

  const auto next = playing_.find(wanted);
  if (next != playing_.end() && !next->second.sound.getBuffer()) {
    Track& track = next->second;
    if (const sf::SoundBuffer* buffer = track.clip->load(slice)) {
      track.sound.setBuffer(*buffer);
      track.sound.setLoop(true);
      track.sound.setVolume(0);
      track.sound.play();
    }
    seconds = 0; // the old track plays on until the new one can take over
  }

  for (auto& [name, track] : playing_) {
    const float change = (name == wanted ? seconds : -seconds) / crossFade_;
    track.presence = std::clamp(track.presence + change, 0.0F, 1.0F);
    // Along a sine, the two tracks of a cross-fade keep a steady power between them.
    track.sound.setVolume(100 * volume * std::sin(track.presence * std::numbers::pi_v<float> / 2));
  }
  std::erase_if(playing_, [&](const auto& entry) {
    return entry.first != wanted && entry.second.presence == 0;
  });
}

} // namespace kata::audio
