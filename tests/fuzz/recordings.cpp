// Replays into a game with no plugins, which still knows every event of the SDK.

#include "replay/playback.hpp"
#include "target.hpp"

#include <fmt/format.h>

#include <sstream>
#include <sys/mman.h>
#include <unistd.h>

namespace kata::fuzz {
namespace {

/// A file that is never on a disk.
class MemoryFile {
public:
  explicit MemoryFile(std::string_view text) : descriptor_(memfd_create("fuzz", 0)) {
    promise(write(descriptor_, text.data(), text.size()) == std::ssize(text), "there is memory");
  }
  ~MemoryFile() { close(descriptor_); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  std::string path() const { return fmt::format("/proc/self/fd/{}", descriptor_); }

private:
  int descriptor_;
};

void replay(std::string_view text) {
  constexpr Ticks longest = 20;
  const MemoryFile game("campaign: false\n");
  const MemoryFile recording(text);
  std::ostringstream terminal;
  tool::Session session(terminal);
  tool::Playback playback(session, recording.path());
  const auto header = playback.readHeader();
  promise(header || session.diagnostics.errors() > 0, "a refusal has a reason");
  if (!header) return;

  // The header's paths are left alone: they would name files of this machine.
  if (!session.load({.home = game.path(), .game = game.path(), .room = header->room})) return;
  playback.begin(true);
  session.start(header->opening);
  kernel::Kernel& kernel = session.kernel();
  while (kernel.ticks() < longest && !kernel.over() && playback.compare() && playback.feed())
    kernel.tick();
  promise(!playback.broken() || session.diagnostics.errors() > 0, "a bad line is reported");
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::replay);
