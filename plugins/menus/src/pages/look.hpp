#pragma once
// What a page says, apart from where on the canvas it goes.

#include <kata/canvas.hpp>

namespace kata::menus {

/// One line of a list. With only a label it is a centred button. Otherwise it is a card as wide as
/// the list, in one of these forms:
///
///     mark  label             value     label       < value >     label    cell    cell
///           detail            aside
struct Row {
  std::string label;
  std::string value;
  std::string detail;
  std::string aside;
  std::string mark; ///< a character or two
  std::vector<std::string> cells;
  int cell = 0;    ///< the one that is selected along with the row
  int choices = 0; ///< if not 0, the value is one of so many, between arrows
  int choice = 0;
  bool enabled = true;
  int wrapped = 0;       ///< the height of a button's label, if it takes more than one line
  bool tight = false;    ///< a button that is no taller than its label
  bool dim = false;      ///< the value tells of something that is off
  bool alarming = false; ///< the detail, or else the value, tells of something wrong

  bool isCard() const {
    return !value.empty() || !detail.empty() || !mark.empty() || !cells.empty() || choices > 0;
  }
};

inline constexpr int narrowPanel = 240;
inline constexpr int widePanel = 376;
inline constexpr int widestPanel = 520;

/// From the top. Its cards scroll, and the buttons that follow them stay in sight. With no
/// cards, the buttons scroll.
struct Look {
  std::string heading;
  std::vector<Passage> above;
  std::vector<Row> subject; ///< what the page asks about
  std::vector<std::string> columns;
  std::vector<Row> rows;
  std::optional<std::vector<Passage>> beside; ///< to the right of the cards
  int width = widePanel;
};

} // namespace kata::menus
