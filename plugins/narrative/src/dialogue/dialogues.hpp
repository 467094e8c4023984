#pragma once

#include "bookmarks.hpp"
#include "dialogue/history.hpp"
#include "dialogue/paging.hpp"
#include "play_queue.hpp"
#include "story_context.hpp"

#include <kata/events/narrative.hpp>
#include <kata/scroll_list.hpp>
#include <kata/words.hpp>

namespace kata::narrative {

/// How far the player has read of one line.
struct Reading {
  int arrival = 0; ///< the walk's count when it appeared
  Address at;      ///< of its words, which stay up for choices that have none of their own
  Name speakerId;
  std::string name;
  Styled words;
  std::vector<std::string> answers;
  TextSize size = TextSize::NORMAL;
  Typewriter text;
  bool asked = false; ///< its choices have come up
  ListCursor choice;
  Ticks quietFor = 0; ///< until the next typing sound
  Name language = kata::language();
};
KATA_STRUCT(Reading, (arrival, at, speakerId, name, words, answers, size, text, asked, choice,
                      quietFor, language));

/// Plays dialogues.
class Dialogues {
public:
  Dialogues(StoryContext& context, Bookmarks& bookmarks, History& history, Canvas& canvas);

  void settle();
  bool open() const { return queue_.current() != nullptr; }

private:
  void start(const StartDialogue& request);
  void begin();
  void close();
  /// One that a reload has taken away is finished.
  bool playing();
  Story story();
  bool choosing() const;
  void claimKeys();

  void obey(const Gesture& gesture);
  void confirm();
  /// Catches up with the walk. False if that has ended.
  bool follow();
  void beginLine(const Line& line);
  void followLanguage();
  Speaker speaker() const;
  void layOut();
  void type();
  void draw();
  void announce();

  StoryContext& context_;
  Bus& bus_;
  Canvas& canvas_;
  ScreenControls controls_;
  PlayQueue queue_;
  Bookmarks& bookmarks_;
  History& history_;
  Walk walk_;
  Reading reading_;
  bool justAffected_ = false; ///< since the last `settle` began
  bool reachedAnEnd_ = false; ///< of the one that has been closed, until it is answered
  bool affected_ = false;     ///< likewise
};

} // namespace kata::narrative
