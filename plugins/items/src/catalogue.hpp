#pragma once

#include "definitions.hpp"

#include <kata/format.hpp>
#include <kata/scripted.hpp>

namespace kata::items {

/// Definitions of one sort, in the order in which they were written.
template <class T>
struct Shelf {
  std::string_view noun;
  std::vector<T> all;

  const T* find(Name id) const {
    const auto found = std::ranges::find(all, id, &T::id);
    return found == all.end() ? nullptr : &*found;
  }
  std::string unknown(Name id) const { return fmt::format("unknown {} '{}'", noun, id); }
  std::string remedy(Name id) const {
    std::vector<std::string> ids;
    ids.reserve(all.size());
    for (const T& each : all) ids.push_back(each.id.str());
    return suggest(id.text(), ids);
  }
  /// For an id that an event asks for: it warns if there is none.
  const T* asked(Name id, const Log& log) const {
    const T* found = find(id);
    if (!found) log.warning(fmt::format("{}: {}", unknown(id), remedy(id)));
    return found;
  }
};

/// All that the files under items/ define.
struct Catalogue {
  Shelf<Item> items{"item"};
  Shelf<LootTable> loot{"loot table"};
  Shelf<Shop> shops{"shop"};
};

/// Reports every mistake in those files.
Catalogue loadCatalogue(Context& game, const ScriptedEvents& scripted);

/// Reports the unknown items, loot tables and shops that other content names.
void checkMentions(Context& game, const Catalogue& catalogue);

} // namespace kata::items
