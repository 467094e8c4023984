#include "drawing/row_list.hpp"

#include "drawing/row_painter.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>

namespace kata::menus {
namespace {

constexpr int narrowestButton = 96;
constexpr int shortestThumb = 8;
constexpr int barReach = 6; ///< how near the pointer must be

} // namespace

RowList::RowList(const std::vector<Row>& rows, int first, int end, int selected)
    : rows_(rows), first_(first), end_(end), selected_(selected), firstShown_(first),
      endShown_(end), height_(heightOf(first, end)) {}

int RowList::heightOf(int first, int end) const {
  int height = 0;
  for (int row = first; row < end; ++row) height += pitchOf(rows_[row]);
  return height;
}

int RowList::fit(int mostHeight, int scroll) {
  if (height_ <= mostHeight || first_ == end_) return first_;
  firstShown_ = std::clamp(scroll, first_, end_ - 1);
  if (selected_ >= first_ && selected_ < end_) {
    firstShown_ = std::min(firstShown_, selected_);
    while (firstShown_ < selected_ && heightOf(firstShown_, selected_ + 1) > mostHeight)
      ++firstShown_;
  }
  while (firstShown_ > first_ && heightOf(firstShown_ - 1, end_) <= mostHeight) --firstShown_;
  endShown_ = firstShown_ + 1;
  while (endShown_ < end_ && heightOf(firstShown_, endShown_ + 1) <= mostHeight) ++endShown_;
  height_ = heightOf(firstShown_, endShown_);
  return firstShown_;
}

void RowList::draw(Sheet& sheet, const Colors& colors, std::string_view tag, int left, int top,
                   int width) const {
  int button = narrowestButton;
  for (int row = first_; row < end_; ++row)
    button = std::max(button, textWidth(rows_[row].label, TextSize::NORMAL));
  button = std::min(button + 2 * buttonMargin, width);

  for (int row = firstShown_; row < endShown_; ++row) {
    const int own = rows_[row].isCard() ? width : button;
    const Rect place{left + (width - own) / 2, top + heightOf(firstShown_, row), own,
                     pitchOf(rows_[row])};
    const bool live = selected_ != none && rows_[row].enabled;
    paintRow(
        sheet, colors, rows_[row],
        {fmt::format("{}{}", tag, row - firstShown_), place, live ? row : none, row == selected_});
  }
  if (endShown_ - firstShown_ < end_ - first_)
    drawScrollBar(sheet, colors, {left + width + 4, top, 3, height_ - cardGap});
}

void RowList::drawScrollBar(Sheet& sheet, const Colors& colors, Rect track) const {
  const int count = end_ - first_;
  const int shown = endShown_ - firstShown_;
  const int length = std::max(shortestThumb, track.height * shown / count);
  const int y = track.y + (track.height - length) * (firstShown_ - first_) / (count - shown);
  sheet.put(ScreenBox{
      {}, "track", track.x + 1, track.y, 1, track.height, colors.faint.faded(0.4F), CARD});
  sheet.put(ScreenBox{{}, "thumb", track.x, y, track.width, length, colors.accent, HIGHLIGHT});

  const int x = track.x + 2 - barReach;
  sheet.put(Spot{{x, track.y, 2 * barReach, y - track.y}, 0, Part::SCROLL_UP});
  sheet.put(Spot{{x, y + length, 2 * barReach, track.bottom() - y - length}, 0, Part::SCROLL_DOWN});
}

} // namespace kata::menus
