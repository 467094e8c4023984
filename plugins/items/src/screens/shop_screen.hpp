#pragma once

#include "satchel/giving.hpp"
#include "screens/page.hpp"

namespace kata::items {

/// Buying in one shop. It holds nothing: make one when it is needed.
class ShopScreen {
public:
  ShopScreen(PlayerItems& owner, Giving& giving, const Shop& shop)
      : owner_(owner), giving_(giving), shop_(shop) {}

  /// On the gift that is held, if this shop offers it.
  Cursor opening() const;
  const Item* at(Cursor cursor) const;
  /// The cursor that points there, if anything is there.
  std::optional<Cursor> under(int x, int y, Cursor cursor) const;
  /// Returns what to tell the player, if anything.
  std::string press(Name action, Cursor& cursor);
  void draw(Sheet& sheet, Cursor cursor, std::string_view news) const;

private:
  int rows() const { return static_cast<int>(shop_.wares.size()); }
  Rect placeOf(int shownRow) const;
  int priceAt(int row) const;
  int shortfall(int row) const;
  std::string buy(int row);
  void drawWare(Sheet& sheet, int row, Rect place, bool underCursor) const;
  Verdict verdict(int row) const;

  PlayerItems& owner_;
  Giving& giving_;
  const Shop& shop_;
};

} // namespace kata::items
