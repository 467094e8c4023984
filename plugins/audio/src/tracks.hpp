#pragma once

#include "clips.hpp"

#include <kata/events/sound.hpp>

#include <SFML/Audio/Sound.hpp>

namespace kata::audio {

/// The track of the highest priority; of equals, the one retained last.
Name trackToPlay(const Retained<Music>& requests);

/// The music that is playing, and any that is still fading out.
class Tracks {
public:
  Tracks(Clips& clips, float crossFade) : clips_(clips), crossFade_(crossFade) {}

  void advance(Name wanted, float seconds, float volume);
  void forget(Name track) { playing_.erase(track); }

private:
  struct Track {
    std::unique_ptr<Clip> clip;
    sf::Sound sound;
    float presence = 0; ///< from 0 to 1
  };

  Clips& clips_;
  float crossFade_;
  std::map<Name, Track> playing_;
};

} // namespace kata::audio
