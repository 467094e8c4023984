#pragma once

#include "definition.hpp"

#include <kata/context.hpp>

namespace kata::npcs {

/// Why an NPC cannot be spoken to, if it cannot.
enum class Availability { AVAILABLE, USED_UP, UNMET };

/// What the NPC says instead of its prompt; empty if it is available, or has nothing to say.
std::string_view refusal(const Definition& npc, Availability availability);

struct Completed {
  std::vector<Name> completed; ///< sorted, so that a save does not depend on the order of play
  /// Those that are met once, and whose cutscene has played in a meeting that was broken off.
  std::vector<Name> watched;

  static constexpr std::array rules{mentions("completed", "npcs"), mentions("watched", "npcs")};
};
KATA_STRUCT(Completed, (completed, watched));

/// Which NPCs have been completed, and so which are available.
class Progress {
public:
  explicit Progress(Context& game);

  /// Call it on `gameStarted`, to make the facts match the game that was restored or reset.
  void beginGame();
  /// A meeting that was not `whole` opens the way on, but is not saved: the talk is still to be
  /// had.
  void complete(Name npcId, bool whole);
  /// Forgets those, once they can be played.
  void forgetSkipped();
  bool completed(Name npcId) const;
  /// Whether the rest of a meeting is still to be had, whose cutscene must not play twice.
  bool watched(Name npcId) const { return List<Name>(saved_.watched).contains(npcId); }
  void setWatched(Name npcId, bool watched);
  Availability availability(const Definition& npc) const;

private:
  bool roomIsClear() const;
  void retainFacts(Completed wanted);

  Bus& bus_;
  Conditions conditions_;
  Completed saved_;
  Completed retained_; ///< with those that were skipped
};

} // namespace kata::npcs
