#pragma once

#include "satchel/giving.hpp"
#include "screens/page.hpp"

namespace kata::items {

/// Buying in one shop. It holds nothing: make one when it is needed.
class ShopScreen {
public:
  ShopScreen(PlayerItems& owner, Giving& giving, const Shop& shop, List<Name> withheld);

  /// The wares whose `when` fails. Ask as the shop opens, so that no row moves under the cursor.
  static std::vector<Name> withheldIn(const Shop& shop, const Conditions& conditions);

  /// On the gift that is held, if this shop offers it.
  ListCursor opening() const;
  const Item* at(ListCursor cursor) const;
  /// `news` is what the player is told in place of the greeting.
  void follow(const Gesture& gesture, ListCursor& cursor, std::string& news);
  void draw(const Page& page, ListCursor& cursor, const std::string& news) const;

private:
  int rows() const { return static_cast<int>(shop_.wares.size()); }
  int priceAt(int row) const;
  int shortfall(int row) const;
  std::string buy(int row);
  void drawWare(const Page& page, int row, Rect place, bool underCursor) const;
  void drawPrice(const Page& page, int row, Rect line) const;
  Verdict verdict(int row) const;

  PlayerItems& owner_;
  Giving& giving_;
  Shop shop_; // without the upgrades of weapons that this game lacks
};

} // namespace kata::items
