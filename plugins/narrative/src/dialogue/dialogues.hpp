#pragma once

#include "dialogue/paging.hpp"
#include "dialogue/walk.hpp"
#include "play_queue.hpp"
#include "sheet.hpp"
#include "story_context.hpp"

namespace kata::narrative {

/// How far the player has read of one line.
struct Reading {
  int arrival = 0; ///< the walk's count when it appeared
  TextSize size = TextSize::NORMAL;
  Typewriter text;
  int picked = 0;
  int firstChoice = 0;
  Ticks quietFor = 0; ///< until the next typing sound
};
KATA_STRUCT(Reading, (arrival, size, text, picked, firstChoice, quietFor));

/// Plays dialogues.
class Dialogues {
public:
  explicit Dialogues(const StoryContext& context);

  void settle();
  bool open() const { return queue_.current() != nullptr; }

private:
  void begin();
  /// Null if there is none. One that a reload has taken away is finished.
  const Dialogue* playing();
  Story story() const;
  bool choosing() const;
  void claimKeys();

  void press(Name action);
  void confirm(const Dialogue& dialogue);
  void pick(int step);
  /// Catches up with the walk. False if that has ended.
  bool follow(const Dialogue& dialogue);
  void layOut(const Dialogue& dialogue);
  void type(const Speaker& speaker);
  void draw(Sheet& sheet, const Dialogue& dialogue);

  const StoryContext& context_;
  Bus& bus_;
  Controls controls_;
  PlayQueue queue_;
  Walk walk_;
  Reading reading_;
};

} // namespace kata::narrative
