#pragma once

#include "dialogue/walk.hpp"

namespace kata::narrative {

struct Bookmark {
  int line = 0;
  std::string text; ///< by which that line is found again, if the file has been edited
  bool begun = false;
  Name roomId; ///< where it comes up again, if there is nobody to ask for it

  static constexpr std::array rules{mentions("roomId", "rooms")};
};
KATA_STRUCT(Bookmark, (line, text, begun, roomId));

struct Unfinished {
  std::map<Name, Bookmark> dialogues;

  static constexpr std::array rules{mentions("dialogues", "dialogues")};
};
KATA_STRUCT(Unfinished, (dialogues));

/// A dialogue that is broken off after it has had an effect goes on from there the next time. From
/// its top, it would give a reward again, or pass over one whose fact it has already set.
class Bookmarks {
public:
  explicit Bookmarks(Context& game) { game.memory.saved(saved_); }

  Walk open(Name id, const Dialogue& dialogue) const;
  /// Call it whenever the walk has moved.
  /// `roomId` is for one with no NPC, which is also kept if it is closed short of all its effects.
  void keep(Name id, const Dialogue& dialogue, const Walk& walk, Name roomId);
  std::vector<Name> leftIn(Name roomId) const;
  void drop(Name id) { saved_.dialogues.erase(id); }

private:
  Unfinished saved_;
};

} // namespace kata::narrative
