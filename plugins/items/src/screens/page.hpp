#pragma once
// What the inventory and a shop have in common: a panel with things on the left, and on the right
// the particulars of the one under the cursor.

#include "screens/sheet.hpp"

namespace kata::items {

inline constexpr Rect pagePanel{56, 16, 528, 328};
inline constexpr Rect pageList{pagePanel.x + 22, pagePanel.y + 64, 270, 232};

struct Cursor {
  int row = 0;
  int column = 0;
  int top = 0; ///< the first row shown, when it last moved
};
KATA_STRUCT(Cursor, (row, column, top));

/// One step along a ring of `count` places.
inline int stepped(int at, int by, int count) {
  return count > 0 ? (at + by + count) % count : 0;
}

/// The first row to show. The list moves only when it must, so it lies still under the pointer.
inline int firstShown(Cursor cursor, int count, int shown) {
  return std::clamp(std::clamp(cursor.top, cursor.row - shown + 1, cursor.row), 0,
                    std::max(count - shown, 0));
}

/// The line at the foot of the particulars: what confirming would do, or why it would not.
struct Verdict {
  std::string text;
  Color color;
};

void drawPage(Sheet& sheet, const PlayerItems& owner, std::string_view title,
              std::string_view subtitle, std::string_view hint);
/// With no item, only the verdict is shown.
void drawParticulars(Sheet& sheet, const PlayerItems& owner, const Item* item,
                     const Verdict& verdict);
void drawScrollMarks(Sheet& sheet, bool moreAbove, bool moreBelow);
/// One mark for each tier of an upgrade, lit for those that are had, in a row that starts at
/// `left`. Returns false, and draws nothing, for an item that has no tiers or too many.
bool drawTiers(Sheet& sheet, const Item& item, int carried, int left, int y);

} // namespace kata::items
