#pragma once

#include "clips.hpp"
#include "hearing.hpp"
#include "voice_pool.hpp"

#include <SFML/Audio/Sound.hpp>

namespace kata::audio {

/// The pool of voices, and every effect that has been heard so far.
class Effects {
public:
  Effects(Clips& clips, const VoiceSettings& settings);

  void advance(float seconds, float volume);
  void play(Name sound, Bearing bearing, float pitch);
  void forget(Name sound);

private:
  struct Voice {
    sf::Sound sound;
    float gain = 0;
  };

  Clips& clips_;
  VoicePool pool_;
  std::map<Name, std::unique_ptr<Clip>> kept_;
  std::vector<Voice> voices_;
  double now_ = 0;
  float volume_ = 0;
};

} // namespace kata::audio
