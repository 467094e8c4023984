#pragma once
// The way through a dialogue: which line comes next, and when effects happen.

#include "dialogue/dialogue.hpp"

namespace kata::narrative {

/// The story, as a walk sees it.
struct Story {
  std::function<bool(const When&)> holds;
  std::function<void(const Effects&)> apply;
};

/// Effects take a few rounds to become facts, and an event may lead to one as well as a `set`. So
/// a walk never tests a `when` in the call that applied an effect: it waits for the next `resume`.
struct Walk {
  enum class Stage {
    SEEKING, ///< `line` is the first that might come next
    ARRIVED, ///< it is shown, but its choices are not yet known
    SHOWING,
    ENDED
  };
  BOOST_DESCRIBE_NESTED_ENUM(Stage, SEEKING, ARRIVED, SHOWING, ENDED)

  Stage stage = Stage::SEEKING;
  int line = 0;
  std::vector<int> offered; ///< those of the line's choices that may be taken
  bool complete = true;
  bool skipping = false;
  std::vector<std::uint8_t> skipped; ///< for each line, whether skipping has come by it
  bool brokenOff = false;            ///< skipping has ended it, short of its end
  bool affected = false;             ///< it has applied an effect
  int arrivals = 0;                  ///< counts the lines shown, since one may follow itself

  bool shows() const { return !skipping && (stage == Stage::ARRIVED || stage == Stage::SHOWING); }
  /// False if the dialogue has been edited so that this walk has lost its place.
  bool fits(const Dialogue& dialogue) const;

  /// One that takes up where another was broken off, at a line whose effects that one had `begun`
  /// to apply, or had yet to come to.
  static Walk takingUp(int line, bool begun);

  /// Goes on as far as it can. Call it when all earlier effects have settled.
  void resume(const Dialogue& dialogue, const Story& story);
  /// Moves on from the line shown, by the offered choice at `pick` if there are any.
  void leave(const Dialogue& dialogue, const Story& story, int pick = 0);
  /// Hurries to the end, applying effects. A choice or a loop ends it, incomplete.
  void skip(const Dialogue& dialogue, const Story& story);
};
KATA_STRUCT(Walk,
            (stage, line, offered, complete, skipping, skipped, brokenOff, affected, arrivals));

/// The number of lines if there is none.
int lineNamed(const Dialogue& dialogue, Name id);

/// For each line, under some state of the facts:
struct Routes {
  std::vector<bool> reached; ///< the start leads to it
  std::vector<bool> ends;    ///< it leads to an end
};
Routes routesOf(const Dialogue& dialogue);

} // namespace kata::narrative
