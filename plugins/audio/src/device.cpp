#include "device.hpp"

#include <kata/platform.hpp>

namespace kata::audio {

Device openDevice() {
  const auto hush = platform::silenceErrors(); // OpenAL and ALSA write there as they look for one
  const Complaints complaints;                 // SFML has no other way of saying that it failed
  Device device = std::make_unique<sf::SoundBuffer>();
  if (complaints.any()) device.reset();
  return device;
}

} // namespace kata::audio
