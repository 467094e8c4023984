#include "meeting.hpp"

#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <npcs/events.hpp>

namespace kata::npcs {
namespace {

const Name tag("npcInteraction");

} // namespace

Meeting::Meeting(Context& game, Progress& progress) : bus_(game.bus), progress_(progress) {
  bus_.publishes<StartDialogue, StopDialogue, StartCutscene, StopCutscene>();
  bus_.publishes<NpcInteractionStarted, NpcInteractionFinished, NpcInteractionCancelled>();
  bus_.publishes<ControlLock, Offer, Checkpoint>();
  game.memory.transient("meeting", state_);
}

void Meeting::begin(Entity npc, const Definition& definition, Entity player) {
  const Name dialogueId = bus_.listens<StartDialogue>() ? definition.dialogueId : Name();
  const Name cutsceneId = bus_.listens<StartCutscene>() ? definition.cutsceneId : Name();
  state_ = {npc,
            definition.id,
            player,
            {.dialogue = {progress_.heard(definition.id) ? Name() : dialogueId,
                          definition.lockMovementDuringDialogue},
             .cutscene = {progress_.watched(definition.id) ? Name() : cutsceneId,
                          definition.lockMovementDuringCutscene},
             .timing = definition.cutsceneTiming},
            dialogueId == definition.dialogueId && cutsceneId == definition.cutsceneId,
            definition.once};
  progress_.noteNewsTold(definition);
  bus_.publish(NpcInteractionStarted{definition.id, npc});
  // A silent offer that goes where the player goes and outbids all others: even if the player may
  // walk about, the key does nothing and no prompt says otherwise.
  bus_.retain(Offer{.entity = player, .tag = tag, .priority = std::numeric_limits<int>::max()});
  const Interaction before = state_.steps;
  state_.steps.begin();
  advance(before);
}

/// An answer need only name its dialogue or cutscene; one that names another NPC is not ours.
bool Meeting::concerns(Entity npc) const {
  return state_.npc && (!npc || npc == state_.npc);
}

void Meeting::hear(const DialogueCutsceneCue& cue) {
  if (!concerns(cue.npc)) return;
  const Interaction before = state_.steps;
  state_.steps.cue(cue.dialogueId);
  advance(before);
}

void Meeting::hear(const DialogueFinished& finished) {
  if (!concerns(finished.npc)) return;
  const Interaction before = state_.steps;
  // Stopping its cutscene would have that begin again, with any reward, at the next meeting.
  if (state_.once && finished.brokenOff)
    state_.steps.dialoguePutOff(finished.dialogueId);
  else
    state_.steps.dialogueFinished(finished.dialogueId, finished.complete || finished.missing);
  if (before.dialogue.playing() && !state_.steps.dialogue.playing()) {
    state_.whole = state_.whole && !finished.missing;
    if (state_.once && finished.complete && finished.affected) progress_.noteHeard(state_.npcId);
    const bool refused = !finished.complete && !finished.missing && !finished.brokenOff;
    if (refused) progress_.forgetSteps(state_.npcId);
  }
  if (before.cutscene.playing() && !state_.steps.cutscene.playing())
    bus_.publish(StopCutscene{before.cutscene.id, state_.npc});
  advance(before);
}

void Meeting::hear(const CutsceneFinished& finished) {
  if (!concerns(finished.npc)) return;
  const Interaction before = state_.steps;
  state_.steps.cutsceneFinished(finished.cutsceneId, finished.complete || finished.missing);
  if (before.cutscene.playing() && !state_.steps.cutscene.playing()) {
    state_.whole = state_.whole && !finished.missing;
    if (state_.once && finished.complete && finished.affected) progress_.noteWatched(state_.npcId);
  }
  advance(before);
}

void Meeting::advance(const Interaction& before) {
  const Interaction& steps = state_.steps;
  const auto& [dialogue, cutscene, timing, complete] = steps;
  if (steps.locks())
    bus_.retain(ControlLock{state_.player, tag});
  else
    bus_.withdraw<ControlLock>(state_.player, tag);
  if (dialogue.playing() && !before.dialogue.playing())
    bus_.publish(StartDialogue{dialogue.id, state_.npc, dialogue.locks});
  if (cutscene.playing() && !before.cutscene.playing())
    bus_.publish(StartCutscene{cutscene.id, state_.npc, cutscene.locks});
  if (!steps.over()) return;

  if (complete) progress_.complete(state_.npcId, state_.whole);
  bus_.publish(NpcInteractionFinished{state_.npcId, state_.npc, complete});
  // Also when it is incomplete: the dialogue may have set facts or given things on the way.
  bus_.publish(Checkpoint{});
  release();
}

void Meeting::cancel() {
  if (!state_.npc) return;
  const Interaction& steps = state_.steps;
  if (steps.dialogue.playing()) bus_.publish(StopDialogue{steps.dialogue.id, state_.npc});
  if (steps.cutscene.playing()) bus_.publish(StopCutscene{steps.cutscene.id, state_.npc});
  bus_.publish(NpcInteractionCancelled{state_.npcId, state_.npc});
  release();
}

void Meeting::lose(Entity entity) {
  if (entity == state_.npc || entity == state_.player) cancel();
}

void Meeting::pluginStopped() {
  const Interaction& steps = state_.steps;
  if ((steps.dialogue.stage != Stage::OVER && !bus_.listens<StartDialogue>()) ||
      (steps.cutscene.stage != Stage::OVER && !bus_.listens<StartCutscene>()))
    cancel();
}

void Meeting::release() {
  bus_.withdraw<ControlLock>(state_.player, tag);
  bus_.withdraw<Offer>(state_.player, tag);
  state_ = {};
}

} // namespace kata::npcs
