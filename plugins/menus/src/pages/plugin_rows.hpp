#pragma once
// The Plugins screen, and the page that follows a crash.

#include "pages/look.hpp"
#include "settings.hpp"

#include <kata/events/plugins.hpp>

namespace kata::menus {

/// Zips that wait to be installed, and then the plugins, each by tag.
std::vector<Name> installedPlugins(const Bus& bus);
/// Those that were wanted and are left out, with commas between, but for one that has just crashed.
std::string leftOutPlugins(const Bus& bus);

/// Whether a restart would start or stop any plugin.
bool restartWouldChange(const Bus& bus);

Row pluginRow(const Bus& bus, Name id, const PluginWords& words);
/// `id` is the selected plugin, if any.
void addPluginDetails(const Bus& bus, Name id, const Settings& settings, Look& look);
void addCrash(const Bus& bus, const Settings& settings, Look& look);

} // namespace kata::menus
