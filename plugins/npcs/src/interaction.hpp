#pragma once

#include <kata/describe.hpp>

namespace kata::npcs {

enum class Timing { AFTER_DIALOGUE, BEFORE_DIALOGUE, DURING_DIALOGUE };
KATA_ENUM(Timing, (AFTER_DIALOGUE, BEFORE_DIALOGUE, DURING_DIALOGUE));

enum class Stage { WAITING, PLAYING, OVER };
KATA_ENUM(Stage, (WAITING, PLAYING, OVER));

/// A dialogue or a cutscene. One with no id is left out.
struct Step {
  Name id;
  bool locks = true;
  Stage stage = Stage::WAITING;

  bool playing() const { return stage == Stage::PLAYING; }
};
KATA_STRUCT(Step, (id, locks, stage));

/// The order of one interaction's steps. Tell it what happens, and then make what is playing match
/// the steps that it says are.
struct Interaction {
  Step dialogue;
  Step cutscene;
  Timing timing = Timing::AFTER_DIALOGUE;
  bool complete = true; ///< no step has been cut short

  void begin();
  /// These ignore an id that is not playing.
  void cue(Name dialogueId);
  void dialogueFinished(Name id, bool wasComplete);
  /// Incomplete, but a cutscene under way plays to its end.
  void dialoguePutOff(Name id);
  void cutsceneFinished(Name id, bool wasComplete);

  bool locks() const;
  bool over() const { return dialogue.stage == Stage::OVER && cutscene.stage == Stage::OVER; }

private:
  void startNext();
};
KATA_STRUCT(Interaction, (dialogue, cutscene, timing, complete));

} // namespace kata::npcs
