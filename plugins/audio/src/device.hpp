#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>

#include <memory>
#include <sstream>

namespace kata::audio {

/// While it lives, SFML's complaints are kept off the terminal.
class Complaints {
public:
  Complaints() : terminal_(sf::err().rdbuf(&kept_)) {}
  ~Complaints() { sf::err().rdbuf(terminal_); }
  Complaints(const Complaints&) = delete;
  Complaints& operator=(const Complaints&) = delete;

  bool any() const { return !kept_.view().empty(); }

private:
  std::stringbuf kept_;
  std::streambuf* terminal_;
};

/// SFML keeps the sound device open for as long as any of its objects lives.
using Device = std::unique_ptr<sf::SoundBuffer>;

/// Null if there is none. It prints nothing either way.
Device openDevice();

} // namespace kata::audio
