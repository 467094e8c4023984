#pragma once

#include "definitions.hpp"

#include <kata/catalogue.hpp>
#include <kata/format.hpp>
#include <kata/scripted.hpp>

namespace kata::items {

/// All that the files under items/ define.
struct ItemFiles {
  /// Reports every mistake in them.
  void load(Context& game, const ScriptedEvents& scripted);

  Catalogue<Item> items{{"items", "item", "itemId"}};
  Catalogue<LootTable> loot{{"loot", "loot table", "lootId"}};
  Catalogue<Shop> shops{{"shops", "shop", "shopId"}};
};

} // namespace kata::items
