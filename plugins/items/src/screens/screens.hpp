#pragma once

#include "satchel/giving.hpp"
#include "screens/page.hpp"

#include <kata/events/devices.hpp>

namespace kata::items {

struct ScreensState {
  bool open = false;
  Name shopId; ///< none for the inventory
  Cursor cursor;
  Ticks age = 0;
  std::string news;
  Name awaitedShop;
  Ticks freeFor = 0; ///< how long nothing has kept it waiting
};
KATA_STRUCT(ScreensState, (open, shopId, cursor, age, news, awaitedShop, freeFor));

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
  void draw(Sheet& sheet);

private:
  const Shop* shop() const { return owner_.catalogue.shops.find(state_.shopId); }
  void open(Name shopId, Cursor cursor);
  void close();
  void press(Name action);
  bool inFront() const;
  /// Puts the cursor on what is there, and returns whether anything is.
  bool point(int x, int y);
  void click(const PointerPressed& pressed);

  PlayerItems& owner_;
  Bus& bus_;
  Giving& giving_;
  Controls controls_;
  ScreensState state_;
};

} // namespace kata::items
