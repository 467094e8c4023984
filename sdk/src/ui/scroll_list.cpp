#include <kata/scroll_list.hpp>

#include <numeric>

namespace kata {
namespace {

constexpr int barRoom = 10;
constexpr int shortestThumb = 8;

/// The next row that is enabled, or else the same one.
int stepped(int row, int by, int count, bool round, const ListCursor::Enabled& enabled) {
  for (int steps = 1; steps <= count; ++steps) {
    const int next = round ? (row + by * steps + count) % count : row + by * steps;
    if (next < 0 || next >= count) break;
    if (!enabled || enabled(next)) return next;
  }
  return row;
}

} // namespace

bool ListCursor::follow(const Gesture& gesture, int count, const Enabled& enabled) {
  const std::pair before(row, column);
  row = std::clamp(row, 0, std::max(count - 1, 0));
  if (gesture.row >= 0 && gesture.row < count && (!enabled || enabled(gesture.row))) {
    row = gesture.row;
    if (gesture.column >= 0) column = gesture.column;
  }
  if (gesture.action == "up" || gesture.action == "down")
    row = stepped(row, gesture.action == "up" ? -1 : 1, count, !gesture.repeated, enabled);

  // The list and the selection move together, so that the selection stays under the pointer.
  const int lines = std::clamp(gesture.lines, -count, count);
  for (int i = 0; i < std::abs(lines); ++i)
    row = stepped(row, lines < 0 ? -1 : 1, count, false, enabled);
  top += lines;
  return std::pair(row, column) != before;
}

ScrollList::ScrollList(std::vector<int> rowHeights, int mostHeight, ListCursor& cursor)
    : heights_(std::move(rowHeights)) {
  const int count = static_cast<int>(heights_.size());
  first_ = std::clamp(cursor.top, 0, std::max(count - 1, 0));
  if (cursor.row >= 0 && cursor.row < count) {
    first_ = std::min(first_, cursor.row);
    while (first_ < cursor.row && heightOf(first_, cursor.row + 1) > mostHeight) ++first_;
  }
  while (first_ > 0 && heightOf(first_ - 1, count) <= mostHeight) --first_;
  end_ = std::min(first_ + 1, count);
  while (end_ < count && heightOf(first_, end_ + 1) <= mostHeight) ++end_;
  cursor.top = first_;
}

int ScrollList::heightOf(int first, int end) const {
  return std::accumulate(heights_.begin() + first, heights_.begin() + end, 0);
}

void ScrollList::draw(Canvas& canvas, ScreenControls& controls, Rect place,
                      const ScrollBarStyle& bar,
                      const std::function<void(int, Rect)>& drawRow) const {
  for (int row = first_; row < end_; ++row) {
    const Rect own{place.x, place.y + heightOf(first_, row), place.width, heights_[row]};
    controls.spot(own, {"confirm", row});
    drawRow(row, own);
  }
  if (!scrolls()) return;

  const int count = static_cast<int>(heights_.size());
  const int shown = end_ - first_;
  const int length = std::max(shortestThumb, place.height * shown / count);
  const int y = place.y + (place.height - length) * first_ / (count - shown);
  const int x = place.right();
  canvas.box({x + 5, place.y, 1, place.height}, bar.track, bar.order);
  canvas.box({x + 4, y, 3, length}, bar.thumb, bar.order);
  controls.spot({x, place.y, barRoom, y - place.y}, {.lines = -shown});
  controls.spot({x, y + length, barRoom, place.bottom() - y - length}, {.lines = shown});
}

} // namespace kata
