#pragma once

#include "run/tally.hpp"

namespace kata::descent {

struct Course {
  std::optional<Terms> coming; ///< its `gameStarted` is on its way
  bool over = false;           ///< the playthrough in hand is a run that has ended
  std::string ending;
  bool best = false; ///< its score is a record
};
KATA_STRUCT(Course, (coming, over, ending, best));

/// Begins and ends runs, and judges deeds.
class Runs {
public:
  Runs(Descent& descent, const Tally& tally);

  void announce();
  /// Whether a run waits in its save, and is not the one in hand.
  bool isOneStored() const;
  const Course& course() const { return course_; }

  /// What the terms leave open is filled in.
  void begin(Terms terms);
  void resume();
  void end(const std::string& ending);
  void leave();
  void settle(const Settle& now);

private:
  void arrive(const GameStarted& started);
  void equip();
  void makeUpForLostMods();
  void judgeDeeds();

  Descent& it_;
  const Tally& tally_;
  Course course_;
};

} // namespace kata::descent
