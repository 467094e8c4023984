#pragma once

#include <kata/canvas.hpp>
#include <kata/screen_controls.hpp>

namespace kata {

/// Where the player is in a list. It is plain data, for the plugin's memory.
struct ListCursor {
  /// Whether a row can be selected. If empty, all can.
  using Enabled = std::function<bool(int row)>;

  int row = 0;
  int column = 0; ///< only the pointer moves it; `left` and `right` are the screen's own affair
  int top = 0;    ///< the first row in sight

  /// Obeys `up`, `down`, the pointer and the wheel in a list of `count` rows, and returns whether
  /// the selection has moved. A press goes round the ends; a held key and the wheel stop there.
  bool follow(const Gesture& gesture, int count, const Enabled& enabled = {});
};
KATA_STRUCT(ListCursor, (row, column, top));

struct ScrollBarStyle {
  Color track;
  Color thumb;
  int order = 0;
};
KATA_STRUCT(ScrollBarStyle, (track, thumb, order));

/// Rows one below another, of which as many show as fit. Make one each time you draw.
class ScrollList {
public:
  /// Scrolls the cursor no further than it takes to bring its row into `mostHeight`, so the list
  /// lies still under the pointer. Its row may lie past the end, as on a button below the list.
  ScrollList(std::vector<int> rowHeights, int mostHeight, ListCursor& cursor);

  /// Of the rows in sight.
  int height() const { return heightOf(first_, end_); }
  bool scrolls() const { return end_ - first_ < std::ssize(heights_); }

  /// Calls `drawRow` for each row in sight, from the top of `place`, having made it a spot that
  /// means `confirm`. A list that scrolls has a bar in the 10 pixels to the right of `place`.
  void draw(Canvas& canvas, ScreenControls& controls, Rect place, const ScrollBarStyle& bar,
            const std::function<void(int row, Rect place)>& drawRow) const;

private:
  int heightOf(int first, int end) const;

  std::vector<int> heights_;
  int first_ = 0;
  int end_ = 0;
};

} // namespace kata
