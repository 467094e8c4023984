#pragma once

#include "save_format.hpp"

#include <set>

namespace kata::saves {

/// The game in hand and its last save.
struct Playthrough {
  int slot = 0; ///< 0 if it is never stored
  Save last;    ///< until the first save, what the game was started with
  Ticks played = 0;
  Name sideGame; ///< of which it is a run

  /// The plugins that have run ever since they were given their sections. Any other is running on
  /// its defaults, which must not replace the player's progress.
  std::set<std::string> restored;
  /// What plugins have said since the last save, be it as they stopped.
  std::map<std::string, Section> heard;
  bool arrived = false;   ///< its first room has been entered
  bool unwritten = false; ///< `last` has yet to be offered to the slot
  bool failing = false;   ///< the slot could not be written at the last try

  bool lacksItsSection(const std::string& plugin) const {
    return last.sections.contains(plugin) && !restored.contains(plugin);
  }

  void hear(const std::string& plugin, Section section) {
    if (lacksItsSection(plugin)) return;
    restored.insert(plugin);
    heard[plugin] = std::move(section);
  }

  /// Makes a new last save of this, with what was heard and the sections that nobody answered for.
  void keep(Save next) {
    next.sections = std::exchange(heard, {});
    next.sections.merge(last.sections);
    next.played = played;
    last = std::move(next);
    unwritten = slot != 0;
  }
};

} // namespace kata::saves
