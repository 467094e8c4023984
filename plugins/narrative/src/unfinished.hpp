#pragma once

#include "script/script.hpp"

namespace kata::narrative {

/// A line, and the words by which it is found again if its file has been edited.
struct Mark : Address {
  std::string text;
};
KATA_STRUCT_EXTENDS(Mark, Address, (text));

struct Bookmark {
  std::vector<Mark> path; ///< the detours that it was within, and then the line
  bool begun = false;     ///< to apply that line's effects
  Name roomId;            ///< where it comes up again, if there is nobody to ask for it

  static constexpr std::array rules{mentions("roomId", "rooms")};
};
KATA_STRUCT(Bookmark, (path, begun, roomId));

struct CutsceneBookmark {
  int effects = 0; ///< how many of its `set`, `publish` and `dialogue` steps have had their turn
  Name roomId;     ///< where it comes up again, as for a dialogue
  bool modal = false;

  static constexpr std::array rules{mentions("roomId", "rooms")};
};
KATA_STRUCT(CutsceneBookmark, (effects, roomId, modal));

struct Unfinished {
  std::map<Name, Bookmark> dialogues;
  std::map<Name, CutsceneBookmark> cutscenes;
};
KATA_STRUCT(Unfinished, (dialogues, cutscenes));

} // namespace kata::narrative
