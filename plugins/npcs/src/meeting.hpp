#pragma once

#include "progress.hpp"

#include <kata/events/narrative.hpp>

namespace kata::npcs {

struct MeetingState {
  Entity npc; ///< none between interactions
  Name npcId;
  Entity player;
  Interaction steps;
  bool whole = true; ///< no step is left out for want of its file, or of a plugin to play it
  bool once = false;
};
KATA_STRUCT(MeetingState, (npc, npcId, player, steps, whole, once));

/// The interaction in hand: it asks for the steps, holds the lock, and says how it ended.
class Meeting {
public:
  Meeting(Context& game, Progress& progress);

  /// No entity when no interaction runs.
  Entity npc() const { return state_.npc; }

  void begin(Entity npc, const Definition& definition, Entity player);
  void hear(const DialogueCutsceneCue& cue);
  void hear(const DialogueFinished& finished);
  void hear(const CutsceneFinished& finished);

  void cancel();
  /// Cancels it if this is its NPC or its player.
  void lose(Entity entity);
  /// Cancels it if a step that it still needs has nobody left to play it.
  void pluginStopped();

private:
  bool concerns(Entity npc) const;
  void advance(const Interaction& before);
  void release();

  Bus& bus_;
  Progress& progress_;
  MeetingState state_;
};

} // namespace kata::npcs
