#pragma once
// The way through a dialogue: which line comes next, and when effects happen.

#include "script/script.hpp"

#include <kata/time.hpp>

namespace kata::narrative {

/// The game, as a walk sees it.
struct Story {
  const Script& script;
  const Expression::Facts& facts;
  Seen& seen;
  std::function<void(const Effects&)> apply;
  std::function<double()> share; ///< draws a number from 0 up to 1
  Problems& problems;
};

/// An event takes a few rounds to become a fact. So a walk reads none in the call that published
/// one: it waits for the next `resume`.
struct Walk {
  /// Steps in a row that show nothing. One that publishes or waits counts for many.
  static constexpr int longestSilence = 5000;
  static constexpr std::size_t mostDetours = 64;

  enum class Stage {
    SEEKING, ///< `at` is the first line that might come next
    ARRIVED, ///< it is shown, but its choices are not yet known
    SHOWING,
    ENDED
  };
  BOOST_DESCRIBE_NESTED_ENUM(Stage, SEEKING, ARRIVED, SHOWING, ENDED)

  Address at;
  Stage stage = Stage::SEEKING;
  std::vector<Address> detours; ///< that it is within
  std::vector<int> offered;     ///< those of the line's choices that may be taken
  bool complete = true;
  bool skipping = false;
  std::vector<Address> skipped;
  bool brokenOff = false; ///< skipping has ended it, short of its end
  bool affected = false;  ///< it has applied an effect, or used up a `once`
  int arrivals = 0;       ///< counts the lines shown, since one may follow itself
  int silence = 0;
  Ticks waitFor = 0;

  bool shows() const { return !skipping && (stage == Stage::ARRIVED || stage == Stage::SHOWING); }
  /// False if the script has been edited so that this walk has lost its place.
  bool fits(const Script& script) const;

  /// Goes on as far as it can. Call it once a tick, when all earlier effects have settled.
  void resume(const Story& story);
  /// Moves on from the line shown, by the offered choice at `pick` if there are any.
  void leave(const Story& story, int pick = 0);
  /// Hurries to the end, applying effects. A choice or a loop ends it, incomplete.
  void skip(const Story& story);
};
KATA_STRUCT(Walk, (at, stage, detours, offered, complete, skipping, skipped, brokenOff, affected,
                   arrivals, silence, waitFor));

} // namespace kata::narrative
