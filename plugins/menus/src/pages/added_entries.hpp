#pragma once
// What other plugins add to the menus, by retaining `menuEntry`.

#include "menu_stack.hpp"

#include <kata/context.hpp>
#include <kata/events/menus.hpp>

namespace kata::menus {

/// Reports an entry that no menu can show: with its place if content publishes it, and else as it
/// comes. Call it in the plugin's constructor.
void checkAddedEntries(Context& game);

/// Puts those of a page between its own, in their order.
std::vector<Entry> withAdded(const Bus& bus, Page page, std::vector<Entry> before,
                             const std::vector<Entry>& after);
std::string addedLabel(const Bus& bus, Name tag);

} // namespace kata::menus
