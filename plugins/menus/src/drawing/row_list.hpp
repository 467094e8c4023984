#pragma once

#include "drawing/sheet.hpp"

namespace kata::menus {

/// Some of a page's rows, one below another. If they are taller than `mostHeight` they scroll.
class RowList {
public:
  static constexpr int none = -1;

  /// It lists `rows` from `first` up to but not including `end`, and borrows them.
  RowList(const std::vector<Row>& rows, int first, int end, int selected);

  /// Shows the rows from `scroll`, or as near to that as keeps the selected one in sight. Returns
  /// the first that is shown.
  int fit(int mostHeight, int scroll);
  int height() const { return height_; }

  /// `tag` tells the lists of one page apart.
  void draw(Sheet& sheet, const Colors& colors, std::string_view tag, int left, int top,
            int width) const;

private:
  int heightOf(int first, int end) const;
  void drawScrollBar(Sheet& sheet, const Colors& colors, Rect track) const;

  const std::vector<Row>& rows_;
  int first_;
  int end_;
  int selected_;
  int firstShown_;
  int endShown_;
  int height_;
};

} // namespace kata::menus
