#pragma once

#include "bookmarks.hpp"
#include "cutscene/actors.hpp"
#include "cutscene/overlay.hpp"
#include "play_queue.hpp"
#include "story_context.hpp"

#include <kata/events/narrative.hpp>
#include <kata/screen_controls.hpp>

namespace kata::narrative {

/// Times are the cutscene's own, since the world's may stand still.
struct Playhead {
  Ticks now = 0;
  int next = 0;
  Ticks nextAt = 0;
  Ticks endsAt = 0; ///< of the steps begun so far, those that overlap included
  bool skipping = false;
  bool affected = false;
  int effects = 0;            ///< the `set`, `publish` and `dialogue` steps that it has come to
  bool takenUp = false;       ///< its room owed it
  bool keepsBookmark = false; ///< as it ends, though it is modal
  Name awaited;               ///< a dialogue
};
KATA_STRUCT(Playhead, (now, next, nextAt, endsAt, skipping, affected, effects, takenUp,
                       keepsBookmark, awaited));

/// Plays cutscenes.
class Cutscenes {
public:
  Cutscenes(const StoryContext& context, Bookmarks& bookmarks);

  void settle(Canvas& canvas, bool dialogueOpen);

private:
  /// Null if there is none, or a reload has taken it away.
  const Cutscene* playing() const;
  void start(const StartCutscene& request);
  void stop(const StopCutscene& request);
  void hear(const DialogueFinished& finished);
  void breakOff();
  void open();
  void close();
  void askToSkip();
  void runSteps(const Cutscene& cutscene);
  void keepBookmark(const Cutscene& cutscene);
  /// Long enough to read it, unless it has `seconds`.
  float secondsFor(const step::Caption& caption, std::string_view text) const;
  void skipOver(const Step& skipped);
  void drawWords(Canvas& canvas, const Cutscene& cutscene, bool dialogueOpen);

  // Each begins a step, and returns the seconds that it lasts.
  static float begin(const step::Wait& wait) { return wait.seconds; }
  float begin(const step::Camera& camera);
  float begin(const step::Letterbox& letterbox);
  float begin(const step::Fade& fade);
  float begin(const step::Shake& shake);
  float begin(const step::Caption& caption);
  float begin(const step::Sound& sound);
  float begin(const step::Move& move);
  float begin(const step::Animate& animate);
  float begin(const step::Talk& talk);
  float begin(const step::Speak& speak);
  float begin(const Effects& effects);

  const StoryContext& context_;
  Bus& bus_;
  ScreenControls controls_;
  PlayQueue queue_;
  Bookmarks& bookmarks_;
  Actors actors_;
  Playhead head_;
  Playhead closed_; ///< the last, until it is answered
  Overlay overlay_;
  bool justAffected_ = false; ///< since the last `settle` began
};

} // namespace kata::narrative
