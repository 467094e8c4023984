#pragma once
// What is heard. Served by `audio`, which never answers. A sound or a track is the content path of
// a .wav or .ogg file.

#include <kata/describe.hpp>

namespace kata {

struct PlaySound {
  Name sound;
  Entity source; ///< heard from this entity's side of the view; from the middle if none
  float volume = 1;
  float pitch = 1;
};
KATA_EVENT(PlaySound, "playSound", 1, (sound, source, volume, pitch));

/// The highest priority loops, and fades in over the last. Rooms play at 0, bosses at 100 and menus
/// at 1000. An empty track is silence.
struct Music {
  Entity entity;
  Name tag;
  Name track;
  int priority = 0;
};
KATA_STATE(Music, "music", 1, (entity, tag, track, priority));

} // namespace kata
