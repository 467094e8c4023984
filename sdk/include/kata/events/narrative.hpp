#pragma once
// Dialogues and cutscenes. Served by `narrative`. Every start gets exactly one "finished", unless
// that plugin stops; ask `Bus::listens` before waiting for one.

#include <kata/describe.hpp>

namespace kata {

/// Plays dialogues/<dialogueId>.yaml or .yarn. A modal one pauses world time and locks the
/// controls.
struct StartDialogue {
  Name dialogueId;
  Entity npc;
  bool modal = true;
};
KATA_EVENT(StartDialogue, "startDialogue", 1, (dialogueId, npc, modal));
KATA_REQUEST(StartDialogue);

/// A line has appeared, with its blanks filled and its markup taken out.
struct DialogueLine {
  Name dialogueId;
  Text speaker; ///< the name shown; empty for narration
  Text text;
};
KATA_EVENT(DialogueLine, "dialogueLine", 1, (dialogueId, speaker, text));

/// Retained while a dialogue plays. The entity is new for each.
struct OpenDialogue {
  Entity entity;
  Name dialogueId;
  List<Text> answers; ///< while it waits for one to be chosen
  int selected = 0;
};
KATA_STATE(OpenDialogue, "openDialogue", 1, (entity, dialogueId, answers, selected));

/// Speech above an entity's head, in place of any that is there. It stops nothing.
struct Say {
  Entity entity;
  Text text;
  float seconds = 0; ///< 0 for long enough to read it
  Name dialogueId;   ///< in place of `text`: its lines are said one after another
};
KATA_EVENT(Say, "say", 1, (entity, text, seconds, dialogueId));

/// A line marked `cue` has appeared.
struct DialogueCutsceneCue {
  Name dialogueId;
  Entity npc;
};
KATA_EVENT(DialogueCutsceneCue, "dialogueCutsceneCue", 1, (dialogueId, npc));

struct DialogueFinished {
  Name dialogueId;
  Entity npc; ///< as in the start
  bool complete = true;
  bool missing = false;   ///< it could not be played, as its file is missing or has mistakes
  bool brokenOff = false; ///< it was closed or stopped before any of its ends
  bool affected = false;  ///< it has set a fact or published an event
};
KATA_EVENT(DialogueFinished, "dialogueFinished", 1,
           (dialogueId, npc, complete, missing, brokenOff, affected));

/// Ends a dialogue at once, incomplete and with no further effects.
struct StopDialogue {
  Name dialogueId;
  Entity npc;
};
KATA_EVENT(StopDialogue, "stopDialogue", 1, (dialogueId, npc));

/// Plays cutscenes/<cutsceneId>.yaml. `modal` is as for a dialogue.
struct StartCutscene {
  Name cutsceneId;
  Entity npc;
  bool modal = true;
};
KATA_EVENT(StartCutscene, "startCutscene", 1, (cutsceneId, npc, modal));
KATA_REQUEST(StartCutscene);

struct CutsceneFinished {
  Name cutsceneId;
  Entity npc;            ///< as in the start
  bool complete = true;  ///< false if it was stopped; one that the player skips is complete
  bool missing = false;  ///< as for a dialogue
  bool affected = false; ///< likewise
};
KATA_EVENT(CutsceneFinished, "cutsceneFinished", 1, (cutsceneId, npc, complete, missing, affected));

/// Ends a cutscene at once, with no further effects.
struct StopCutscene {
  Name cutsceneId;
  Entity npc;
};
KATA_EVENT(StopCutscene, "stopCutscene", 1, (cutsceneId, npc));

} // namespace kata
