#pragma once
// What `items` announces. Its requests are in <kata/events/items.hpp>.

#include <kata/describe.hpp>

namespace kata {

/// A potion, a gift or an instant item has taken effect on the entity.
struct ItemUsed {
  Name itemId;
  Entity entity;
};
KATA_EVENT(ItemUsed, "itemUsed", 1, (itemId, entity));

/// Also for a ware that is free.
struct ItemBought {
  Name itemId;
  Name shopId;
  int price = 0;
};
KATA_EVENT(ItemBought, "itemBought", 1, (itemId, shopId, price));

/// What `usePotion` would use. Retained while the player carries any potion.
struct PotionChosen {
  Name itemId;
};
KATA_STATE(PotionChosen, "potionChosen", 1, (itemId));

/// Retained while the inventory or a shop is open.
struct Browsing {
  Name shopId; ///< empty for the inventory
  Name itemId; ///< under the cursor, if anything is
};
KATA_STATE(Browsing, "browsing", 1, (shopId, itemId));

} // namespace kata
