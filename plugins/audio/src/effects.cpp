#include "effects.hpp"

namespace kata::audio {

Effects::Effects(Clips& clips, const VoiceSettings& settings)
    : clips_(clips), pool_(settings), voices_(settings.count) {
  for (Voice& voice : voices_) {
    voice.sound.setRelativeToListener(true);
    voice.sound.setAttenuation(0);
  }
}

void Effects::advance(float seconds, float volume) {
  now_ += seconds;
  if (volume == volume_) return;
  volume_ = volume;
  for (Voice& voice : voices_) voice.sound.setVolume(100 * volume_ * voice.gain);
}

void Effects::play(Name sound, Bearing bearing, float pitch) {
  auto& clip = kept_[sound];
  if (!clip) clip = clips_.open(sound);
  const sf::SoundBuffer* buffer = clip ? clip->load() : nullptr;
  if (!buffer) return;
  const auto chosen = pool_.assign(sound, now_, buffer->getDuration().asSeconds() / pitch);
  if (!chosen) return;

  Voice& voice = voices_[*chosen];
  voice.gain = bearing.gain;
  voice.sound.setBuffer(*buffer);
  voice.sound.setPitch(pitch);
  voice.sound.setVolume(100 * volume_ * voice.gain);
  // OpenAL's two speakers stand 30 degrees to either side.
  const Vec2 toward = fromAngle(30 * bearing.pan);
  voice.sound.setPosition(toward.y, 0, -toward.x);
  voice.sound.play();
}

void Effects::forget(Name sound) {
  kept_.erase(sound); // a buffer stops the voices that play it
}

} // namespace kata::audio
