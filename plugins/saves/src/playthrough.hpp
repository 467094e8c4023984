#pragma once

#include "save.hpp"

#include <set>

namespace kata::saves {

/// The game in hand and its last save.
struct Playthrough {
  int slot = 0; ///< 0 if it is never stored
  Save last;    ///< until the first save, what the game was started with
  Ticks played = 0;
  /// The plugins that have run ever since they were given their sections. Any other is running on
  /// its defaults, which must not replace the player's progress.
  std::set<std::string> restored;
  bool arrived = false;   ///< its first room has been entered
  bool unwritten = false; ///< `last` has yet to be offered to the slot
  bool failing = false;   ///< the slot could not be written at the last try

  /// Makes a new last save of the answers, and of the sections that nobody answered for.
  void keep(Save answers) {
    for (auto& [plugin, section] : answers.sections) {
      if (!last.sections.contains(plugin)) restored.insert(plugin);
      if (restored.contains(plugin)) last.sections[plugin] = std::move(section);
    }
    last.roomId = std::move(answers.roomId);
    last.place = std::move(answers.place);
    last.played = played;
    unwritten = slot != 0;
  }
};

} // namespace kata::saves
