#pragma once

#include "satchel/giving.hpp"
#include "screens/page.hpp"

namespace kata::items {

struct ScreensState {
  bool open = false;
  Name shopId; ///< none for the inventory
  ListCursor cursor;
  std::string news;
  Name awaitedShop;
  std::vector<Name> withheld;
};
KATA_STRUCT(ScreensState, (open, shopId, cursor, news, awaitedShop, withheld));

/// Opens and closes the inventory and the shops, which pause the world and take every key.
class Screens {
public:
  Screens(PlayerItems& owner, Giving& giving);

  void openInventory();
  void awaitShop(Name shopId);
  /// Closes what is open, and forgets a shop that is still waiting.
  void dismiss();
  void settle();

  bool isOpen() const { return state_.open; }
  void draw(Canvas& canvas);

private:
  const Shop* shop() const { return owner_.catalogue.shops.find(state_.shopId); }
  void open(Name shopId, ListCursor cursor);
  void close();
  void follow(const Gesture& gesture);

  PlayerItems& owner_;
  Bus& bus_;
  Giving& giving_;
  KeyNames keys_;
  ScreenControls controls_;
  ScreensState state_;
};

} // namespace kata::items
