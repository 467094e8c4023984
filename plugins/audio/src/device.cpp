#include "device.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace kata::audio {
namespace {

/// OpenAL and ALSA write straight to standard error as they look for a device.
class Hush {
public:
  Hush() : terminal_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~Hush() {
    dup2(terminal_, STDERR_FILENO);
    close(terminal_);
  }
  Hush(const Hush&) = delete;
  Hush& operator=(const Hush&) = delete;

private:
  int terminal_;
};

} // namespace

Device openDevice() {
  const Hush hush;
  const Complaints complaints; // SFML has no other way of saying that it failed
  Device device = std::make_unique<sf::SoundBuffer>();
  if (complaints.any()) device.reset();
  return device;
}

} // namespace kata::audio
