#pragma once
// The controls page, and the page that waits for a key.

#include "pages/look.hpp"
#include "settings.hpp"

namespace kata::menus {

/// Every action that has a binding and a use: those with words in the order given, and then the
/// rest.
std::vector<Name> boundActions(const Bus& bus, const ControlWords& words);
std::string actionLabel(const Bus& bus, Name action, const ControlWords& words);

Row bindingRow(const Bus& bus, Name action, InputDevice column, const ControlWords& words);
void addBindingColumns(const Settings& settings, Look& look);
void addCapture(const Bus& bus, const Menu& menu, const Settings& settings, Look& look);

} // namespace kata::menus
