#pragma once

#include "sheet.hpp"

namespace kata::menus {

/// One line of a list. With only a label it is a centred button. With a value or a detail it is a
/// card as wide as the list:
///
///     mark  label                value
///           detail               aside
struct Row {
  std::string label;
  std::string value;
  std::string detail;
  std::string aside;
  std::string mark; ///< a character or two
  bool enabled = true;
  bool alarming = false; ///< the detail tells of something wrong

  bool isCard() const { return !value.empty() || !detail.empty() || !mark.empty(); }
};

/// Rows down the middle of the canvas. If they are taller than `mostHeight`, it shows those around
/// the selected one.
class RowList {
public:
  static constexpr int none = -1;

  RowList(std::vector<Row> rows, int selected, int width, int mostHeight = canvasHeight);

  int height() const { return height_; }
  /// Where a row is, when the list is drawn at `top`. Nothing if it is scrolled out of sight.
  std::optional<Rect> placeOf(int row, int top) const;
  /// `tag` tells the lists of one page apart.
  void draw(Sheet& sheet, const Colors& colors, std::string_view tag, int top) const;

private:
  int heightOf(int row) const;
  void drawButton(Sheet& sheet, const Colors& colors, const std::string& tag, int row,
                  Rect place) const;
  void drawCard(Sheet& sheet, const Colors& colors, const std::string& tag, int row,
                Rect place) const;

  std::vector<Row> rows_;
  int selected_;
  int width_;
  int buttonWidth_ = 0;
  int first_ = 0; ///< the rows in sight are from here, up to but not including `last_`
  int last_ = 0;
  int height_ = 0;
};

} // namespace kata::menus
