#pragma once

#include "satchel/player_items.hpp"

#include <kata/scroll_list.hpp>

namespace kata::items {

inline constexpr int pageOrder = 500; // above dialogue, below menus

/// The line at the foot of the particulars: what confirming would do, or why it would not.
struct Verdict {
  std::string text;
  Color color;
};

/// What the inventory and a shop have in common: a panel with things on the left, and on the right
/// the particulars of the one under the cursor. Make one each time they are drawn.
class Page {
public:
  Page(Canvas& drawnOn, ScreenControls& steeredBy, const KeyNames& keyNames,
       const PlayerItems& owner);

  void drawFrame(const std::string& title, const std::string& subtitle, Color subtitleColor,
                 const std::string& hint) const;
  /// `count` rows, of which `shown` fill the list.
  void drawList(int count, int shown, ListCursor& cursor,
                const std::function<void(int row, Rect place)>& drawRow) const;
  /// With no item, only the verdict is shown.
  void drawParticulars(const Item* item, const Verdict& verdict) const;
  /// One mark for each tier of an upgrade, lit for those that are had, in a row that starts at
  /// `left`. Returns false, and draws nothing, for an item that has no tiers or too many.
  bool drawTiers(const Item& item, int left, int y) const;

  Canvas& canvas;
  ScreenControls& controls;
  const KeyNames& keys;
  const Colors& colors;

private:
  const PlayerItems& owner_;
  Rect panel_;
  Rect list_;
  Rect pane_;
};

} // namespace kata::items
