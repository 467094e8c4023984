#pragma once
// What the player carries. Served by `items`, which also retains the fact has.<itemId> for each.

#include <kata/describe.hpp>

namespace kata {

struct GiveItem {
  Name itemId;
  int count = 1;
};
KATA_EVENT(GiveItem, "giveItem", 1, (itemId, count));
KATA_REQUEST(GiveItem);

/// Takes up to that many.
struct TakeItem {
  Name itemId;
  int count = 1;
};
KATA_EVENT(TakeItem, "takeItem", 1, (itemId, count));
KATA_REQUEST(TakeItem);

/// The player has taken it from the floor.
struct ItemPickedUp {
  Name itemId;
  int count = 1;
};
KATA_EVENT(ItemPickedUp, "itemPickedUp", 1, (itemId, count));

/// Retained for each item that the player has at least one of.
struct ItemHeld {
  Name tag; ///< the item's id
  int count = 1;
};
KATA_STATE(ItemHeld, "itemHeld", 1, (tag, count));

/// Scatters one roll of a loot table on the floor.
struct DropLoot {
  Name lootId;
  float x = 0;
  float y = 0;
};
KATA_EVENT(DropLoot, "dropLoot", 1, (lootId, x, y));
KATA_REQUEST(DropLoot);

/// Shows a shop, as soon as no dialogue or cutscene locks the controls.
struct OpenShop {
  Name shopId;
};
KATA_EVENT(OpenShop, "openShop", 1, (shopId));
KATA_REQUEST(OpenShop);

} // namespace kata
