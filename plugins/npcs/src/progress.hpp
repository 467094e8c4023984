#pragma once

#include "definition.hpp"

#include <kata/context.hpp>

namespace kata::npcs {

/// Why an NPC cannot be spoken to, if it cannot.
enum class Availability { AVAILABLE, USED_UP, UNMET };

struct Completed {
  std::vector<Name> completed; ///< sorted, so that a save does not depend on the order of play
  /// Those that are met once, and whose dialogue, or cutscene, has had its effects in a meeting
  /// that is not yet over. It does not play again.
  std::vector<Name> heard;
  std::vector<Name> watched;
  std::map<Name, std::vector<std::string>> told; ///< the `news` that held at each one's meetings

  static constexpr std::array rules{mentions("completed", "npcs"), mentions("heard", "npcs"),
                                    mentions("watched", "npcs"), mentions("told", "npcs")};
};
KATA_STRUCT(Completed, (completed, heard, watched, told));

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
  bool heard(Name npcId) const { return List<Name>(saved_.heard).contains(npcId); }
  bool watched(Name npcId) const { return List<Name>(saved_.watched).contains(npcId); }
  void noteHeard(Name npcId) { saved_.heard.push_back(npcId); }
  void noteWatched(Name npcId) { saved_.watched.push_back(npcId); }
  /// The next meeting is a whole one.
  void forgetSteps(Name npcId);
  /// Whether it has never been met, or one of its `news` has come to hold since it last was.
  bool hasNews(const Definition& npc) const;
  void noteNewsTold(const Definition& npc);
  Availability availability(const Definition& npc) const;
  /// What the NPC says instead of its prompt; empty if it is available, or has nothing to say.
  std::string refusal(const Definition& npc, Availability availability) const;

private:
  bool roomIsClear() const;
  bool isUntold(const Definition& npc, const std::string& news) const;
  void retainFacts(Completed wanted);

  Bus& bus_;
  Conditions conditions_;
  Completed saved_;
  Completed retained_; ///< with those that were skipped
};

} // namespace kata::npcs
