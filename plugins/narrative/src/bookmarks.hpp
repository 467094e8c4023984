#pragma once

#include "play_queue.hpp"
#include "story_context.hpp"

namespace kata::narrative {

/// What was left unfinished in this room at an earlier visit.
struct Due {
  std::vector<Name> dialogues;
  std::vector<Name> cutscenes;
};
KATA_STRUCT(Due, (dialogues, cutscenes));

/// A dialogue that is broken off after it has had an effect goes on from there the next time. From
/// its top, it would give a reward again, or pass over one whose fact it has already set.
/// A cutscene that the player walks out of is shown from its top, without the effects it has had.
class Bookmarks {
public:
  explicit Bookmarks(StoryContext& context);

  Walk open(Address start) const;
  /// Call it whenever the walk has moved.
  /// One with no NPC comes up again until it has had all its effects.
  void keep(Name id, const Walk& walk, Entity npc);
  void dropDialogue(Name id) { saved_.dialogues.erase(id); }
  /// It will not come up again by itself.
  void stopDialogue(Name id);
  /// Whether it has effects, which would be lost if it were left now and nobody started it again.
  bool needsAsking(Name dialogue) const;

  CutsceneBookmark ofCutscene(Name id) const;
  /// `owed` says that it has effects still to come.
  void keepCutscene(Name id, int effects, bool owed, const Request& request);
  void dropCutscene(Name id) { saved_.cutscenes.erase(id); }

private:
  /// None for what an NPC can be asked for again.
  Name roomFor(Entity npc) const;
  void takeUpWhatIsDue();

  Context& game_;
  const Script& script_;
  Unfinished& saved_;
  Due due_;
};

} // namespace kata::narrative
