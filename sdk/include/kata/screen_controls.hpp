#pragma once

#include <kata/context.hpp>
#include <kata/controls.hpp>
#include <kata/rect.hpp>
#include <kata/time.hpp>

namespace kata {

/// One thing that the player has done on a screen, with a key, the pad or the pointer.
struct Gesture {
  Name action;           ///< none if the pointer has only moved, or its wheel turned
  int row = -1;          ///< what the pointer is on, if anything
  int column = -1;       ///< likewise
  int lines = 0;         ///< to scroll by; down is positive
  bool repeated = false; ///< it comes of a direction that is being held
};
KATA_STRUCT(Gesture, (action, row, column, lines, repeated));

/// The input of one screen, for as long as it holds a claim. Make it in the plugin's constructor.
///
/// - Keys and the pointer go to the highest claim, and to no other.
/// - A direction that was pressed on this screen repeats while it is held.
/// - A real key or button that was being tapped or held as the screen opened means nothing until it
///   has rested. A press from a scenario or a test is always meant.
class ScreenControls {
public:
  /// `tag` tells this plugin's claims apart, and names its memory.
  ScreenControls(Context& game, Name tag, std::function<void(const Gesture&)> onGesture);

  /// Opens the screen, or replaces its claim. `ActionClaim` explains the arguments. With `pointer`
  /// among the actions the mouse shows, and its right button means `cancel`.
  void claim(List<Name> actions, int priority, bool exclusive = false);
  void release();
  /// Counts as a new opening. For what comes up unasked on an open screen, such as a question.
  void reopen();

  /// A click on that place is this gesture, and pointing at it gives the row and column alone. Of
  /// spots that overlap the last counts. State them as you draw: they last until the next `settle`.
  void spot(Rect place, const Gesture& click);
  /// For when what was drawn is no longer what is there. A held direction stops repeating too.
  void forgetSpots();

private:
  struct Spot {
    Rect place;
    Gesture click;

    BOOST_DESCRIBE_CLASS(Spot, (), (place, click), (), ())
  };
  struct Remembered {
    bool open = false;
    Ticks age = 0;
    Name held;
    Ticks heldFor = 0;
    std::vector<Spot> spots;

    BOOST_DESCRIBE_CLASS(Remembered, (), (open, age, held, heldFor, spots), (), ())
  };

  bool hasPointer() const;
  Gesture under(int x, int y) const;
  void press(const ActionPressed& press);
  void settle();

  Bus& bus_;
  Name tag_;
  std::function<void(const Gesture&)> onGesture_;
  Controls controls_;
  Remembered it_;
};

} // namespace kata
