#include "interaction.hpp"

namespace kata::npcs {
namespace {

void leaveWaiting(Step& step, Stage next) {
  if (step.stage == Stage::WAITING) step.stage = next;
}

bool finish(Step& step, Name id) {
  if (!step.playing() || step.id != id) return false;
  step.stage = Stage::OVER;
  return true;
}

} // namespace

void Interaction::begin() {
  if (!dialogue.id) dialogue.stage = Stage::OVER;
  if (!cutscene.id) cutscene.stage = Stage::OVER;
  startNext();
}

void Interaction::startNext() {
  const bool cutsceneLeads = timing == Timing::BEFORE_DIALOGUE;
  Step& first = cutsceneLeads ? cutscene : dialogue;
  Step& second = cutsceneLeads ? dialogue : cutscene;
  leaveWaiting(first.stage == Stage::OVER ? second : first, Stage::PLAYING);
}

void Interaction::cue(Name dialogueId) {
  if (timing == Timing::DURING_DIALOGUE && dialogue.playing() && dialogue.id == dialogueId)
    leaveWaiting(cutscene, Stage::PLAYING);
}

void Interaction::dialogueFinished(Name id, bool wasComplete) {
  if (!finish(dialogue, id)) return;
  if (wasComplete) {
    startNext();
    return;
  }
  // The player has said no, so even a cutscene under way must not reach its lasting effects.
  complete = false;
  cutscene.stage = Stage::OVER;
}

void Interaction::dialoguePutOff(Name id) {
  if (!finish(dialogue, id)) return;
  complete = false;
  leaveWaiting(cutscene, Stage::OVER);
}

void Interaction::cutsceneFinished(Name id, bool wasComplete) {
  if (!finish(cutscene, id)) return;
  if (wasComplete) {
    startNext();
    return;
  }
  // Something else stopped it. A dialogue that the player is reading stays open.
  complete = false;
  leaveWaiting(dialogue, Stage::OVER);
}

bool Interaction::locks() const {
  return (dialogue.playing() && dialogue.locks) || (cutscene.playing() && cutscene.locks);
}

} // namespace kata::npcs
