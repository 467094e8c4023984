#pragma once
// What installed plugins say they provide. The plugin must declare `bus.reads<PluginInfo>()`.

#include <kata/bus.hpp>
#include <kata/events/kernel.hpp>

namespace kata {

/// The plugin that lists `name` under `category`, one that is on if there is a choice; or null. A
/// listed name that ends in * stands for all that start so.
const PluginInfo* providerOf(const Bus& bus, Name category, std::string_view name);

/// The same for a kind, or for a variant's base. It also needs `bus.reads<VariantKind>()`.
const PluginInfo* providerOfKind(const Bus& bus, Name kind);
/// Null too if that plugin is off or has stopped.
const PluginInfo* runningProviderOf(const Bus& bus, Name kind);

/// Every name listed under `category`, by plugins on or off.
std::vector<std::string> providedNames(const Bus& bus, Name category);

} // namespace kata
